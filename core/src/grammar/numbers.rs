//! Whole numbers.

use super::{
    space::{end_of_token, spaces},
    Fault, Rule,
};
use nom::{character::complete::digit1, sequence::terminated, Err::Error, Parser};

/// A number too large to hold saturates, so that it still fails a check of its range.
#[inline]
pub(crate) fn digits(text: &[u8]) -> Rule<'_, usize> {
    let append = |number: usize, digit: &u8| {
        number.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
    };
    digit1.map(|digits: &[u8]| digits.iter().fold(0, append)).parse(text)
}

#[inline(never)]
pub(super) fn within(least: usize, most: usize, text: &[u8]) -> Rule<'_, usize> {
    let (at, ()) = spaces(text)?;
    match terminated(digits, end_of_token).parse(at) {
        Ok((rest, number)) if least <= number && number <= most => Ok((rest, number)),
        Ok(_) => Err(Error(Fault::outside(at, least, most))),
        Err(_) => Err(Error(Fault::at(at))),
    }
}
