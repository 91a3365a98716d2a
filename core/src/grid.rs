//! A grid as rows of bits, and the one nom parser that reads every grid.

use crate::{
    error::Escaped,
    text::{after_blanks, decimal, excerpt, line_end},
    Error, Input, Legend, Parsed, Result, Size, LEAN,
};
use alloc::vec::Vec;
use nom::{
    bytes::complete::{take, take_while},
    combinator::map_opt,
    sequence::terminated,
    Parser,
};

/// A place in a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Counts downward.
    pub row: usize,
    /// Counts rightward.
    pub column: usize,
}

/// A grid with one bit a cell in each layer of its [`Legend`]. Reuse it to keep its memory.
#[derive(Default)]
pub struct Grid<const LAYERS: usize> {
    width: usize,
    height: usize,
    pub(crate) words: Vec<[u64; LAYERS]>,
    marks: Vec<(u8, Cell)>,
    /// An untidy row, tidied.
    tidied: Vec<u8>,
}

impl<const LAYERS: usize> Grid<LAYERS> {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The rows, top first. Column `c` of a layer is bit `c % 64` of `row[c / 64][layer]`.
    /// Bits past the width are 0.
    pub fn rows(&self) -> impl Iterator<Item = &[[u64; LAYERS]]> {
        self.words.chunks(self.width.div_ceil(64).max(1))
    }

    /// The places of one of the legend's marks, in reading order.
    pub fn marks(&self, symbol: u8) -> impl Iterator<Item = Cell> + '_ {
        self.marks.iter().filter(move |mark| mark.0 == symbol).map(|mark| mark.1)
    }

    /// The first place of a mark that the grid must have.
    pub fn mark(&self, input: &Input, symbol: u8) -> Result<Cell> {
        let missing = || input.case_error(format_args!("the grid has no {}", char::from(symbol)));
        self.marks(symbol).next().ok_or_else(missing)
    }

    /// Replaces this grid with the rows that follow a size line.
    #[inline]
    pub fn read(&mut self, input: &mut Input, size: Size, legend: &Legend<LAYERS>) -> Result<()> {
        (self.width, self.height) = (size.width, 0);
        self.words.clear();
        self.marks.clear();
        while self.height < size.height {
            input.lines(size.height - self.height, |text| self.tidy_row(text, legend));
            if self.height < size.height {
                self.any_row(input, size, legend)?;
            }
        }
        Ok(())
    }

    /// A row of common cells and nothing else, as nearly all are. It is checked eight at a time.
    #[inline]
    fn tidy_row<'a>(&mut self, text: &'a [u8], legend: &Legend<LAYERS>) -> Parsed<'a, ()> {
        let cells = terminated(take(self.width), line_end);
        map_opt(cells, |cells| self.push_row(cells, legend)).parse(text)
    }

    #[cfg_attr(not(maze_lean), inline(always))]
    fn push_row(&mut self, cells: &[u8], legend: &Legend<LAYERS>) -> Option<()> {
        let before = self.words.len();
        for chunk in cells.chunks(64) {
            let Some(words) = legend.pack(chunk) else {
                self.words.truncate(before);
                return None;
            };
            self.words.push(words);
        }
        self.height += 1;
        Some(())
    }

    /// A row with marks, blanks, lower case or a mistake in it.
    fn any_row(&mut self, input: &mut Input, size: Size, legend: &Legend<LAYERS>) -> Result<()> {
        input.reach("a row of the grid")?;
        let mut cells = core::mem::take(&mut self.tidied);
        cells.clear();
        let mut rest = input.window.rest();
        loop {
            let room = self.width - cells.len();
            let common = take_while(|byte| legend.is_common(byte)).parse(rest);
            let run = (common as Parsed<&[u8]>).map_or(0, |(_, run)| run.len().min(room));
            cells.extend_from_slice(&rest[..run]);
            rest = &rest[run..];
            let Ok((after, symbol)) = cell(after_blanks(rest), legend) else { break };
            if run == room {
                break;
            }
            let mark = legend.marks.iter().find(|mark| mark.0 == symbol);
            if let Some(&(_, most)) = mark {
                if self.marks(symbol).count() == most {
                    input.window.advance(after.len() + 1, 0);
                    let symbol = char::from(symbol);
                    return Err(input
                        .error(format_args!("one {symbol} too many: a grid has at most {most}")));
                }
                self.marks.push((symbol, Cell { row: self.height, column: cells.len() }));
            }
            cells.push(if mark.is_some() { legend.plain } else { symbol });
            rest = after;
        }
        input.window.advance(rest.len(), 0);
        if cells.len() < self.width || line_end(input.window.rest()).is_err() {
            return Err(self.bad_row(input, cells.len(), size, legend));
        }
        self.push_row(&cells, legend);
        self.tidied = cells;
        input.end_line()
    }

    /// Words the fault in a row that stopped after `count` cells.
    #[cold]
    fn bad_row(
        &self,
        input: &mut Input,
        mut count: usize,
        size: Size,
        legend: &Legend<LAYERS>,
    ) -> Error {
        if LEAN {
            return Error::Io;
        }
        let Size { width, height } = size;
        let next = after_blanks(input.window.rest());
        if line_end(next).is_err() {
            input.window.advance(next.len(), 0);
        }
        let mut rest = after_blanks(input.window.rest());
        let fault = excerpt(rest, 1);
        let two_numbers =
            decimal(rest).is_ok_and(|(after, _)| decimal(after_blanks(after)).is_ok());
        if count == 0 && two_numbers {
            let rows = self.height;
            return input
                .error(format_args!("the height is {height}, but the rows end after {rows}"));
        }
        if !fault.is_empty() && cell(rest, legend).is_err() {
            if count == width {
                return input.expected("the end of the row");
            }
            let zero_for_o = fault == b"0" && legend.symbol(b'O').is_some();
            let hint = if zero_for_o { " (the digit zero, not the letter O)" } else { "" };
            let (symbols, found) = (legend.symbols, Escaped(fault));
            return input
                .error(format_args!("expected one of \"{symbols}\", found \"{found}\"{hint}"));
        }
        while let Ok((after, _)) = cell(rest, legend) {
            (rest, count) = (after_blanks(after), count + 1);
        }
        let swapped = self.height == 0 && count == height;
        let hint = if swapped { " (are the width and height swapped?)" } else { "" };
        let plural = if count == 1 { "" } else { "s" };
        input.error(format_args!(
            "this row has {count} cell{plural}, but the width is {width}{hint}"
        ))
    }
}

fn cell<'a, const LAYERS: usize>(text: &'a [u8], legend: &Legend<LAYERS>) -> Parsed<'a, u8> {
    map_opt(take(1usize), |byte: &[u8]| legend.symbol(byte[0])).parse(text)
}
