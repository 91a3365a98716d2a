//! The rules that run for every token or row. Each tries the judge's own form as a slice pattern,
//! since nom's `tag` compiles to a loop, and leaves any other to the rule of the same name.
//! They are inlined, except in WebAssembly, where each copy would add to a C submission's size.

use super::{numbers, space, Rule};
use core::ops::RangeInclusive;

/// Any [`blanks`](super::blanks) and line ends.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
#[cfg_attr(target_family = "wasm", inline(never))]
pub fn spaces(text: &[u8]) -> Rule<'_, ()> {
    let rest = match text {
        [b' ' | b'\n', b'!'..=b'~', ..] => &text[1..],
        [b'!'..=b'~', ..] => text,
        _ => space::spaces(text).map_or(text, |(rest, ())| rest),
    };
    Ok((rest, ()))
}

/// Any [`blanks`](super::blanks) and one line end: LF, CRLF or CR. A Ctrl-Z that closes the line
/// will do too, and is left.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
#[cfg_attr(target_family = "wasm", inline(never))]
pub fn end_of_line(text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Ok((rest, ())),
        _ => space::end_of_line(text),
    }
}

/// Succeeds, taking nothing, before a blank or the [`end_of_line`].
#[cfg_attr(not(target_family = "wasm"), inline(always))]
#[cfg_attr(target_family = "wasm", inline(never))]
pub fn end_of_token(text: &[u8]) -> Rule<'_, ()> {
    match text {
        [b' ' | b'\n', ..] => Ok((text, ())),
        _ => space::end_of_token(text),
    }
}

/// A [`token`](super::token) that is a number in `range`. The message for one outside it gives
/// the limit.
#[inline]
pub fn number<'a>(range: RangeInclusive<usize>) -> impl Fn(&'a [u8]) -> Rule<'a, usize> {
    let (least, most) = range.into_inner();
    move |text| {
        let (at, ()) = spaces(text)?;
        // Where cases are so small that their numbers matter, those have one or two digits.
        let (number, length) = match *at {
            [units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => (units - b'0', 1),
            [tens @ b'0'..=b'9', units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => {
                (10 * (tens - b'0') + (units - b'0'), 2)
            }
            _ => return numbers::within(least, most, at),
        };
        match (least..=most).contains(&number.into()) {
            true => Ok((&at[length..], number.into())),
            false => numbers::within(least, most, at),
        }
    }
}
