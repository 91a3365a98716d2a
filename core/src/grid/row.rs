//! The nom parser of a grid's row, in any form: with blanks between its cells, or in lower case.

use super::{board::Board, legend::Legend};
use crate::{
    grammar::{blanks, end_of_line},
    Cell, Input, Result, Rule,
};
use alloc::vec::Vec;
use nom::{
    bytes::complete::take,
    combinator::map_opt,
    multi::count,
    sequence::{preceded, terminated},
    Parser,
};

pub(super) fn cell<'a>(text: &'a [u8], legend: &Legend) -> Rule<'a, u8> {
    preceded(blanks, map_opt(take(1usize), |byte: &[u8]| legend.symbol(byte[0]))).parse(text)
}

pub(super) fn read_row(board: &mut Board, input: &mut Input, legend: &Legend) -> Result<()> {
    let row = terminated(count(|text| cell(text, legend), board.width()), end_of_line);
    let keep = |symbols: Vec<u8>| {
        for (column, &symbol) in symbols.iter().enumerate() {
            note_mark(board, board.cells.len() + column, symbol, legend)?;
        }
        board.cells.extend_from_slice(&symbols);
        Some(())
    };
    input.parse("a row of the grid", map_opt(row, keep))
}

/// If `symbol` is a mark, notes its place. `None` if it is one too many.
#[inline]
pub(super) fn note_mark(
    board: &mut Board,
    place: usize,
    symbol: u8,
    legend: &Legend,
) -> Option<()> {
    if let Some(most) = legend.most(symbol) {
        if board.marks.len() >= most && board.marks(symbol).count() == most {
            return None;
        }
        board.marks.push((symbol, Cell::new(place / board.width(), place % board.width())));
    }
    Some(())
}
