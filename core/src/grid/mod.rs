//! Grids: a [`Board`] has a value for each cell, and is read by a [`Legend`].

#[cfg(feature = "std")]
mod bad_row;
#[cfg(feature = "std")]
mod batches;
mod board;
mod legend;

pub use board::Board;
pub use legend::Legend;

use crate::{
    grammar::{end_of_line, space::skip, Integer},
    Cell, Input, Result, Rule, Size,
};
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use nom::{combinator::fail, Parser};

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
        let mut is_plain = [false; 256];
        legend.plain().for_each(|symbol| is_plain[usize::from(symbol)] = true);
        while self.cells.len() < self.size.width * self.size.height {
            #[cfg(feature = "std")]
            let rows = self.cells.len() / self.size.width;
            let row = input.parse("a row of the grid", |text| self.row(text, legend, &is_plain));
            #[cfg(feature = "std")]
            let row = row.map_err(|error| bad_row::explain(error, self, rows, input, legend));
            row?;
        }
        Ok(())
    }

    /// A row in any form. Each run of plain symbols is copied whole, and any other cell is parsed.
    fn row<'a>(
        &mut self,
        mut text: &'a [u8],
        legend: &Legend,
        is_plain: &[bool; 256],
    ) -> Rule<'a, ()> {
        let end = self.cells.len() + self.size.width;
        loop {
            let room = end - self.cells.len();
            let run = text.iter().take(room).take_while(|&&byte| is_plain[byte as usize]).count();
            self.cells.extend_from_slice(&text[..run]);
            if run == room {
                return end_of_line(&text[run..]);
            }
            let at = skip(&text[run..], false);
            match at.first().and_then(|&byte| self.admit(byte, self.cells.len(), legend)) {
                Some(symbol) => self.cells.push(symbol),
                None => return fail().parse(at),
            }
            text = &at[1..];
        }
    }

    /// The symbol for `byte`, unless it is none or one mark too many. A mark's place is noted.
    #[inline]
    fn admit(&mut self, byte: u8, place: usize, legend: &Legend) -> Option<u8> {
        let symbol = legend.symbol(byte)?;
        if let Some(most) = legend.most(symbol) {
            if self.marks.len() >= most && self.marks(symbol).count() == most {
                return None;
            }
            self.marks.push((symbol, Cell::new(place / self.size.width, place % self.size.width)));
        }
        Some(symbol)
    }

    /// The first place of a mark that the board must have.
    pub fn mark(&self, input: &Input, symbol: u8) -> Result<Cell> {
        let missing = || input.case_error(format_args!("the grid has no {}", char::from(symbol)));
        self.marks(symbol).next().ok_or_else(missing)
    }
}
