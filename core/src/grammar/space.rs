//! What stands between tokens: blanks and line ends.
//!
//! These rules run for every token, so they are slice patterns: nom's `tag` compiles to a loop.

use super::Rule;
use nom::{bytes::complete::take_while, combinator::fail, error::context, Parser};

/// DOS tools end a file with this byte.
pub const CTRL_Z: u8 = 0x1a;

#[inline]
pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// What follows the blank that `text` starts with, if it does.
#[inline]
pub(crate) fn after_blank(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b' ' | b'\t', rest @ ..] => Some(rest),
        // U+00A0 and U+3000 come with text that is pasted from a web page.
        #[cfg(feature = "std")]
        [0xc2, 0xa0, rest @ ..] | [0xe3, 0x80, 0x80, rest @ ..] => Some(rest),
        _ => None,
    }
}

/// It is kept out of line, so that the shortcuts before it are small enough to inline.
#[inline(never)]
pub(crate) fn after_blanks(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = after_blank(text) {
        text = rest;
    }
    text
}

/// Any spaces and tabs, and with `std` any U+00A0 and U+3000.
#[inline]
pub fn blanks(text: &[u8]) -> Rule<'_, ()> {
    Ok((after_blanks(text), ()))
}

/// Any [`blanks`] and line ends.
#[inline]
pub fn spaces(mut text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b'!'..=b'~', ..] => return Ok((text, ())),
        [b' ' | b'\n', b'!'..=b'~', ..] => return Ok((&text[1..], ())),
        _ => {}
    }
    while let [b'\n' | b'\r', rest @ ..] = after_blanks(text) {
        text = rest;
    }
    blanks(text)
}

/// Any [`blanks`] and one line end: LF, CRLF or CR. A Ctrl-Z that closes the line will do too, and
/// is left.
#[inline]
pub fn end_of_line(text: &[u8]) -> Rule<'_, ()> {
    #[cfg(feature = "std")]
    if let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = text {
        return Ok((rest, ()));
    }
    match after_blanks(text) {
        [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..] => Ok((rest, ())),
        #[cfg(feature = "std")]
        at @ [CTRL_Z, rest @ ..] if matches!(after_blanks(rest), [b'\n' | b'\r', ..]) => {
            Ok((at, ()))
        }
        at => context("the end of the line", fail()).parse(at),
    }
}

/// Succeeds, taking nothing, before a blank or the [`end_of_line`].
#[inline]
pub fn end_of_token(text: &[u8]) -> Rule<'_, ()> {
    match matches!(text, [b' ' | b'\n', ..])
        || after_blank(text).is_some()
        || end_of_line(text).is_ok()
    {
        true => Ok((text, ())),
        false => fail().parse(text),
    }
}

/// The rest of the line, without the [`blanks`] that close it.
pub fn trimmed_line(text: &[u8]) -> Rule<'_, &[u8]> {
    let (rest, mut line) = take_while(|byte| !is_line_end(byte)).parse(text)?;
    let closing_blank = |line: &[u8]| {
        (line.len().saturating_sub(3)..line.len()).find(|&at| after_blank(&line[at..]) == Some(&[]))
    };
    while !line.last().is_some_and(u8::is_ascii_graphic) {
        let Some(at) = closing_blank(line) else { break };
        line = &line[..at];
    }
    // A submission does not trim these, and must not echo what the solver would not.
    #[cfg(not(feature = "std"))]
    for blank in ["\u{a0}", "\u{3000}"].map(str::as_bytes) {
        if line.starts_with(blank) || line.ends_with(blank) {
            return fail().parse(text);
        }
    }
    Ok((rest, line))
}
