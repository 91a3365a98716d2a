//! Reads rows in batches, as long as each is just its cells.
//!
//! nom takes each row as one slice, unseen. Then the whole batch is checked 32 cells at a
//! time, and only a cell that is not one of the common symbols, such as a mark, is looked at alone.

use super::{
    bits::{differing, ones, HIGH_BITS},
    board::Board,
    legend::Legend,
    read_row,
    row::note_mark,
};
use crate::{
    grammar::{end_of_line, spaces},
    Input, Result, Rule, Size,
};
use alloc::vec::Vec;
use nom::{
    branch::alt,
    bytes::complete::take,
    sequence::{preceded, terminated},
    Parser,
};

/// Two vectors' worth on any 64-bit processor.
const CHUNK: usize = 32;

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
    let row = || terminated(take(width), end_of_line);
    alt((row(), preceded(spaces, row()))).parse(text)
}

/// Adds the tidy rows that `text` starts with to `cells`, and returns the rest.
#[inline]
fn take_rows<'a>(mut text: &'a [u8], size: Size, cells: &mut Vec<u8>) -> &'a [u8] {
    while cells.len() < size.width * size.height {
        let Ok((rest, row)) = tidy_row(text, size.width) else { break };
        cells.extend_from_slice(row);
        text = rest;
    }
    text
}

/// Takes the tidy rows that `text` starts with, if any. `None` leaves the board as it was.
#[inline]
fn batch<'a, const L: usize>(
    mut text: &'a [u8],
    board: &mut Board,
    legend: &Legend<L>,
) -> Option<(&'a [u8], ())> {
    let (first, marks) = (board.cells.len(), board.marks.len());
    text = take_rows(text, board.size, &mut board.cells);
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
    let (common, end) = (legend.common?, board.cells.len());
    board.cells.extend_from_slice(&[common[0]; CHUNK - 1]);
    let is_rare = |cell: &u8| common.iter().fold(true, |rare, symbol| rare & (cell != symbol));
    // With no early way out, the fold is vectorised.
    let has_rare = |chunk: &[u8]| chunk.iter().fold(false, |any, cell| any | is_rare(cell));
    let mut start = first;
    while let Some(clean) = board.cells[start..].chunks_exact(CHUNK).position(has_rare) {
        start += clean * CHUNK;
        for _ in 0..CHUNK / 8 {
            let eight = u64::from_le_bytes(*board.cells[start..].first_chunk()?);
            for place in ones(strangers(eight, common)).map(|bit| start + bit / 8) {
                let symbol = legend.symbol(board.cells[place])?;
                board.cells[place] = symbol;
                note_mark(board, place, symbol, legend)?;
            }
            start += 8;
            if start >= end {
                return Some(());
            }
        }
    }
    Some(())
}

/// Flags each of eight cells that is none of `symbols`. A byte outside ASCII is always flagged,
/// and may spoil the flags after it.
#[inline]
fn strangers(cells: u64, symbols: [u8; 3]) -> u64 {
    let flags = symbols.iter().fold(HIGH_BITS, |flags, &symbol| flags & differing(cells, symbol));
    flags | cells & HIGH_BITS
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    fn the_first_stranger_is_any_byte_but_the_symbols(#[values(0, 3, 7)] place: usize) {
        for byte in 0..=u8::MAX {
            let mut cells = *b"#.E#.E#.";
            cells[place] = byte;
            let flags = strangers(u64::from_le_bytes(cells), *b"#.E");
            let expected = (!b"#.E".contains(&byte)).then_some(8 * place + 7);
            assert_eq!(ones(flags).next(), expected);
        }
    }
}
