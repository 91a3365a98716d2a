//! Grids: a [`Board`] has a value for each cell, and is read by a [`Legend`].

#[cfg(feature = "std")]
mod bad_row;
#[cfg(feature = "std")]
mod batches;
mod board;
mod legend;
mod row;

pub use board::Board;
pub use legend::Legend;

#[cfg(feature = "std")]
use bad_row::read_row_or_explain as read_row;
#[cfg(not(feature = "std"))]
use row::read_row;

use crate::{grammar::Integer, Cell, Input, Result, Size};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

impl<T: Integer> Board<T> {
    /// Reads a board of integers in `range`, with blanks or line ends between them.
    pub fn numbers(input: &mut Input, size: Size, range: RangeInclusive<T>) -> Result<Self> {
        #[cfg(feature = "std")]
        input.check_size(size)?;
        let mut cells = Vec::new();
        for _ in 0..size.width * size.height {
            cells.push(input.integer("a number of the grid", range.clone())?);
        }
        Ok(Self { size, cells, marks: Vec::new() })
    }
}

impl Board {
    /// Reads a new board from the rows that follow. [`Board::read`] reuses an old one's memory.
    pub fn parse(input: &mut Input, size: Size, legend: &Legend) -> Result<Self> {
        let mut board = Self::default();
        board.read(input, size, legend).map(|()| board)
    }

    /// Replaces this board with the rows that follow. Each cell gets its symbol as the legend
    /// spells it. Memory grows with the rows that are read, whatever `size` claims.
    #[inline]
    pub fn read(&mut self, input: &mut Input, size: Size, legend: &Legend) -> Result<()> {
        self.size = size;
        self.cells.clear();
        self.marks.clear();
        self.read_rows(input, legend).inspect_err(|_| *self = Self::default())
    }

    #[inline]
    fn read_rows(&mut self, input: &mut Input, legend: &Legend) -> Result<()> {
        #[cfg(feature = "std")]
        if batches::read_tidy_rows(self, input, legend)? {
            return Ok(());
        }
        let is_plain = legend.plain_symbols();
        while self.cells.len() < self.size.width * self.size.height {
            read_row(self, input, legend, &is_plain)?;
        }
        Ok(())
    }

    /// The first place of a mark that the board must have.
    #[inline]
    pub fn mark(&self, input: &Input, symbol: u8) -> Result<Cell> {
        let missing = || input.case_error(format_args!("the grid has no {}", char::from(symbol)));
        self.marks(symbol).next().ok_or_else(missing)
    }
}
