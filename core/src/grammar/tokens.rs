//! Tokens: what stands between blanks, on this line or a later one.

use super::{end_of_line, end_of_token, spaces, Fault, Rule};
use crate::Size;
use core::ops::RangeInclusive;
use nom::{
    combinator::{cut, fail, map_opt},
    error::context,
    sequence::terminated,
    Parser,
};

/// The longest side that a grid may have.
pub(crate) const SIDE_LIMIT: usize = 10_000;

/// Skips [`spaces`], and takes a whole token with `parser`. A failure points at the token's start.
pub fn token<'a, T>(
    parser: impl Parser<&'a [u8], Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a [u8]) -> Rule<'a, T> {
    let mut whole = terminated(parser, end_of_token);
    #[cfg(feature = "std")]
    let mut whole =
        move |at| whole.parse(at).map_err(|error| error.map(|fault| Fault { at, ..fault }));
    move |text| whole.parse(spaces(text)?.0)
}

/// Adds a likely cause to the message for a failure of `parser`.
pub fn hint<'a, T>(
    cause: &'static str,
    mut parser: impl Parser<&'a [u8], Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a [u8]) -> Rule<'a, T> {
    #[cfg(feature = "std")]
    let mut parser = move |text| parser.parse(text).map_err(|it| it.map(|it| it.with_hint(cause)));
    move |text| parser.parse(text)
}

/// Any of Rust's integer types, up to 64 bits.
pub trait Integer: Copy + PartialOrd + TryFrom<i128> + TryInto<i128> {}

impl<T: Copy + PartialOrd + TryFrom<i128> + TryInto<i128>> Integer for T {}

/// Decimal digits. A number past 64 bits only stays past them, and so fails a check of its range.
pub(crate) fn digits(text: &[u8]) -> Rule<'_, i128> {
    let append = |number: i128, digit: &u8| number.min(1 << 64) * 10 + i128::from(digit - b'0');
    match text.iter().take_while(|byte| byte.is_ascii_digit()).count() {
        0 => fail().parse(text),
        length => Ok((&text[length..], text[..length].iter().fold(0, append))),
    }
}

/// Digits after an optional sign.
fn signed(text: &[u8]) -> Rule<'_, i128> {
    match text {
        [b'-', rest @ ..] => digits.map(|number| -number).parse(rest),
        [b'+', rest @ ..] | rest => digits(rest),
    }
}

/// A [`token`] that is a number in `range`. The message for one outside it gives the limit.
pub fn number<'a>(range: RangeInclusive<usize>) -> impl Fn(&'a [u8]) -> Rule<'a, usize> {
    within(range, digits)
}

/// As [`number`], for any [`Integer`] type, and with or without a sign.
pub fn integer<'a, T: Integer>(range: RangeInclusive<T>) -> impl Fn(&'a [u8]) -> Rule<'a, T> {
    within(range, signed)
}

fn within<'a, T: Integer>(
    range: RangeInclusive<T>,
    digits: impl Fn(&'a [u8]) -> Rule<'a, i128>,
) -> impl Fn(&'a [u8]) -> Rule<'a, T> {
    move |text| {
        #[cfg(feature = "std")]
        if let Some((rest, short)) = super::shortcuts::short_number(text) {
            if let Some(number) = T::try_from(short.into()).ok().filter(|it| range.contains(it)) {
                return Ok((rest, number));
            }
        }
        let (rest, number) = token(&digits)(text)?;
        match T::try_from(number) {
            Ok(number) if range.contains(&number) => Ok((rest, number)),
            #[cfg(feature = "std")]
            _ => Err(nom::Err::Error(Fault::outside(spaces(text)?.0, number, &range))),
            #[cfg(not(feature = "std"))]
            _ => fail().parse(text),
        }
    }
}

/// A side of a grid: a [`number`] from 1 to 10,000.
pub fn side(text: &[u8]) -> Rule<'_, usize> {
    number(1..=SIDE_LIMIT)(text)
}

/// A line of `width height`.
pub fn width_and_height(text: &[u8]) -> Rule<'_, Size> {
    let sides = (context("the width", side), context("the height", side));
    terminated(sides, end_of_line).map(|(width, height)| Size::new(width, height)).parse(text)
}

/// A line of `height width`, which is `rows columns`.
pub fn height_and_width(text: &[u8]) -> Rule<'_, Size> {
    let sides = (context("the height", side), context("the width", side));
    terminated(sides, end_of_line).map(|(height, width)| Size::new(width, height)).parse(text)
}

/// `0 0`, which closes many inputs in the place of a size.
#[inline]
pub fn two_zeros(text: &[u8]) -> Rule<'_, ()> {
    let zero = |text| token(map_opt(digits, |number| (number == 0).then_some(())))(text);
    (zero, cut(context("\"0 0\", or sides of at least 1", zero))).map(drop).parse(text)
}
