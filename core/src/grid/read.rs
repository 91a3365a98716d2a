//! Reading a board.

use super::{board::Board, legend::Legend, read_rows};
use crate::{Cell, Input, Result, Size};

impl Board {
    /// Reads a new board from the rows that follow. [`Board::read`] reuses an old one's memory.
    pub fn parse<const L: usize>(
        input: &mut Input,
        size: Size,
        legend: &Legend<L>,
    ) -> Result<Self> {
        let mut board = Self::default();
        board.read(input, size, legend).map(|()| board)
    }

    /// Replaces this board with the rows that follow. Each cell gets its symbol as the legend
    /// spells it. Memory grows with the rows that are read, whatever `size` claims.
    #[inline]
    pub fn read<const L: usize>(
        &mut self,
        input: &mut Input,
        size: Size,
        legend: &Legend<L>,
    ) -> Result<()> {
        self.size = size;
        self.cells.clear();
        self.marks.clear();
        read_rows(self, input, legend).inspect_err(|_| *self = Self::default())
    }

    /// The first place of a mark that the board must have.
    #[inline]
    pub fn mark(&self, input: &Input, symbol: u8) -> Result<Cell> {
        let missing = || input.case_error(format_args!("the grid has no {}", char::from(symbol)));
        self.marks(symbol).next().ok_or_else(missing)
    }
}
