//! The largest grid that an [`Input`] takes.

use super::Input;
use crate::{grammar::tokens::SIDE_LIMIT, Result, Size};

/// Each is the most allowed, and how a message goes on after "but".
pub(super) struct Limits {
    side: (usize, &'static str),
    cells: (usize, &'static str),
}

pub(super) const ANY_GRID: Limits =
    Limits { side: (SIDE_LIMIT, "the limit is 10000"), cells: (usize::MAX, "") };
/// A textbook method keeps many bytes for each cell.
pub(super) const TEXTBOOK: Limits =
    Limits { side: (2_000, "the textbook method's limit is 2000; use --method fast"), ..ANY_GRID };

impl Input<'_> {
    /// From here on, refuses a grid of more than `most` cells, before reading any of it. The message
    /// is "the grid has 900 cells, but ", and then `why`, such as "a picture's limit is 400".
    pub fn limit_cells(&mut self, most: usize, why: &'static str) {
        self.limits.cells = (most, why);
    }

    /// Refuses a grid that is too large, before any of it is read.
    #[inline]
    pub(crate) fn check_size(&self, size: Size) -> Result<()> {
        let (side, (most, why)) = (size.width.max(size.height), self.limits.side);
        if side > most {
            return Err(self.case_error(format_args!("a side is {side}, but {why}")));
        }
        let (cells, (most, why)) = (size.width * size.height, self.limits.cells);
        if cells > most {
            return Err(self.case_error(format_args!("the grid has {cells} cells, but {why}")));
        }
        Ok(())
    }
}
