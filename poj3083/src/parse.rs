//! The input: the number of mazes, and for each its size line and its rows.

use crate::legend::LEGEND;
use maze_core::{
    grammar::{blanks, end_of_line, hint, number, side, token},
    Board, Cell, Direction, Input, Result, Rule, Size,
};
use nom::{
    character::complete::digit1,
    combinator::{cut, opt, peek},
    error::context,
    sequence::{preceded, terminated},
    Parser,
};

pub struct Maze<'a> {
    pub board: &'a Board,
    pub start: Cell,
    pub exit: Cell,
    /// Into the maze, from the start's edge.
    pub facing: Direction,
}

/// The number of mazes, as in `2`.
fn count(text: &[u8]) -> Rule<'_, usize> {
    let count = context("the number of cases", number(0..=usize::MAX - 1));
    preceded(opt(peek(size_for_count)), count).parse(text)
}

/// People save a single maze with no count. Then two numbers come first, and no third follows.
fn size_for_count(text: &[u8]) -> Rule<'_, ()> {
    let third =
        hint("is the number of mazes missing from the top?", context("the height", token(digit1)));
    (side, blanks, peek(digit1), side, end_of_line, cut(third)).map(drop).parse(text)
}

/// `width height`, as in `9 5`.
fn size(text: &[u8]) -> Rule<'_, Size> {
    let sides = (context("the width", side), context("the height", side));
    terminated(sides, end_of_line).map(|(width, height)| Size::new(width, height)).parse(text)
}

pub fn maze_count(input: &mut Input) -> Result<usize> {
    input.skip_title()?;
    input.rule(count)
}

/// Reads the next maze, with its rows in `board`.
pub fn next_maze<'a>(input: &mut Input, board: &'a mut Board) -> Result<Maze<'a>> {
    input.start_case()?;
    let size = input.rule(size)?;
    board.read(input, size, &LEGEND)?;
    let (start, exit) = (board.mark(input, b'S')?, board.mark(input, b'E')?);
    let (top, bottom) = (start.row == 0, start.row + 1 == size.height);
    let (left, right) = (start.column == 0, start.column + 1 == size.width);
    let facing = match (top, bottom, left, right) {
        (true, false, false, false) => Direction::South,
        (false, true, false, false) => Direction::North,
        (false, false, true, false) => Direction::East,
        (false, false, false, true) => Direction::West,
        (false, false, false, false) => return Err(input.case_error("S is not on an edge")),
        _ => return Err(input.case_error("S is on two edges, so it has no one way to face")),
    };
    Ok(Maze { board, start, exit, facing })
}
