//! The input: mazes, each a size line and its rows, and then `0 0`.

use crate::legend::LEGEND;
use maze_core::{
    grammar::{end_of_line, side, two_zeros},
    Board, Input, Result, Rule, Size,
};
use nom::{branch::alt, combinator::value, error::context, sequence::terminated, Parser};

/// `width height`, as in `6 4`.
fn size(text: &[u8]) -> Rule<'_, Size> {
    let sides = (context("the width", side), context("the height", side));
    terminated(sides, end_of_line).map(|(width, height)| Size::new(width, height)).parse(text)
}

/// The next maze's size, or `None` for the closing `0 0`.
fn header(text: &[u8]) -> Rule<'_, Option<Size>> {
    alt((value(None, two_zeros), size.map(Some))).parse(text)
}

/// Reads the next maze into `maze`, or returns false after the last.
pub fn next_maze(input: &mut Input, maze: &mut Board) -> Result<bool> {
    let Some(size) = input.next_case(header)? else { return Ok(false) };
    maze.read(input, size, &LEGEND)?;
    Ok(true)
}
