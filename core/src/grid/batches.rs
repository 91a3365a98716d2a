//! Reads rows in batches, as long as each is just its cells.
//!
//! nom takes each row as one slice, unseen. Then the whole batch is checked 32 cells at a
//! time, and only a cell that is not one of the common symbols, such as a mark, is looked at alone.

use super::{board::Board, legend::Legend};
use crate::{
    grammar::{end_of_line, spaces},
    ones, repeated, Fault, Input, Result, Rule, Size,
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

/// Reads batches until one takes nothing, and tells whether the board is then full.
#[inline]
pub(super) fn read_tidy_rows(
    board: &mut Board,
    input: &mut Input,
    legend: &Legend,
) -> Result<bool> {
    input.check_size(board.size)?;
    while board.cells.len() < board.width() * board.height() {
        let before = board.cells.len();
        if !input.has_more()?
            || input.parse("rows", |text| batch(text, board, legend)).is_err()
            || board.cells.len() == before
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Takes the tidy rows that `text` starts with, if any. A failure leaves the board as it was.
#[inline]
fn batch<'a>(text: &'a [u8], board: &mut Board, legend: &Legend) -> Rule<'a, ()> {
    let (first, marks) = (board.cells.len(), board.marks.len());
    let rest = take_rows(text, board.size, &mut board.cells);
    let end = board.cells.len();
    if check(board, first, legend).is_some() {
        board.cells.truncate(end);
        return Ok((rest, ()));
    }
    board.cells.truncate(first);
    board.marks.truncate(marks);
    Err(nom::Err::Error(Fault::at(text)))
}

#[inline]
fn tidy_row(text: &[u8], width: usize) -> Rule<'_, &[u8]> {
    let row = || terminated(take(width), end_of_line);
    alt((row(), preceded(spaces, row()))).parse(text)
}

/// Adds the tidy rows that `text` starts with to `cells`, and returns the rest. Kept apart, the
/// loop has its values in registers.
#[inline(never)]
fn take_rows<'a>(mut text: &'a [u8], size: Size, cells: &mut Vec<u8>) -> &'a [u8] {
    while cells.len() < size.width * size.height {
        let Ok((rest, row)) = tidy_row(text, size.width) else { break };
        cells.extend_from_slice(row);
        text = rest;
    }
    text
}

/// Checks the cells from `first` on, and leaves padding after them.
#[inline]
fn check(board: &mut Board, first: usize, legend: &Legend) -> Option<()> {
    let (common, end) = (legend.common()?, board.cells.len());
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
                board.cells[place] = board.admit(board.cells[place], place, legend)?;
            }
            start += 8;
            if start >= end {
                return Some(());
            }
        }
    }
    Some(())
}

/// Flags, in its top bit, each of eight cells that is none of `symbols`. A byte outside ASCII is
/// always flagged, and may spoil the flags after it.
#[inline]
fn strangers(cells: u64, symbols: [u8; 3]) -> u64 {
    const TOP_BITS: u64 = repeated(0x80);
    // Adding 0x7f to an ASCII byte carries into its top bit, unless the byte is 0.
    let differing = |symbol| (cells ^ repeated(symbol)).wrapping_add(!TOP_BITS);
    symbols.iter().fold(TOP_BITS, |flags, &symbol| flags & differing(symbol)) | cells & TOP_BITS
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
