//! The commonest things to read, for a solver that needs no grammar of its own.

use super::Input;
use crate::{
    grammar::{end_of_line, number, side, two_zeros},
    Fault, Parsed, Result, Rule, Size,
};
use core::ops::RangeInclusive;
use nom::{branch::alt, error::context, sequence::terminated, Parser};

/// Which side a grid's size line gives first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// `width height`
    WidthFirst,
    /// `rows columns`
    HeightFirst,
}

fn size(order: Order, text: &[u8]) -> Rule<'_, Size> {
    let (width, height) = (context("the width", side), context("the height", side));
    let (rest, (width, height)) = match order {
        Order::WidthFirst => terminated((width, height), end_of_line).parse(text),
        Order::HeightFirst => {
            terminated((height, width), end_of_line).map(|(h, w)| (w, h)).parse(text)
        }
    }?;
    Ok((rest, Size::new(width, height)))
}

impl Input<'_> {
    /// Takes a number in `range`. `what` names it in a message, as in `"the width"`.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        self.parse(what, number(range))
    }

    /// Skips blanks and blank lines, and takes what `parser` matches, within one line. A failure
    /// points at the token's start; [`Input::parse`] points at the byte.
    #[inline]
    pub fn token<T>(&mut self, what: &str, parser: impl Fn(&[u8]) -> Parsed<T>) -> Result<T> {
        self.parse(what, |text| parser(text).map_err(|_| nom::Err::Error(Fault::at(text))))
    }

    /// Takes the end of this line, which must hold nothing more than blanks.
    pub fn end_line(&mut self) -> Result<()> {
        self.parse_here("the end of the line", end_of_line)
    }

    /// Takes the number of cases that opens an input. Call [`Input::finish`] after the last.
    pub fn case_count(&mut self) -> Result<usize> {
        self.skip_title()?;
        self.number("the number of cases", 0..=usize::MAX - 1)
    }

    /// Starts a case with its size line.
    pub fn size(&mut self, order: Order) -> Result<Size> {
        self.start_case()?;
        self.rule(|text| size(order, text))
    }

    /// Starts a case with its size line, or finishes the input at `0 0` or at its end.
    pub fn size_or_end(&mut self, order: Order) -> Result<Option<Size>> {
        self.next_case(|text| {
            let size = |text| size(order, text);
            alt((two_zeros.map(|()| None), size.map(Some))).parse(text)
        })
    }
}
