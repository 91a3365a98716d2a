//! The nom parser of a grid's row, in any form: with blanks between its cells, or in lower case.

use super::{board::Board, legend::Legend};
use crate::{
    grammar::{end_of_line, space::after_blanks},
    Cell, Input, Result, Rule,
};
use nom::{combinator::map_opt, number::complete::u8 as byte, Parser};

pub(super) fn cell<'a>(text: &'a [u8], legend: &Legend) -> Rule<'a, u8> {
    map_opt(byte, |byte| legend.symbol(byte)).parse(after_blanks(text))
}

/// Copies each run of plain symbols whole, and parses any other cell alone.
pub(super) fn read_row(
    board: &mut Board,
    input: &mut Input,
    legend: &Legend,
    is_plain: &[bool; 256],
) -> Result<()> {
    let end = board.cells.len() + board.size.width;
    let row = |mut text| loop {
        let room = end - board.cells.len();
        let run =
            <[u8]>::iter(text).take(room).take_while(|&&byte| is_plain[usize::from(byte)]).count();
        board.cells.extend_from_slice(&text[..run]);
        if run == room {
            return end_of_line(&text[run..]);
        }
        let keep = |symbol| note_mark(board, board.cells.len(), symbol, legend).map(|()| symbol);
        let (rest, symbol) = map_opt(|text| cell(text, legend), keep).parse(&text[run..])?;
        board.cells.push(symbol);
        text = rest;
    };
    input.parse("a row of the grid", row)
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
