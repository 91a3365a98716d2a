//! The input: boards, each a size line and its rows, and then `0 0`.

use crate::legend::LEGEND;
use maze_core::{
    grammar::{end_of_line, side, two_zeros},
    Board, Cell, Direction, Input, Result, Rule, Size,
};
use nom::{branch::alt, combinator::value, error::context, sequence::terminated, Parser};

/// How the block rests. Its place is that of its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Upright,
    /// Lying in a row.
    Across,
    /// Lying in a column.
    Down,
}

pub struct Puzzle<'a> {
    pub board: &'a Board,
    pub start: Cell,
    pub pose: Pose,
    pub goal: Cell,
}

/// `rows columns`, as in `7 7`.
fn size(text: &[u8]) -> Rule<'_, Size> {
    let sides = (context("the height", side), context("the width", side));
    terminated(sides, end_of_line).map(|(height, width)| Size::new(width, height)).parse(text)
}

/// The next board's size, or `None` for the closing `0 0`.
fn header(text: &[u8]) -> Rule<'_, Option<Size>> {
    alt((value(None, two_zeros), size.map(Some))).parse(text)
}

/// Reads the next puzzle, with its rows in `board`, or returns `None` after the last.
pub fn next_puzzle<'a>(input: &mut Input, board: &'a mut Board) -> Result<Option<Puzzle<'a>>> {
    let Some(size) = input.next_case(header)? else { return Ok(None) };
    board.read(input, size, &LEGEND)?;
    let (start, goal) = (board.mark(input, b'X')?, board.mark(input, b'O')?);
    let pose = match board.marks(b'X').nth(1) {
        None => Pose::Upright,
        Some(other) if other == start.step(Direction::East) => Pose::Across,
        Some(other) if other == start.step(Direction::South) => Pose::Down,
        Some(_) => return Err(input.case_error("the two X cells do not share a side")),
    };
    Ok(Some(Puzzle { board, start, pose, goal }))
}
