//! The ways to compare an output with its answer that need no checker.

use crate::{
    difference::{first_other_line, lines, Checker, Difference, Mismatch, Place, Spacing},
    numbers::{decimal, numeral},
};
use anyhow::{ensure, Result};
use std::iter;

/// What may differ between a right output and the answer.
#[derive(Clone, Copy)]
pub struct Leniency {
    pub spacing: Spacing,
    pub ignores_case: bool,
    pub tolerance: Option<Tolerance>,
}

/// How far a number may be off. Either bound is enough.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
    /// Whether it also applies to a decimal fraction inside a longer token, as in `12.5%`.
    pub applies_in_words: bool,
}

impl Tolerance {
    /// An absolute or relative error.
    pub fn new(error: f64) -> Result<Self> {
        ensure!(
            (0.0..1.0).contains(&error),
            "a tolerance must be 0 or more and less than 1, such as 1e-6"
        );
        Ok(Self { absolute: error, relative: error, applies_in_words: true })
    }

    /// `false` unless both are numbers.
    fn accepts(self, right: &[u8], given: &[u8]) -> bool {
        let value = |text| {
            let number = str::from_utf8(text).ok()?.parse::<f64>().ok();
            number.filter(|number| number.is_finite())
        };
        let is_close = |(right, given): (f64, f64)| {
            let allowed = self.absolute.max(self.relative * right.abs());
            // A difference of exactly the tolerance, in decimals, may be a little more in binary.
            let rounding = 4.0 * f64::EPSILON * (right.abs() + allowed);
            allowed > 0.0 && (right - given).abs() <= allowed + rounding
        };
        value(right).zip(value(given)).is_some_and(is_close)
            || decimal(right).is_some_and(|right| Some(right) == decimal(given))
    }
}

impl Leniency {
    /// The first wrong answer, with the white space taken as it stands unless only tokens count.
    pub fn first_mismatch(&self, answer: &[u8], output: &[u8]) -> Option<Mismatch> {
        if self.spacing != Spacing::Tokens && !self.ignores_case && self.tolerance.is_none() {
            return first_other_line(answer, output);
        }
        let (right, given) = iter::zip(self.pieces(answer), self.pieces(output))
            .take_while(|(right, given)| !right.1.is_empty() || !given.1.is_empty())
            .find(|(right, given)| !self.agree(right.1, given.1))?;
        let from_line_of = |text: &[u8], at: usize| {
            let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            (start, text[start..].to_vec())
        };
        let (start, expected) = from_line_of(answer, right.0);
        let place = Place::Line(lines(&answer[..start]).count() + 1);
        Some(Mismatch { place, expected, output: from_line_of(output, given.0).1 })
    }

    /// Each token, and each run of white space if that counts, with its offset. Empty ones follow.
    fn pieces<'a>(&self, text: &'a [u8]) -> impl Iterator<Item = (usize, &'a [u8])> {
        let (skips_spaces, mut at) = (self.spacing == Spacing::Tokens, 0);
        iter::repeat_with(move || {
            if skips_spaces {
                at = text.len() - text[at..].trim_ascii_start().len();
            }
            let (start, is_space) = (at, text.get(at).is_some_and(u8::is_ascii_whitespace));
            while at < text.len() && text[at].is_ascii_whitespace() == is_space {
                at += 1;
            }
            (start, &text[start..at])
        })
    }

    fn agree(&self, right: &[u8], given: &[u8]) -> bool {
        let within = |tolerance: Tolerance| {
            tolerance.accepts(right, given)
                || (tolerance.applies_in_words && self.agree_in_parts(tolerance, right, given))
        };
        self.is_same_text(right, given) || self.tolerance.is_some_and(within)
    }

    /// Only a number with a decimal point may be off here, so that `12:05` is not `12:5`.
    fn agree_in_parts(&self, tolerance: Tolerance, mut right: &[u8], mut given: &[u8]) -> bool {
        while !right.is_empty() {
            let length = numeral(right).map_or(1, str::len);
            let is_fraction = length > 1 && right[..length].contains(&b'.');
            let own_length = match is_fraction {
                true => numeral(given).map_or(0, str::len),
                false => length.min(given.len()),
            };
            let (part, own_part) = (&right[..length], &given[..own_length]);
            if !(self.is_same_text(part, own_part)
                || is_fraction && tolerance.accepts(part, own_part))
            {
                return false;
            }
            (right, given) = (&right[length..], &given[own_length..]);
        }
        given.is_empty()
    }

    fn is_same_text(&self, right: &[u8], given: &[u8]) -> bool {
        right == given || (self.ignores_case && right.eq_ignore_ascii_case(given))
    }
}

impl Checker for Leniency {
    fn compare(&self, _: &[u8], answer: &[u8], output: &[u8]) -> Result<Option<Difference>> {
        let first_mismatch = |answer: &[u8], output: &[u8]| self.first_mismatch(answer, output);
        Ok(self.spacing.difference(answer, output, &first_mismatch))
    }
}

impl From<Spacing> for Leniency {
    fn from(spacing: Spacing) -> Self {
        Self { spacing, ignores_case: false, tolerance: None }
    }
}

impl Checker for Spacing {
    fn compare(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Result<Option<Difference>> {
        Leniency::from(*self).compare(input, answer, output)
    }
}
