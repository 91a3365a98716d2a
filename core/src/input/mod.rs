//! [`Input`], which runs nom parsers on the text in view, and reads on when they need more.
//!
//! With `std` that text is a window of whole lines. Without, it is the whole input.

mod cases;
#[cfg(feature = "std")]
mod decoder;
#[cfg(feature = "std")]
mod limits;
#[cfg(feature = "std")]
pub(crate) mod messages;
#[cfg(feature = "std")]
mod titles;
#[cfg(feature = "std")]
mod window;
#[cfg(not(feature = "std"))]
mod without_std;

pub use cases::Order;
#[cfg(feature = "std")]
pub use decoder::clean_text;

use crate::{
    grammar::{integer, number, spaces, Integer},
    Cell, Fault, Result, Rule, Size,
};
use core::ops::RangeInclusive;
use nom::Parser;

/// Runs nom parsers on the input. It knows its place, and which case it is in.
///
/// ```
/// let mut text = "\u{feff} 12\r\n\r\n  x".as_bytes();
/// let mut input = maze_core::Input::new(&mut text);
/// assert_eq!(input.number("a size", 1..=99), Ok(12));
/// let error = input.number("a size", 1..=99).unwrap_err();
/// assert_eq!(error.to_string(), r#"3:3: error: expected a size, found "x""#);
/// ```
pub struct Input<'a> {
    /// What is in view.
    #[cfg(feature = "std")]
    text: window::Window<'a>,
    #[cfg(not(feature = "std"))]
    text: alloc::vec::Vec<u8>,
    #[cfg(not(feature = "std"))]
    unread: Option<&'a mut dyn crate::Source>,
    /// The place of the next byte in the text.
    at: usize,
    /// Counted from 1; 0 before the first case.
    case: usize,
    #[cfg(feature = "std")]
    line_counter: messages::LineCounter,
    #[cfg(feature = "std")]
    limits: limits::Limits,
}

impl Input<'_> {
    /// Skips blanks and blank lines, and runs any nom parser, once. It sees at least the whole of
    /// this line, and may return a slice of it. `what` is for a failure that has no `context`.
    ///
    /// ```
    /// let mut text = "\n  #S.#\n".as_bytes();
    /// let mut input = maze_core::Input::new(&mut text);
    /// assert_eq!(input.parse("a row", nom::bytes::complete::is_a("#.SE"))?, b"#S.#");
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn parse<'s, P>(&'s mut self, what: &str, mut parser: P) -> Result<P::Output>
    where
        P: Parser<&'s [u8], Error = Fault<'s>>,
    {
        self.reach(what)?;
        let (rest, value) =
            parser.parse(&self.text[self.at..]).map_err(|error| self.refusal(what, error))?;
        self.at = self.text.len() - rest.len();
        Ok(value)
    }

    /// Takes a number in `range`. `what` names it in a message, as in `"the width"`.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        self.parse(what, number(range))
    }

    /// As [`Input::number`], for any [`Integer`] type, and with or without a sign.
    pub fn integer<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        self.parse(what, integer(range))
    }

    /// Takes `row column`, both counted from 1, for a cell of a grid of this size.
    pub fn cell(&mut self, size: Size) -> Result<Cell> {
        let row = self.number("a row", 1..=size.height)?;
        Ok(Cell::new(row - 1, self.number("a column", 1..=size.width)? - 1))
    }

    /// Takes lines while `line` matches them, each with its line end. It never reads and words no
    /// error, so it may stop early: go on with [`Input::rule`].
    #[inline]
    pub fn lines(&mut self, mut line: impl FnMut(&[u8]) -> Rule<'_, ()>) {
        // The outer loop goes round again after indentation or a blank line.
        loop {
            self.skip_spaces();
            let mut rest = self.rest();
            while let Ok((after, ())) = line(rest) {
                rest = after;
            }
            let is_done =
                rest.first().is_none_or(u8::is_ascii_graphic) || rest.len() == self.rest().len();
            self.at = self.text.len() - rest.len();
            if is_done {
                return;
            }
        }
    }

    /// The text in view that has not been taken.
    #[inline]
    pub(crate) fn rest(&self) -> &[u8] {
        &self.text[self.at..]
    }

    /// Skips the blanks and blank lines that are in view.
    #[inline(always)]
    fn skip_spaces(&mut self) {
        self.at = self.text.len() - spaces(self.rest()).map_or(0, |(rest, ())| rest.len());
    }
}
