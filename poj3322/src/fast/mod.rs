//! The fast method: head for the goal, and search in every direction only if that does not pay.
//!
//! A state is a pose and the place of the block's top left cell. A set of states is therefore
//! three sets of cells ([`poses`]), and with one bit for each cell, a shift rolls them all at once.
//! Going east:
//!
//! ```text
//!   upright  X..  ->  .XX  across, 1 further       down  X.  ->  .X  down, 1 further
//!   across   XX.  ->  ..X  upright, 2 further            X.      .X
//! ```
//!
//! - On open ground, the best route wastes only a few rolls. [`sweep`] finds it in one pass for
//!   each wasted roll, and soon gives up on any other board.
//! - [`breadth`] is a breadth-first search, which solves every board.
//!
//! Both take time and memory O(rows * columns).

mod breadth;
mod poses;
mod sweep;
#[cfg(test)]
mod tests;

use crate::parse::Puzzle;
use breadth::BreadthFirst;
use sweep::{Outcome, Sweep};

/// Keeps its buffers from one board to the next.
#[derive(Default)]
pub struct Search {
    sweep: Sweep,
    breadth_first: BreadthFirst,
}

impl Search {
    pub fn fewest_rolls(&mut self, puzzle: &Puzzle) -> Option<usize> {
        match self.sweep.attempt(puzzle) {
            Outcome::Rolls(rolls) => Some(rolls),
            Outcome::Impossible => None,
            Outcome::GaveUp => self.breadth_first.fewest_rolls(puzzle),
        }
    }
}
