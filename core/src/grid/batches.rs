//! Reads rows in batches, as long as each is just its cells.
//!
//! nom takes each row as one slice, unseen. Then the whole batch is checked sixteen cells at a
//! time, and only a cell that is not one of the common symbols, such as a mark, is looked at alone.

use super::{board::Board, legend::Legend, read_row, row::note_mark};
use crate::{
    grammar::{end_of_line, spaces},
    Input, Result, Rule,
};
use nom::{bytes::complete::take, sequence::delimited, Parser};

/// As many cells as one comparison takes on any 64-bit processor.
const CHUNK: usize = 16;

#[inline]
pub(super) fn read_rows<const L: usize>(
    board: &mut Board,
    input: &mut Input,
    legend: &Legend<L>,
) -> Result<()> {
    input.check_size(board.size)?;
    let (all, mut is_valid) = (board.width() * board.height(), true);
    while board.cells.len() < all {
        // A batch that fails holds a mistake, which reading row by row will come to.
        is_valid = is_valid
            && input.lines(1, |text| batch(text, board, legend).ok_or(nom::Err::Error(()))) == 1;
        if board.cells.len() < all {
            read_row(board, input, legend)?;
        }
    }
    Ok(())
}

#[inline]
fn tidy_row(text: &[u8], width: usize) -> Rule<'_, &[u8]> {
    delimited(spaces, take(width), end_of_line).parse(text)
}

/// Takes the tidy rows that `text` starts with, if any. `None` leaves the board as it was.
#[inline]
fn batch<'a, const L: usize>(
    mut text: &'a [u8],
    board: &mut Board,
    legend: &Legend<L>,
) -> Option<(&'a [u8], ())> {
    let (first, marks) = (board.cells.len(), board.marks.len());
    while board.cells.len() < board.width() * board.height() {
        let Ok((rest, row)) = tidy_row(text, board.width()) else { break };
        board.cells.extend_from_slice(row);
        text = rest;
    }
    let end = board.cells.len();
    let checked = check(board, first, legend);
    board.cells.truncate(if checked.is_some() { end } else { first });
    if checked.is_none() {
        board.marks.truncate(marks);
    }
    checked.map(|()| (text, ()))
}

/// Checks the cells from `first` on, and leaves padding after them.
#[inline]
fn check<const L: usize>(board: &mut Board, first: usize, legend: &Legend<L>) -> Option<()> {
    let common = common_symbols(legend)?;
    board.cells.extend_from_slice(&[common[0]; CHUNK - 1]);
    let mut start = first;
    while let Some((chunk, mut rare)) = next_rare(&board.cells[start..], common) {
        start += chunk * CHUNK;
        while rare != 0 {
            let place = start + rare.trailing_zeros() as usize / 8;
            rare &= rare - 1;
            let symbol = legend.symbol(board.cells[place])?;
            board.cells[place] = symbol;
            note_mark(board, place, symbol, legend)?;
        }
        start += CHUNK;
    }
    Some(())
}

/// The first whole chunk with cells that are not common: its number, and a byte of 1 for each.
#[inline]
fn next_rare(cells: &[u8], common: [u8; 3]) -> Option<(usize, u128)> {
    let is_rare =
        |cell: u8| u8::from((cell != common[0]) & (cell != common[1]) & (cell != common[2]));
    let flags = |chunk: &[u8]| u128::from_le_bytes(core::array::from_fn(|at| is_rare(chunk[at])));
    cells.chunks_exact(CHUNK).map(flags).enumerate().find(|&(_, rare)| rare != 0)
}

/// The legend's first three symbols that are not marks. Where it has fewer, the first is repeated.
#[inline]
fn common_symbols<const L: usize>(legend: &Legend<L>) -> Option<[u8; 3]> {
    let is_common = |&byte: &u8| legend.symbol(byte) == Some(byte) && legend.most(byte).is_none();
    let mut symbols = legend.symbols.bytes().filter(is_common);
    let first = symbols.next()?;
    Some([first, symbols.next().unwrap_or(first), symbols.next().unwrap_or(first)])
}
