//! Tokens: what stands between blanks, on this line or a later one.

use super::{end_of_token, number, numbers::digits, spaces, Fault, Rule};
use nom::{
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
        whole.parse(at).map_err(|error| error.map(|fault| fault.moved_to(at)))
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
