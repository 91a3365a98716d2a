//! A maze of up to 64 squares is one word, and is solved before a survey could be set up.
//!
//! Bit `row * width + column` stands for a square, so a step is a shift, for any number of squares
//! at once.

use super::{bits::floor, moves::Hand};
use crate::{answer::Counts, parse::Maze};
use maze_core::{Cell, Direction};

pub const MOST_SQUARES: usize = u64::BITS as usize;

struct SmallMaze {
    /// For each way, the squares whose neighbour that way is floor.
    may_go: [u64; 4],
    /// For each way, how far a step rotates a square's bit.
    shifts: [u32; 4],
    start: u64,
    exit: u64,
}

pub fn counts(maze: &Maze) -> Option<Counts> {
    let small = SmallMaze::new(maze);
    let left = small.follow_wall(Hand::Left, maze.facing)?;
    let right = small.follow_wall(Hand::Right, maze.facing)?;
    Some(Counts { left, right, shortest: small.shortest_route() })
}

impl SmallMaze {
    fn new(maze: &Maze) -> Self {
        let width = maze.board.width();
        let bit = |cell: Cell| 1 << (cell.row * width + cell.column);
        let floor = floor(maze.board.cells()) | bit(maze.start);
        let west_edge = (0..maze.board.height()).fold(0, |edge, _| edge << width | 1);
        let may_go =
            [floor << width, (floor & !west_edge) >> 1, floor >> width, floor << 1 & !west_edge];
        let shifts = Direction::ALL.map(|way| way.offset(width) as u32);
        Self { may_go, shifts, start: bit(maze.start), exit: bit(maze.exit) }
    }

    /// Where those of `squares` get to that can step this way.
    fn step(&self, squares: u64, way: Direction) -> u64 {
        (squares & self.may_go[way as usize]).rotate_left(self.shifts[way as usize])
    }

    fn follow_wall(&self, hand: Hand, mut facing: Direction) -> Option<usize> {
        let mut square = self.start;
        // There are four ways out of a square. A walk that is longer than that is a circle.
        for visited in 1..4 * MOST_SQUARES {
            if square == self.exit {
                return Some(visited);
            }
            facing = hand.next_way(facing, |way| self.step(square, way) != 0)?;
            square = self.step(square, facing);
        }
        None
    }

    /// Floods a step at a time. A walker has got to the exit, so the flood will.
    fn shortest_route(&self) -> usize {
        let (mut reached, mut visited) = (self.start, 1);
        while reached & self.exit == 0 {
            reached =
                Direction::ALL.iter().fold(reached, |all, &way| all | self.step(reached, way));
            visited += 1;
        }
        visited
    }
}
