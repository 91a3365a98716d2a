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
    Cell, Fault, Result, Rule, Size, Source,
};
use core::ops::RangeInclusive;
use nom::Parser;
#[cfg(feature = "std")]
use window::Window;
#[cfg(not(feature = "std"))]
use without_std::Window;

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
    window: Window<'a>,
    /// The place of the next byte in the window's text.
    at: usize,
    /// Counted from 1; 0 before the first case.
    case: usize,
    #[cfg(feature = "std")]
    line_counter: messages::LineCounter,
    #[cfg(feature = "std")]
    limits: limits::Limits,
}

impl<'a> Input<'a> {
    /// Reads nothing yet.
    pub fn new(source: &'a mut dyn Source) -> Self {
        let window = Window::new(source);
        Self {
            at: window.text().len(),
            window,
            case: 0,
            #[cfg(feature = "std")]
            line_counter: messages::LineCounter::new(),
            #[cfg(feature = "std")]
            limits: limits::ANY_GRID,
        }
    }

    /// As [`Input::new`], but with `std` a grid with a side past 2,000 is left to `--method fast`.
    pub fn for_textbook(source: &'a mut dyn Source) -> Self {
        Self {
            #[cfg(feature = "std")]
            limits: limits::TEXTBOOK,
            ..Self::new(source)
        }
    }

    /// Skips blanks and blank lines, and runs any nom parser, once. It sees at least the whole of
    /// this line, and may return a slice of it. `what` is for a failure that has no `context`.
    ///
    /// ```
    /// let mut text = "\n  #S.#\n".as_bytes();
    /// let mut input = maze_core::Input::new(&mut text);
    /// assert_eq!(input.parse("a row", nom::bytes::complete::is_a("#.SE"))?, b"#S.#");
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    #[inline]
    pub fn parse<'s, P>(&'s mut self, what: &str, mut parser: P) -> Result<P::Output>
    where
        P: Parser<&'s [u8], Error = Fault<'s>>,
    {
        if !self.has_more()? {
            return Err(self.refusal(what, None));
        }
        let text = self.window.text();
        let (rest, value) =
            parser.parse(&text[self.at..]).map_err(|error| self.refusal(what, Some(error)))?;
        self.at = text.len() - rest.len();
        Ok(value)
    }

    /// Takes a number in `range`. `what` names it in a message, as in `"the width"`.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        self.parse(what, number(range))
    }

    /// As [`Input::number`], for any [`Integer`] type, and with or without a sign.
    #[inline]
    pub fn integer<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        self.parse(what, integer(range))
    }

    /// Takes `row column`, both counted from 1, for a cell of a grid of this size.
    pub fn cell(&mut self, size: Size) -> Result<Cell> {
        let row = self.number("a row", 1..=size.height)?;
        Ok(Cell::new(row - 1, self.number("a column", 1..=size.width)? - 1))
    }

    /// Skips blanks and blank lines, and runs a rule that may go on for many lines. If it fails
    /// for lack of text it is run again on more, so it must end with something that it requires.
    #[inline]
    pub fn rule<T>(&mut self, mut rule: impl FnMut(&[u8]) -> Rule<'_, T>) -> Result<T> {
        self.has_more()?;
        loop {
            match rule(self.rest()) {
                Ok((rest, value)) => {
                    self.at = self.window.text().len() - rest.len();
                    return Ok(value);
                }
                Err(error) => self.may_try_again(error)?,
            }
            self.read_on()?;
        }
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
            self.at = self.window.text().len() - rest.len();
            if is_done {
                return;
            }
        }
    }

    /// The text in view that has not been taken.
    #[inline]
    pub(crate) fn rest(&self) -> &[u8] {
        &self.window.text()[self.at..]
    }

    /// Skips the blanks and blank lines that are in view.
    #[inline(always)]
    fn skip_spaces(&mut self) {
        if let Ok((rest, ())) = spaces(self.rest()) {
            self.at = self.window.text().len() - rest.len();
        }
    }

    /// Skips blanks and blank lines, reading as needed, and tells whether text follows.
    #[inline(always)]
    pub(crate) fn has_more(&mut self) -> Result<bool> {
        self.skip_spaces();
        Ok(self.at < self.window.text().len() || self.read_on()?)
    }
}
