//! Tokens: what stands between blanks, on this line or a later one.

use super::{
    space::{end_of_line, end_of_token, spaces},
    Fault, Rule,
};
use crate::Size;
use core::ops::RangeInclusive;
use nom::{
    character::complete::digit1,
    combinator::{cut, verify},
    error::context,
    sequence::terminated,
    Parser,
};

/// The longest side that a grid may have.
pub(crate) const SIDE_LIMIT: usize = 10_000;

/// Skips [`spaces`], and takes a whole token with `parser`. A failure points at the token's start.
#[inline]
pub fn token<'a, T>(
    parser: impl Parser<&'a [u8], Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a [u8]) -> Rule<'a, T> {
    let mut whole = terminated(parser, end_of_token);
    move |text| {
        let (at, ()) = spaces(text)?;
        match whole.parse(at) {
            #[cfg(feature = "std")]
            Err(error) => Err(error.map(|fault| Fault { at, ..fault })),
            result => result,
        }
    }
}

/// Adds a likely cause to the message for a failure of `parser`.
pub fn hint<'a, T>(
    cause: &'static str,
    mut parser: impl Parser<&'a [u8], Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a [u8]) -> Rule<'a, T> {
    move |text| match parser.parse(text) {
        #[cfg(feature = "std")]
        Err(error) => Err(error.map(|fault| fault.with_hint(cause))),
        result => result,
    }
}

/// Any of Rust's integer types, up to 64 bits.
pub trait Integer: Copy + PartialOrd + TryFrom<i128> + TryInto<i128> {}

impl<T: Copy + PartialOrd + TryFrom<i128> + TryInto<i128>> Integer for T {}

/// Decimal digits. A number past 64 bits only stays past them, and so fails a check of its range.
pub(crate) fn digits(text: &[u8]) -> Rule<'_, i128> {
    let append = |number: i128, digit: &u8| number.min(1 << 64) * 10 + i128::from(digit - b'0');
    digit1.map(|digits: &[u8]| digits.iter().fold(0, append)).parse(text)
}

/// A [`token`] that is a number in `range`. The message for one outside it gives the limit.
#[inline]
pub fn number<'a>(range: RangeInclusive<usize>) -> impl Fn(&'a [u8]) -> Rule<'a, usize> {
    move |text| within(text, &range, digits)
}

/// As [`number`], for any [`Integer`] type, and with or without a sign.
#[inline]
pub fn integer<'a, T: Integer>(range: RangeInclusive<T>) -> impl Fn(&'a [u8]) -> Rule<'a, T> {
    move |text| {
        within(text, &range, |text| match text {
            [b'-', rest @ ..] => digits.map(|number| -number).parse(rest),
            [b'+', rest @ ..] | rest => digits(rest),
        })
    }
}

#[inline(always)]
fn within<'a, T: Integer>(
    text: &'a [u8],
    range: &RangeInclusive<T>,
    digits: fn(&[u8]) -> Rule<'_, i128>,
) -> Rule<'a, T> {
    let (at, ()) = spaces(text)?;
    let (rest, number) = match *at {
        // Where there are so many numbers that their cost matters, most have one or two digits.
        #[cfg(feature = "std")]
        [units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => (&at[1..], (units - b'0').into()),
        #[cfg(feature = "std")]
        [tens @ b'0'..=b'9', units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => {
            (&at[2..], (10 * (tens - b'0') + (units - b'0')).into())
        }
        _ => token(digits)(at)?,
    };
    match T::try_from(number) {
        Ok(number) if range.contains(&number) => Ok((rest, number)),
        #[cfg(feature = "std")]
        _ => Err(nom::Err::Error(Fault::outside(at, number, *range.start(), *range.end()))),
        #[cfg(not(feature = "std"))]
        _ => Err(nom::Err::Error(())),
    }
}

/// A side of a grid: a [`number`] from 1 to 10,000.
#[inline]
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
    let zero = |text| token(verify(digits, |&number| number == 0))(text);
    (zero, cut(context("\"0 0\", or sides of at least 1", zero))).map(drop).parse(text)
}
