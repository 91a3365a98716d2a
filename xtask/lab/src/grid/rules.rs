//! Rules that statements make about grids.

use super::{board::Board, place::Place};
use crate::violation::{require, Violation};
use std::ops::RangeInclusive;

impl Board {
    /// Points at the size line if a side is out of range.
    pub fn require_sides(&self, sides: RangeInclusive<usize>) -> Result<(), Violation> {
        let fit =
            [self.height(), self.width()].iter().all(|&side| sides.contains(&(side as usize)));
        require(
            fit,
            (1, 1),
            &format!("each side must be from {} to {}", sides.start(), sides.end()),
        )
    }

    /// Points at the first cell for which `holds` is false.
    pub fn require_cells(
        &self,
        rule: &str,
        holds: impl Fn(Place, u8) -> bool,
    ) -> Result<(), Violation> {
        match self.places().find(|&place| !holds(place, self.at(place))) {
            Some((row, column)) => require(false, (row as usize + 2, column as usize + 1), rule),
            None => Ok(()),
        }
    }
}
