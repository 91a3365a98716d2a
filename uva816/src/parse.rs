//! Text to a maze: the entrance and the goal, the lines of signs, and the closing `0`.

use crate::{
    maze::{allowing, Crossing, Post, Signs, Trip},
    spelling,
};
use maze_core::{decimal, line_end, token_end, Direction, Input, Parsed, Result, Turn};
use nom::{
    bytes::complete::take,
    combinator::{map_opt, peek, verify},
    multi::fold_many0,
    sequence::terminated,
    Parser,
};

/// Reads what follows a maze's name, and replaces `signs` with its signs.
pub fn maze(input: &mut Input, signs: &mut Signs) -> Result<Trip> {
    let entrance = crossing(input, "the entrance's row", "the entrance's column")?;
    let heading = input.token("N, E, S or W", |text| terminated(heading, token_end).parse(text))?;
    let goal = crossing(input, "the goal's row", "the goal's column")?;
    signs.clear();
    loop {
        input.lines(usize::MAX, |text| {
            tidy_line.map(|(crossing, post)| signs.add(crossing, post)).parse(text)
        });
        let row = input.number("a sign's row (or the closing 0)", 0..=255)?;
        if row == 0 {
            input.end_line()?;
            return Ok(Trip { entrance, heading, goal });
        }
        let crossing = Crossing::new(row as u8, input.number("a sign's column", 1..=255)? as u8);
        while let Some(post) = input.token("a sign such as WLF, or *", sign_or_star)? {
            signs.add(crossing, post);
        }
    }
}

fn crossing(input: &mut Input, row: &str, column: &str) -> Result<Crossing> {
    Ok(Crossing::new(input.number(row, 1..=255)? as u8, input.number(column, 1..=255)? as u8))
}

#[inline]
fn byte(text: &[u8]) -> Parsed<'_, u8> {
    take(1usize).map(|byte: &[u8]| byte[0]).parse(text)
}

#[inline]
fn star(text: &[u8]) -> Parsed<'_, u8> {
    verify(byte, |&byte| byte == b'*').parse(text)
}

fn heading(text: &[u8]) -> Parsed<'_, Direction> {
    map_opt(byte, Direction::from_letter).parse(text)
}

/// A sign in any form, or `None` for the `*` that closes the list.
fn sign_or_star(text: &[u8]) -> Parsed<'_, Option<Post>> {
    let sign = heading.flat_map(|heading| {
        let turn = map_opt(byte, Turn::from_letter);
        fold_many0(turn, || 0, move |post, turn| post | allowing(heading, turn))
    });
    let sign = terminated(sign, token_end.map(|_| 0).or(peek(star)));
    sign.map(Some).or(terminated(star, token_end).map(|_| None)).parse(text)
}

/// A line as the judge writes it: single spaces, upper case, and at most four signs.
#[inline]
fn tidy_line(text: &[u8]) -> Parsed<'_, (Crossing, Post)> {
    let one_digit_each = map_opt(take(4usize), |bytes: &[u8]| match *bytes {
        [row @ b'1'..=b'9', b' ', column @ b'1'..=b'9', b' '] => Some((row - b'0', column - b'0')),
        _ => None,
    });
    let place = one_digit_each.or((tidy_coordinate, tidy_coordinate));
    let place = place.map(|(row, column)| Crossing::new(row, column));
    // Always four, some perhaps empty: a loop would mispredict how many there are.
    let signs = (tidy_sign, tidy_sign, tidy_sign, tidy_sign).map(|(a, b, c, d)| a | b | c | d);
    terminated((place, signs), (star, line_end)).parse(text)
}

fn tidy_coordinate(text: &[u8]) -> Parsed<'_, u8> {
    let coordinate = map_opt(decimal, |number| u8::try_from(number).ok().filter(|&n| n > 0));
    terminated(coordinate, verify(byte, |&byte| byte == b' ')).parse(text)
}

#[inline(always)]
fn tidy_sign(text: &[u8]) -> Parsed<'_, Post> {
    let ahead = map_opt(take(8usize), |bytes: &[u8]| spelling::look_up(bytes.try_into().ok()?));
    peek(ahead).flat_map(|(post, length)| take(length).map(move |_| post)).parse(text)
}
