//! A breadth-first search in which a state is a cell and one of three poses.
//!
//! The cell is the block's top left one. A table says what each roll does to it and to the pose.
//! Rolling east, for one, with `a` before and `b` after:
//!
//! ```text
//! upright  abb     across  aab     down  ab
//!                                        ab
//! ```
//!
//! The queue holds states in order of their rolls, so the first way to a state is a shortest one.
//!
//! Time and memory O(rows * columns).

use crate::parse::{
    Pose::{self, Across, Down, Upright},
    Puzzle,
};
use alloc::collections::VecDeque;
use maze_core::{Board, Cell, Direction};

/// By pose, and then north, east, south and west: the steps that the top left cell takes that
/// way, and the new pose.
const ROLLS: [[(usize, Pose); 4]; 3] = [
    [(2, Down), (1, Across), (1, Down), (2, Across)],
    [(1, Across), (2, Upright), (1, Across), (1, Upright)],
    [(1, Upright), (1, Down), (2, Upright), (1, Down)],
];

/// `None` if the block can never stand on the goal.
pub fn fewest_rolls(puzzle: &Puzzle) -> Option<usize> {
    // A cell that was seen in one pose may yet be needed in another.
    let mut seen = Board::filled(puzzle.board.size(), [false; 3]);
    let mut queue = VecDeque::from([(puzzle.start, puzzle.pose, 0)]);
    seen[puzzle.start][puzzle.pose as usize] = true;
    while let Some((cell, pose, rolls)) = queue.pop_front() {
        if cell == puzzle.goal && pose == Upright {
            return Some(rolls);
        }
        for way in Direction::ALL {
            let (cell, pose) = roll(cell, pose, way);
            if can_rest(puzzle.board, cell, pose) && !seen[cell][pose as usize] {
                seen[cell][pose as usize] = true;
                queue.push_back((cell, pose, rolls + 1));
            }
        }
    }
    None
}

fn roll(mut cell: Cell, pose: Pose, way: Direction) -> (Cell, Pose) {
    let (steps, pose) = ROLLS[pose as usize][way as usize];
    for _ in 0..steps {
        cell = cell.step(way);
    }
    (cell, pose)
}

/// No part of the block may be over a hole, and fragile floor bears only half of it.
fn can_rest(board: &Board, cell: Cell, pose: Pose) -> bool {
    // Everything outside the board is a hole.
    let is_floor = |cell| board.get(cell).is_some_and(|&symbol| symbol != b'#');
    is_floor(cell)
        && match pose {
            Upright => board[cell] != b'E',
            Across => is_floor(cell.step(Direction::East)),
            Down => is_floor(cell.step(Direction::South)),
        }
}
