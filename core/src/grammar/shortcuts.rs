//! The judge's own form of what is read most often, as slice patterns that are small enough to
//! inline. Anything else goes to the general rule, which a submission has alone.

use super::{space, Rule};

/// Any [`blanks`](super::blanks) and line ends.
#[inline]
pub fn spaces(text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b' ' | b'\n', b'!'..=b'~', ..] => Ok((&text[1..], ())),
        [b'!'..=b'~', ..] => Ok((text, ())),
        _ => space::spaces(text),
    }
}

/// Any [`blanks`](super::blanks) and one line end: LF, CRLF or CR. A Ctrl-Z that closes the line
/// will do too, and is left.
#[inline]
pub fn end_of_line(text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Ok((rest, ())),
        _ => space::end_of_line(text),
    }
}

/// Where there are so many numbers that their cost matters, most have one or two digits.
#[inline(always)]
pub(super) fn short_number(text: &[u8]) -> Option<(&[u8], u8)> {
    let (at, ()) = spaces(text).ok()?;
    match *at {
        [units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => Some((&at[1..], units - b'0')),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => {
            Some((&at[2..], 10 * (tens - b'0') + (units - b'0')))
        }
        _ => None,
    }
}
