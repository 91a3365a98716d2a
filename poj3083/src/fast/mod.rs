//! Follows both walls at once, and lets the two walks find most of the shortest route.
//!
//! Both walkers keep to the same wall, one going round it each way. So a move that both make has
//! that wall on both its sides. It is a *bridge*: there is no way round it, and every route from
//! the start to the exit must cross it.
//!
//! ```text
//! #S#####     b  both walkers leave this square by the same move, so it is on every route
//! #b#####     P  here they part, and only from here does the route have to be searched for
//! #bbPll#     l  the left hand's way
//! ###r#l#     r  the right hand's way
//! ###rr.E
//! #######
//! ```
//!
//! In a maze without loops they part only to visit dead ends, and there is no search at all.
//!
//! 1. [`Survey`] gives each square a byte that says which of its sides are open.
//! 2. [`MoveTables`] holds the wall rule's answer for every such byte, heading and hand.
//! 3. [`Trails`] takes both walks at once by that table, and then follows the bridges.
//! 4. [`Search`] finds the rest of the shortest route, 64 squares at a time.
//!
//! A maze that fits in one word needs none of this: see [`small`].
//!
//! Time O(width * height); memory about two and a half bytes a square besides the board.

mod bits;
mod moves;
mod search;
mod small;
mod survey;
mod walk;

use crate::{answer::Counts, parse::Maze};
use moves::MoveTables;
use search::{manhattan, Search};
use survey::Survey;
use walk::Trails;

/// Keeps its buffers from one maze to the next.
#[derive(Default)]
pub struct Solver {
    survey: Survey,
    tables: MoveTables,
    trails: Trails,
    search: Search,
}

impl Solver {
    /// `None` if the walkers never get to the exit.
    pub fn counts(&mut self, maze: &Maze) -> Option<Counts> {
        if maze.board.cells().len() <= small::MOST_SQUARES {
            return small::counts(maze);
        }
        let squares = self.survey.squares(maze);
        let moves = self.tables.for_stride(squares.stride);
        let [left, right] = self.trails.walk(maze, squares, moves)?;
        let mut shortest = left.min(right);
        // A walk that never steps away from the exit cannot be beaten.
        if shortest > manhattan(maze.start, maze.exit) {
            let (bridged, parting) = self.trails.follow_bridges(maze.start, squares, moves);
            shortest = bridged + self.search.distance(maze.board, parting, maze.exit)?;
        }
        // The answer counts squares, which are one more than the steps.
        Some(Counts { left: left + 1, right: right + 1, shortest: shortest + 1 })
    }
}

#[cfg(test)]
mod tests;
