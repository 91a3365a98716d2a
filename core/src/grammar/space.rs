//! What stands between tokens: blanks and line ends.
//!
//! A rule that runs for every token or row first tries the judge's own form as a slice pattern,
//! since nom's `tag` compiles to a loop.

use super::fault::{Fault, Rule};
use nom::{
    branch::alt,
    bytes::complete::{tag, take_while},
    combinator::peek,
    error::context,
    multi::many0_count,
    sequence::preceded,
    Parser,
};

/// DOS tools end a file with this byte.
pub const CTRL_Z: u8 = 0x1a;

#[inline]
pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// A space, a tab, or one of the two blanks that come with text pasted from a web page.
#[inline]
pub(crate) fn blank(text: &[u8]) -> Rule<'_, &[u8]> {
    alt((tag(" "), tag("\t"), tag("\u{a0}"), tag("\u{3000}"))).parse(text)
}

#[inline]
fn line_break(text: &[u8]) -> Rule<'_, &[u8]> {
    alt((tag("\n"), tag("\r\n"), tag("\r"))).parse(text)
}

/// Any spaces, tabs, U+00A0 and U+3000.
#[inline]
pub fn blanks(text: &[u8]) -> Rule<'_, ()> {
    many0_count(blank).map(drop).parse(text)
}

/// Any [`blanks`] and line ends.
#[inline]
pub fn spaces(text: &[u8]) -> Rule<'_, ()> {
    let rest = match text {
        [b' ' | b'\n', b'!'..=b'~', ..] => &text[1..],
        [b'!'..=b'~', ..] => text,
        _ => untidy(text, |text| many0_count(alt((blank, line_break))).parse(text))
            .map_or(text, |(rest, _)| rest),
    };
    Ok((rest, ()))
}

/// Any [`blanks`] and one line end: LF, CRLF or CR. A Ctrl-Z that closes the line will do too, and
/// is left.
#[inline]
pub fn end_of_line(text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Ok((rest, ())),
        _ => untidy(text, |text| {
            let last_ctrl_z = peek(preceded((tag("\x1a"), blanks), line_break));
            let end = (blanks, alt((line_break, last_ctrl_z)));
            context("the end of the line", end).map(drop).parse(text)
        }),
    }
}

/// Succeeds, taking nothing, before a blank or the [`end_of_line`].
#[inline]
pub fn end_of_token(text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b' ' | b'\n', ..] => Ok((text, ())),
        _ => untidy(text, |text| {
            // The fault must not name the end of the line: it is the token that is wrong.
            let end = peek(alt((blank.map(drop), end_of_line))).parse(text);
            end.map_err(|_| nom::Err::Error(Fault::at(text)))
        }),
    }
}

/// Runs the general branch of a rule out of line, so that its shortcut is small enough to inline.
#[inline(never)]
pub(super) fn untidy<'a, T>(text: &'a [u8], rule: impl Fn(&'a [u8]) -> Rule<'a, T>) -> Rule<'a, T> {
    rule(text)
}

/// The rest of the line, without the [`blanks`] that close it.
pub fn trimmed_line(text: &[u8]) -> Rule<'_, &[u8]> {
    let (rest, mut line) = take_while(|byte| !is_line_end(byte)).parse(text)?;
    let closing_blank = |line: &[u8]| {
        (line.len().saturating_sub(3)..line.len())
            .find(|&at| matches!(blank(&line[at..]), Ok(([], _))))
    };
    while !line.last().is_some_and(u8::is_ascii_graphic) {
        let Some(at) = closing_blank(line) else { break };
        line = &line[..at];
    }
    Ok((rest, line))
}
