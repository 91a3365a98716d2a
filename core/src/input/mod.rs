//! [`Input`], which runs nom parsers on a window of the input, and reads on when they need more.

mod cases;
#[cfg(feature = "std")]
mod decoder;
#[cfg(feature = "std")]
pub(crate) mod messages;
mod window;
#[cfg(not(feature = "std"))]
mod without_std;

pub use cases::Order;
#[cfg(feature = "std")]
pub use decoder::clean_text;

use crate::{
    grammar::{integer, number, space::is_line_end, spaces, tokens::SIDE_LIMIT, Integer},
    Cell, Error, Fault, Result, Rule, Size, Source,
};
use core::{fmt::Display, ops::RangeInclusive};
use nom::Parser;
use window::{Beyond, Window};
#[cfg(not(feature = "std"))]
use without_std::{LineCounter, Reader};
#[cfg(feature = "std")]
use {decoder::Reader, messages::LineCounter};

/// A limit on a grid, and how a message goes on after "but".
#[derive(Clone, Copy)]
struct Limit {
    most: usize,
    why: &'static str,
}

const ANY_SIDE: Limit = Limit { most: SIDE_LIMIT, why: "the limit is 10000" };
/// A textbook method keeps many bytes for each cell.
const TEXTBOOK_SIDE: Limit =
    Limit { most: 2_000, why: "the textbook method's limit is 2000; use --method fast" };

/// What a message points at.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "std"), allow(dead_code))]
enum Place {
    CaseStart,
    /// A place in the window's text.
    InView(usize),
}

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
    reader: Reader<'a>,
    window: Window,
    /// The place of the next byte in the window's text.
    at: usize,
    line_counter: LineCounter,
    /// Counted from 1; 0 before the first case.
    case: usize,
    side_limit: Limit,
    cell_limit: Option<Limit>,
}

impl<'a> Input<'a> {
    /// Reads nothing yet.
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self {
            reader: Reader::new(source),
            window: Window::new(),
            at: 1,
            line_counter: LineCounter::new(),
            case: 0,
            side_limit: ANY_SIDE,
            cell_limit: None,
        }
    }

    /// As [`Input::new`], but a grid with a side past 2,000 is left to `--method fast`.
    pub fn for_textbook(source: &'a mut dyn Source) -> Self {
        Self { side_limit: TEXTBOOK_SIDE, ..Self::new(source) }
    }

    /// From here on, refuses a grid of more than `most` cells, before reading any of it. The message
    /// is "the grid has 900 cells, but ", and then `why`, such as "a picture's limit is 400".
    pub fn limit_cells(&mut self, most: usize, why: &'static str) {
        self.cell_limit = Some(Limit { most, why });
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
    pub fn parse<'s, P>(&'s mut self, what: &str, parser: P) -> Result<P::Output>
    where
        P: Parser<&'s [u8], Error = Fault<'s>>,
    {
        self.reach(what)?;
        self.parse_here(what, parser)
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

    /// Refuses the input, unless the rule only ran out of text and there may be more.
    #[cold]
    fn may_try_again(&self, error: nom::Err<Fault>) -> Result<()> {
        let fault = Fault::of(error);
        match fault.at.is_empty() && self.window.beyond != Beyond::Nothing {
            true => Ok(()),
            false => Err(self.refusal("something else", fault)),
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

    /// An error about the whole of the current case. It points at the case's first line.
    #[cold]
    pub fn case_error(&self, message: impl Display) -> Error {
        self.error(Place::CaseStart, message)
    }

    /// Refuses a grid that is too large, before any of it is read.
    #[inline]
    pub(crate) fn check_size(&self, size: Size) -> Result<()> {
        let (side, Limit { most, why }) = (size.width.max(size.height), self.side_limit);
        if side > most {
            return Err(self.case_error(format_args!("a side is {side}, but {why}")));
        }
        let cells = size.width * size.height;
        match self.cell_limit {
            Some(Limit { most, why }) if cells > most => {
                Err(self.case_error(format_args!("the grid has {cells} cells, but {why}")))
            }
            _ => Ok(()),
        }
    }

    /// The text in view that has not been taken.
    #[inline]
    pub(crate) fn rest(&self) -> &[u8] {
        &self.window.text()[self.at..]
    }

    /// An error that points at the start of `text`, which is an end of [`Input::rest`].
    #[cold]
    pub(crate) fn error_at(&self, text: &[u8], message: impl Display) -> Error {
        self.error(Place::InView(self.window.text().len() - text.len()), message)
    }

    /// As [`Input::parse`], but it skips nothing.
    #[inline]
    pub(crate) fn parse_here<'s, P>(&'s mut self, what: &str, mut parser: P) -> Result<P::Output>
    where
        P: Parser<&'s [u8], Error = Fault<'s>>,
    {
        let text = self.window.text();
        match parser.parse(&text[self.at..]) {
            Ok((rest, value)) => {
                self.at = text.len() - rest.len();
                Ok(value)
            }
            Err(error) => Err(self.refusal(what, Fault::of(error))),
        }
    }

    /// Skips the blanks and blank lines that are in view.
    #[inline]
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

    #[cold]
    fn read_on(&mut self) -> Result<bool> {
        self.skip_spaces();
        while self.refill()? {
            self.skip_spaces();
            if !self.rest().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the next text, which must exist.
    #[inline]
    fn reach(&mut self, what: &str) -> Result<()> {
        match self.has_more()? {
            true => Ok(()),
            false => Err(self.refusal(what, Fault::at(&[]))),
        }
    }

    /// Drops the lines before this one, and tells whether more came into view.
    #[cold]
    fn refill(&mut self) -> Result<bool> {
        let taken = &self.window.text()[..self.at];
        let dropped = taken.iter().rposition(|&byte| is_line_end(byte)).unwrap_or(0);
        self.line_counter.pass(&self.window, dropped);
        self.at -= dropped;
        let more = self.window.refill(dropped, &mut self.reader)?;
        if !more && self.window.beyond == Beyond::LongLine {
            return Err(self.error_at(&[], "this line passes the limit of 1 MiB"));
        }
        Ok(more)
    }
}
