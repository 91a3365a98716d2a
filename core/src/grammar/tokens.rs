//! Tokens: what stands between blanks, on this line or a later one.

use super::{
    fault::{Detail, Fault, Rule},
    space::{end_of_line, end_of_token, spaces, untidy},
};
use crate::Size;
use core::ops::RangeInclusive;
use nom::{
    branch::alt,
    bytes::complete::tag,
    character::complete::digit1,
    combinator::{cut, opt, value, verify},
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
        whole.parse(at).map_err(|error| error.map(|fault| Fault { at, ..fault }))
    }
}

/// Any of Rust's integer types, up to 64 bits.
pub trait Integer: Copy + TryFrom<i128> + TryInto<i128> {}

impl<T: Copy + TryFrom<i128> + TryInto<i128>> Integer for T {}

/// Decimal digits. A number too large to hold saturates, and so fails a check of its range.
#[inline]
pub(crate) fn digits(text: &[u8]) -> Rule<'_, usize> {
    let append = |number: usize, digit: &u8| {
        number.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
    };
    digit1.map(|digits: &[u8]| digits.iter().fold(0, append)).parse(text)
}

/// Where there are so many numbers that their cost matters, most have one or two digits.
#[inline]
fn short_number(text: &[u8]) -> Option<(&[u8], u8)> {
    match *text {
        [units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => Some((&text[1..], units - b'0')),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => {
            Some((&text[2..], 10 * (tens - b'0') + (units - b'0')))
        }
        _ => None,
    }
}

/// A [`token`] that is a number in `range`. The message for one outside it gives the limit.
#[inline]
pub fn number<'a>(range: RangeInclusive<usize>) -> impl Fn(&'a [u8]) -> Rule<'a, usize> {
    let (least, most) = range.into_inner();
    move |text| {
        let (at, ()) = spaces(text)?;
        let (rest, number) = match short_number(at) {
            Some((rest, number)) => (rest, number.into()),
            None => untidy(at, |text| token(digits)(text))?,
        };
        if (least..=most).contains(&number) {
            return Ok((rest, number));
        }
        Err(outside(at, number as i128, least as i128, most as i128))
    }
}

/// As [`number`], for any [`Integer`] type, and with or without a sign.
#[inline]
pub fn integer<'a, T: Integer>(range: RangeInclusive<T>) -> impl Fn(&'a [u8]) -> Rule<'a, T> {
    let [least, most] =
        [*range.start(), *range.end()].map(|end| end.try_into().unwrap_or(i128::MAX));
    move |text| {
        let (at, ()) = spaces(text)?;
        let (rest, number) = match short_number(at) {
            Some((rest, number)) => (rest, number.into()),
            None => untidy(at, |text| token(signed)(text))?,
        };
        match T::try_from(number) {
            Ok(integer) if (least..=most).contains(&number) => Ok((rest, integer)),
            _ => Err(outside(at, number, least, most)),
        }
    }
}

/// Digits after an optional sign. Past 64 bits the value only stays past 64 bits.
fn signed(text: &[u8]) -> Rule<'_, i128> {
    let sign = opt(alt((value(-1, tag("-")), value(1, tag("+")))));
    let append = |number: i128, digit: &u8| number.min(1 << 64) * 10 + i128::from(digit - b'0');
    let (rest, (sign, digits)) = (sign, digit1).parse(text)?;
    Ok((rest, sign.unwrap_or(1) * digits.iter().fold(0, append)))
}

#[cold]
fn outside(at: &[u8], number: i128, least: i128, most: i128) -> nom::Err<Fault<'_>> {
    let detail = if number > most { Detail::Above(most) } else { Detail::Below(least) };
    nom::Err::Error(Fault { detail: Some(detail), ..Fault::at(at) })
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
