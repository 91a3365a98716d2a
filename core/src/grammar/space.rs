//! What stands between tokens: blanks and line ends.

use super::Rule;
use nom::{combinator::fail, error::context, Parser};

/// DOS tools end a file with this byte.
pub const CTRL_Z: u8 = 0x1a;

pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// What follows any blanks, and any line ends too if `lines` is set.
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

pub fn spaces(text: &[u8]) -> Rule<'_, ()> {
    Ok((skip(text, true), ()))
}

#[cfg_attr(feature = "std", inline(never))]
pub fn end_of_line(text: &[u8]) -> Rule<'_, ()> {
    match skip(text, false) {
        [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..] => Ok((rest, ())),
        #[cfg(feature = "std")]
        at @ [CTRL_Z, rest @ ..] if matches!(skip(rest, false), [b'\n' | b'\r', ..]) => {
            Ok((at, ()))
        }
        at => context("the end of the line", fail()).parse(at),
    }
}

/// Succeeds, taking nothing, before a blank or the [`end_of_line`](super::end_of_line).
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
            // A submission must not echo what the solver would trim or refuse.
            #[cfg(not(feature = "std"))]
            [CTRL_Z, ..]
            | [0xc2, 0xa0, ..]
            | [0xe3, 0x80, 0x80, ..]
            | [.., 0xc2, 0xa0]
            | [.., 0xe3, 0x80, 0x80] => return fail().parse(text),
            _ => return Ok((rest, line)),
        };
    }
}
