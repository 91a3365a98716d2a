//! The input: mazes, and then `END`. A maze is a name, the entrance and the goal, the lines of
//! signs, and a closing `0`.

use crate::maze::{Post, Signs, Trip};
use alloc::vec::Vec;
use maze_core::{
    grammar::{end_of_line, end_of_token, number, spaces, token, trimmed_line, CTRL_Z},
    Cell, Direction, Input, Result, Rule, Turn,
};
use nom::{
    branch::alt,
    bytes::complete::tag,
    combinator::{cut, map_opt, peek, value, verify},
    error::context,
    multi::fold_many0,
    number::complete::u8 as byte,
    sequence::{delimited, terminated},
    Parser,
};

const LIMIT: usize = 255;

fn coordinate(text: &[u8]) -> Rule<'_, usize> {
    number(1..=LIMIT).parse(text)
}

/// `N`, `E`, `S` or `W`.
fn heading(text: &[u8]) -> Rule<'_, Direction> {
    map_opt(byte, Direction::from_letter).parse(text)
}

/// `F`, `L` or `R`.
fn turn(text: &[u8]) -> Rule<'_, Turn> {
    map_opt(byte, Turn::from_letter).parse(text)
}

/// The entrance, the first heading and the goal, as in `3 1 N 3 3`.
fn trip(text: &[u8]) -> Rule<'_, Trip> {
    let crossing = |row, column| {
        (context(row, coordinate), context(column, coordinate))
            .map(|(row, column)| Cell::new(row, column))
    };
    let entrance = crossing("the entrance's row", "the entrance's column");
    let goal = crossing("the goal's row", "the goal's column");
    (entrance, context("N, E, S or W", token(heading)), goal)
        .map(|(entrance, heading, goal)| Trip { entrance, heading, goal })
        .parse(text)
}

/// A heading and its turns, as in `WLF`. The `*` may touch it.
pub fn sign(text: &[u8]) -> Rule<'_, Signs> {
    let turns = |heading| {
        fold_many0(turn, Signs::default, move |signs, turn| signs.and(Signs::only(heading, turn)))
    };
    let end = alt((end_of_token, peek(tag("*")).map(drop)));
    delimited(spaces, heading.flat_map(turns), end).parse(text)
}

/// Signs and a star, as in `WLF NR *`.
fn signs(text: &[u8]) -> Rule<'_, Signs> {
    let star = context("a sign such as WLF, or *", token(tag("*")));
    terminated(fold_many0(sign, Signs::default, Signs::and), star).parse(text)
}

/// A crossing and its signs, as in `1 2 WLF NR *`.
fn post(text: &[u8]) -> Rule<'_, Post> {
    (coordinate, cut((context("a sign's column", coordinate), signs)))
        .map(|(row, (column, signs))| Post { row: row as u8, column: column as u8, signs })
        .parse(text)
}

/// The `0` that stands in the place of one more row.
fn closing_zero(text: &[u8]) -> Rule<'_, usize> {
    terminated(verify(number(0..=LIMIT), |&row| row == 0), end_of_line).parse(text)
}

fn post_or_end(text: &[u8]) -> Rule<'_, Option<Post>> {
    let either = alt((value(None, closing_zero), post.map(Some)));
    context("a sign's row (or the closing 0)", either).parse(text)
}

/// Where a method keeps the signs of a maze.
pub trait Posts {
    fn add(&mut self, post: Post);

    /// May take the next lines, if it remembers what [`sign`] makes of all their signs.
    fn add_known(&mut self, _: &mut Input) {}
}

impl Posts for Vec<Post> {
    fn add(&mut self, post: Post) {
        self.push(post);
    }
}

/// Starts the next maze with its `name`, or returns false after the last.
pub fn next_name(input: &mut Input, name: &mut Vec<u8>) -> Result<bool> {
    let is_named = name_or_end(input, name)?;
    if is_named && input.skip_name_if_title(name)? {
        return name_or_end(input, name);
    }
    Ok(is_named)
}

/// `END` closes the input anywhere. In another letter case it is a name, unless it is the last line.
fn name_or_end(input: &mut Input, name: &mut Vec<u8>) -> Result<bool> {
    if !input.has_next_case()? {
        return Ok(false);
    }
    input.start_case()?;
    name.clear();
    name.extend_from_slice(input.parse("a name or END", trimmed_line)?);
    if name == b"END" {
        return input.finish().map(|()| false);
    }
    let word = name.strip_suffix(&[CTRL_Z]).unwrap_or(name).trim_ascii_end();
    Ok(!(word.eq_ignore_ascii_case(b"END") && input.has_ended()?))
}

/// Reads what follows a name, and adds its signs to `posts`.
pub fn maze(input: &mut Input, posts: &mut impl Posts) -> Result<Trip> {
    let trip = input.rule(trip)?;
    loop {
        posts.add_known(input);
        match input.rule(post_or_end)? {
            Some(post) => posts.add(post),
            None => return Ok(trip),
        }
    }
}
