//! Follows both walls at once, and lets the two walks shorten the search.
//!
//! 1. [`Walkers`] takes the left-hand and the right-hand walk by table, and notes the move by
//!    which each walker last left each square.
//! 2. Both walkers keep to the same wall, one on either side. So a move that both make has that
//!    wall on both its sides: it is a bridge, and every route must cross it. As long as their last
//!    moves agree, the route is known. In a maze without loops that is all the way to the exit.
//! 3. From where they part, [`Search`] finds the rest, 64 squares at a time.
//!
//! Time and memory O(width * height).

mod search;
mod walk;

use crate::{answer::Counts, legend::LEGEND, parse::Maze};
use maze_core::Grid;
use search::Search;
use walk::Walkers;

/// Keeps its buffers from one maze to the next.
#[derive(Default)]
pub struct Solver {
    floor: Grid<1>,
    walkers: Walkers,
    search: Search,
}

impl Solver {
    /// `None` if the walkers never get to the exit.
    pub fn counts(&mut self, maze: &Maze) -> Option<Counts> {
        self.floor.view(maze.board, &LEGEND);
        let [left, right] = self.walkers.walk(maze, &self.floor)?;
        let (mut shortest, parting) = self.walkers.shared_start(maze);
        if parting != maze.exit {
            shortest += self.search.distance(&self.floor, parting, maze.exit)?;
        }
        Some(Counts { left: left + 1, right: right + 1, shortest: shortest + 1 })
    }
}
