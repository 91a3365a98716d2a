//! The two wall walks, and the bridges that they show.

use super::{
    moves::{taken_by_both, Hand, Moves},
    survey::{Squares, PASSAGES},
};
use crate::parse::Maze;
use alloc::vec::Vec;
use maze_core::{Cell, Direction};

#[derive(Clone, Copy)]
struct Walker {
    hand: Hand,
    place: usize,
    facing: Direction,
    steps: usize,
}

impl Walker {
    #[inline]
    fn advance(&mut self, squares: &[u8], moves: &Moves, trails: &mut [u8]) {
        let next = moves.next(self.hand, self.facing, squares[self.place]);
        trails[self.place] |= next.footprint;
        self.place = self.place.wrapping_add_signed(next.offset.into());
        self.facing = next.way;
        self.steps += usize::from(next.steps);
    }
}

/// The footprints on each square.
#[derive(Default)]
pub struct Trails(Vec<u8>);

impl Trails {
    /// The steps that the left and the right hand take to the exit, if they get there.
    #[inline(never)]
    pub fn walk(&mut self, maze: &Maze, squares: Squares, moves: &Moves) -> Option<[usize; 2]> {
        let (start, exit, squares) =
            (squares.place(maze.start), squares.place(maze.exit), squares.bytes);
        self.0.clear();
        self.0.resize(squares.len(), 0);
        let trails = &mut self.0[..squares.len()];
        let walker = |hand| Walker { hand, place: start, facing: maze.facing, steps: 0 };
        let (mut left, mut right) = (walker(Hand::Left), walker(Hand::Right));
        // There are four ways out of a square. With more moves than that, a walk is a circle.
        let mut moves_left = 4 * squares.len();
        // Each move waits for two loads, which leaves time for the other walker's.
        while left.place != exit && right.place != exit {
            moves_left = moves_left.checked_sub(1)?;
            left.advance(squares, moves, trails);
            right.advance(squares, moves, trails);
        }
        // They go round one circle in opposite directions, so the other gets there too.
        for walker in [&mut left, &mut right] {
            while walker.place != exit {
                walker.advance(squares, moves, trails);
            }
        }
        Some([left.steps, right.steps])
    }

    /// After a walk: how many steps from `start` are over bridges, and where the trails part.
    #[inline(never)]
    pub fn follow_bridges(&self, start: Cell, squares: Squares, moves: &Moves) -> (usize, Cell) {
        let (mut place, mut steps) = (squares.place(start), 0);
        loop {
            let bridge = taken_by_both(self.0[place]);
            if bridge == 0 {
                return (steps, squares.cell(place));
            }
            // With only that side open, any hand and heading give the same move.
            let square = squares.bytes[place] & PASSAGES | bridge;
            let next = moves.next(Hand::Left, Direction::North, square);
            place = place.wrapping_add_signed(next.offset.into());
            steps += usize::from(next.steps);
        }
    }
}
