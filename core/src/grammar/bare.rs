//! Parsers whose failure keeps nothing, for [`Input::token`](crate::Input::token) and
//! [`Input::lines`](crate::Input::lines).

use super::{
    numbers::digits,
    space::{blank, blanks, line_break},
    Rule,
};
use nom::{branch::alt, combinator::peek, sequence::preceded, IResult, Parser};

/// What a parser returns when its place and its `context` are not needed. A [`Rule`] keeps them.
pub type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

#[inline]
fn bare<T>(result: Rule<'_, T>) -> Parsed<'_, T> {
    result.map_err(|error| error.map(drop))
}

/// Takes any blanks and one line end: LF, CRLF or CR.
#[inline(always)]
pub fn line_end(text: &[u8]) -> Parsed<'_, &[u8]> {
    match text {
        [b'\n', rest @ ..] => Ok((rest, &text[..1])),
        [b'\r', b'\n', rest @ ..] => Ok((rest, &text[..2])),
        _ => untidy_line_end(text),
    }
}

#[inline(never)]
fn untidy_line_end(text: &[u8]) -> Parsed<'_, &[u8]> {
    bare(preceded(blanks, line_break).parse(text))
}

/// Succeeds, taking nothing, before a blank or a line end.
#[inline]
pub fn token_end(text: &[u8]) -> Parsed<'_, &[u8]> {
    bare(peek(alt((blank, line_break))).parse(text))
}

/// Digits. A number too large to hold saturates, so that it still fails a check of its range.
#[inline]
pub fn decimal(text: &[u8]) -> Parsed<'_, usize> {
    bare(digits(text))
}
