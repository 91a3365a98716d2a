//! What stands between tokens: blanks and line ends.
//!
//! The rules that run for every token or row try the judge's own form first, as a slice pattern.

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

/// DOS tools end a file with it.
pub(crate) const CTRL_Z: u8 = 0x1a;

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
pub(crate) fn line_break(text: &[u8]) -> Rule<'_, &[u8]> {
    alt((tag("\n"), tag("\r\n"), tag("\r"))).parse(text)
}

/// Any spaces, tabs, U+00A0 and U+3000.
#[inline]
pub fn blanks(text: &[u8]) -> Rule<'_, ()> {
    many0_count(blank).map(drop).parse(text)
}

/// Any [`blanks`] and line ends.
#[inline(always)]
pub fn spaces(text: &[u8]) -> Rule<'_, ()> {
    // Nearly always the next token is one byte on, or here.
    let rest = match text {
        [b' ' | b'\n', b'!'..=b'~', ..] => &text[1..],
        [b'!'..=b'~', ..] => text,
        _ => after_spaces(text),
    };
    Ok((rest, ()))
}

#[inline(never)]
fn after_spaces(text: &[u8]) -> &[u8] {
    many0_count(alt((blank, line_break))).parse(text).map_or(text, |(rest, _)| rest)
}

/// Succeeds, taking nothing, before a Ctrl-Z that closes its line, as it would a file.
fn last_ctrl_z(text: &[u8]) -> Rule<'_, &[u8]> {
    peek(preceded((tag("\x1a"), blanks), line_break)).parse(text)
}

/// Any [`blanks`] and one line end: LF, CRLF or CR. A Ctrl-Z there is left for what follows.
#[inline(always)]
pub fn end_of_line(text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Ok((rest, ())),
        _ => untidy_end_of_line(text),
    }
}

#[inline(never)]
fn untidy_end_of_line(text: &[u8]) -> Rule<'_, ()> {
    let end = alt((line_break, last_ctrl_z));
    context("the end of the line", preceded(blanks, end)).map(drop).parse(text)
}

/// Succeeds, taking nothing, before a blank or the [`end_of_line`].
#[inline(always)]
pub fn end_of_token(text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b' ' | b'\n', ..] => Ok((text, ())),
        _ if is_untidy_end(text) => Ok((text, ())),
        _ => Err(nom::Err::Error(Fault::at(text))),
    }
}

#[inline(never)]
fn is_untidy_end(text: &[u8]) -> bool {
    alt((blank, line_break, last_ctrl_z)).parse(text).is_ok()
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
