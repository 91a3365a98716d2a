//! The two wall walks, and the bridges that they show.
//!
//! A move must wait for two loads, which leaves time for a second walker's. So two walk at once,
//! to the end: the first to get to the exit keeps going, which retraces the other's walk from its
//! far end.
//!
//! ```text
//! #S#E###     The left hand gets to E in 4 steps, and goes on along the same wall: a, b, c.
//! #..a.b#     Meanwhile the right hand has got to x, and goes on by y. Where they meet,
//! #....c#     their steps add up to the right hand's whole walk.
//! #.x.y.#
//! #######
//! ```

use super::{
    moves::{taken_by_both, Hand, Move, Moves},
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
    fn choose<'a>(&self, squares: &[u8], moves: &'a Moves) -> &'a Move {
        moves.next(self.hand, self.facing, squares[self.place])
    }

    #[inline]
    fn make(&mut self, next: &Move) {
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
        let (start, exit) = (squares.place(maze.start), squares.place(maze.exit));
        let squares = squares.bytes;
        self.0.clear();
        self.0.resize(squares.len(), 0);
        let trails = &mut self.0[..squares.len()];
        let walker = |hand| Walker { hand, place: start, facing: maze.facing, steps: 0 };
        let (mut left, mut right) = (walker(Hand::Left), walker(Hand::Right));
        // There are four ways out of a square. With more moves than that, a walk is a circle.
        let mut moves_to_spare = 4 * squares.len();
        while left.place != exit && right.place != exit {
            moves_to_spare = moves_to_spare.checked_sub(1)?;
            for walker in [&mut left, &mut right] {
                let next = walker.choose(squares, moves);
                trails[walker.place] |= next.footprint;
                walker.make(next);
            }
        }
        Some(match left.place == exit {
            true => [left.steps, finish(right, left, squares, moves, trails)],
            false => [finish(left, right, squares, moves, trails), right.steps],
        })
    }

    /// After a walk: how many steps from `start` are over bridges, and where the trails part.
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

/// The steps of the whole walk of the `late` walker, when the `early` one is at the exit.
///
/// Both leave the late hand's footprints. A hand makes no move twice, so they have met when one
/// finds a footprint there already.
#[inline(always)]
fn finish(
    mut late: Walker,
    mut early: Walker,
    squares: &[u8],
    moves: &Moves,
    trails: &mut [u8],
) -> usize {
    let mut is_new = |place: usize, footprint: u8| {
        let trail = trails[place];
        trails[place] = trail | footprint;
        trail & footprint == 0
    };
    let exit = early.place;
    while late.place != exit {
        // The wall may pass the exit more than once, and the late walk ends at its first chance.
        if early.place == exit {
            early.steps = 0;
        }
        let (forward, backward) = (late.choose(squares, moves), early.choose(squares, moves));
        if !is_new(late.place, forward.footprint) {
            return late.steps + early.steps;
        }
        late.make(forward);
        let retraced = early.steps;
        early.make(backward);
        if !is_new(early.place, backward.reverse_footprint) {
            return late.steps + retraced;
        }
    }
    late.steps
}
