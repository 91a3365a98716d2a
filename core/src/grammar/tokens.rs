//! Tokens: what stands between blanks, on this line or a later one.

use super::{
    fault::{Detail, Fault, Rule},
    space::{end_of_token, spaces, untidy},
};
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
        whole.parse(at).map_err(|error| error.map(|fault| Fault { at, ..fault }))
    }
}

/// Decimal digits. A number too large to hold saturates, and so fails a check of its range.
#[inline]
pub(crate) fn digits(text: &[u8]) -> Rule<'_, usize> {
    let append = |number: usize, digit: &u8| {
        number.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
    };
    digit1.map(|digits: &[u8]| digits.iter().fold(0, append)).parse(text)
}

/// A [`token`] that is a number in `range`. The message for one outside it gives the limit.
#[inline]
pub fn number<'a>(range: RangeInclusive<usize>) -> impl Fn(&'a [u8]) -> Rule<'a, usize> {
    let (least, most) = range.into_inner();
    move |text| {
        let (at, ()) = spaces(text)?;
        // Where cases are so small that their numbers matter, those have one or two digits.
        let (rest, number) = match *at {
            [units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => (&at[1..], (units - b'0').into()),
            [tens @ b'0'..=b'9', units @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] => {
                (&at[2..], (10 * (tens - b'0') + (units - b'0')).into())
            }
            _ => untidy(at, |text| token(digits)(text))?,
        };
        if (least..=most).contains(&number) {
            return Ok((rest, number));
        }
        Err(nom::Err::Error(Fault { detail: Some(Detail::Range(least, most)), ..Fault::at(at) }))
    }
}

/// A side of a grid: a [`number`] from 1 to 10,000.
#[inline]
pub fn side(text: &[u8]) -> Rule<'_, usize> {
    number(1..=SIDE_LIMIT)(text)
}

/// `0 0`, which closes many inputs in the place of a size.
#[inline]
pub fn two_zeros(text: &[u8]) -> Rule<'_, ()> {
    let zero = |text| token(verify(digits, |&number| number == 0))(text);
    (zero, cut(context("\"0 0\", or sides of at least 1", zero))).map(drop).parse(text)
}
