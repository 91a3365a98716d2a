//! What stands between tokens: blanks and line ends.
//!
//! These rules run for every token, so they are slice patterns: nom's `tag` compiles to a loop.

use super::Rule;
use nom::{combinator::fail, error::context, Parser};

/// DOS tools end a file with this byte.
pub const CTRL_Z: u8 = 0x1a;

pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// What follows any blanks, and any line ends too if `lines` is set.
// Out of line, so that the shortcuts before it are small enough to inline.
#[cfg_attr(feature = "std", inline(never))]
pub(crate) fn skip(mut text: &[u8], lines: bool) -> &[u8] {
    loop {
        text = match text {
            [b' ' | b'\t', rest @ ..] => rest,
            [b'\n' | b'\r', rest @ ..] if lines => rest,
            // U+00A0 and U+3000 come with text that is pasted from a web page.
            #[cfg(feature = "std")]
            [0xc2, 0xa0, rest @ ..] | [0xe3, 0x80, 0x80, rest @ ..] => rest,
            _ => return text,
        };
    }
}

/// Any spaces and tabs, and with `std` any U+00A0 and U+3000.
pub fn blanks(text: &[u8]) -> Rule<'_, ()> {
    Ok((skip(text, false), ()))
}

/// Any [`blanks`] and line ends.
#[inline]
pub fn spaces(text: &[u8]) -> Rule<'_, ()> {
    #[cfg(feature = "std")]
    match text {
        [b' ' | b'\n', b'!'..=b'~', ..] => return Ok((&text[1..], ())),
        [b'!'..=b'~', ..] => return Ok((text, ())),
        _ => {}
    }
    Ok((skip(text, true), ()))
}

/// Any [`blanks`] and one line end: LF, CRLF or CR. A Ctrl-Z that closes the line will do too, and
/// is left.
#[inline]
pub fn end_of_line(text: &[u8]) -> Rule<'_, ()> {
    #[cfg(feature = "std")]
    if let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = text {
        return Ok((rest, ()));
    }
    match skip(text, false) {
        [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..] => Ok((rest, ())),
        #[cfg(feature = "std")]
        at @ [CTRL_Z, rest @ ..] if matches!(skip(rest, false), [b'\n' | b'\r', ..]) => {
            Ok((at, ()))
        }
        at => context("the end of the line", fail()).parse(at),
    }
}

/// Succeeds, taking nothing, before a blank or the [`end_of_line`].
#[inline]
pub fn end_of_token(text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b' ' | b'\t' | b'\n' | b'\r', ..] => Ok((text, ())),
        #[cfg(feature = "std")]
        _ if skip(text, false).len() < text.len() || end_of_line(text).is_ok() => Ok((text, ())),
        _ => fail().parse(text),
    }
}

/// The rest of the line, without the [`blanks`] that close it.
pub fn trimmed_line(text: &[u8]) -> Rule<'_, &[u8]> {
    let (mut line, rest) =
        text.split_at(text.iter().take_while(|&&byte| !is_line_end(byte)).count());
    loop {
        line = match line {
            [kept @ .., b' ' | b'\t'] => kept,
            #[cfg(feature = "std")]
            [kept @ .., 0xc2, 0xa0] | [kept @ .., 0xe3, 0x80, 0x80] => kept,
            // A submission does not trim these, and must not echo what the solver would not.
            #[cfg(not(feature = "std"))]
            [0xc2, 0xa0, ..]
            | [.., 0xc2, 0xa0]
            | [0xe3, 0x80, 0x80, ..]
            | [.., 0xe3, 0x80, 0x80] => return fail().parse(text),
            _ => return Ok((rest, line)),
        };
    }
}
