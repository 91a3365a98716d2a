//! Runs nom parsers on a window of the input, and reads on when they need more.

use super::{
    window::{Beyond, Window},
    Reader, Reporter,
};
use crate::{
    grammar::{space::is_line_end, spaces, tokens::SIDE_LIMIT},
    Error, Fault, Parsed, Result, Rule, Size, Source,
};
use core::fmt::Display;
use nom::Parser;

/// The longest side of a grid, and how a message goes on after "but".
#[derive(Clone, Copy)]
struct SideLimit(usize, &'static str);

const ANY_METHOD: SideLimit = SideLimit(SIDE_LIMIT, "the limit is 10000");
/// A textbook method keeps many bytes for each cell.
const TEXTBOOK: SideLimit =
    SideLimit(2_000, "the textbook method's limit is 2000; use --method fast");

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
    reporter: Reporter,
    /// Counted from 1; 0 before the first case.
    pub(super) case: usize,
    side_limit: SideLimit,
}

impl<'a> Input<'a> {
    /// Reads nothing yet.
    pub fn new(source: &'a mut dyn Source) -> Self {
        let (reader, window, reporter) = (Reader::new(source), Window::new(), Reporter::new());
        Self { reader, window, at: 1, reporter, case: 0, side_limit: ANY_METHOD }
    }

    /// As [`Input::new`], but a grid with a side past 2,000 is left to `--method fast`.
    pub fn for_textbook(source: &'a mut dyn Source) -> Self {
        Self { side_limit: TEXTBOOK, ..Self::new(source) }
    }

    /// From here on, refuses a grid with a side past `limit`, before reading any of it. The
    /// message is "a side is 600, but ", and then `why`, such as "a picture's limit is 500".
    pub fn limit_sides(&mut self, limit: usize, why: &'static str) {
        self.side_limit = if limit < SIDE_LIMIT { SideLimit(limit, why) } else { ANY_METHOD };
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
        let fault = fault_of(error);
        match fault.at.is_empty() && self.window.beyond != Beyond::Nothing {
            true => Ok(()),
            false => Err(self.refusal("something else", fault)),
        }
    }

    /// Takes up to `most` lines while `line` matches them, each with its line end, and returns
    /// how many. It never reads and words no error, so it may stop early: go on with
    /// [`Input::rule`] or [`Input::token`].
    #[inline]
    pub fn lines(&mut self, most: usize, mut line: impl FnMut(&[u8]) -> Parsed<()>) -> usize {
        let mut taken = 0;
        // The outer loop goes round again after indentation or a blank line.
        while taken < most {
            self.skip_spaces();
            let (mut rest, before) = (self.rest(), taken);
            while taken < most {
                let Ok((after, ())) = line(rest) else { break };
                (rest, taken) = (after, taken + 1);
            }
            let at_text = rest.first().is_none_or(u8::is_ascii_graphic);
            self.at = self.window.text().len() - rest.len();
            if at_text || taken == before {
                break;
            }
        }
        taken
    }

    /// Starts a case at the next text, so that messages give its number, and
    /// [`Input::case_error`] its first line.
    #[inline]
    pub fn start_case(&mut self) -> Result<()> {
        self.case += 1;
        self.has_more()?;
        self.reporter.start_case(self.at);
        Ok(())
    }

    /// An error about the whole of the current case. It points at the case's first line.
    #[cold]
    pub fn case_error(&self, message: impl Display) -> Error {
        self.reporter.case_error(&self.window, self.case, message)
    }

    /// Refuses a grid that is too large, before any of it is read.
    #[inline]
    pub(crate) fn check_size(&self, size: Size) -> Result<()> {
        let side = size.width.max(size.height);
        let SideLimit(limit, why) = self.side_limit;
        if side <= limit {
            return Ok(());
        }
        Err(self.case_error(format_args!("a side is {side}, but {why}")))
    }

    /// The text in view that has not been taken.
    #[inline]
    pub(crate) fn rest(&self) -> &[u8] {
        &self.window.text()[self.at..]
    }

    /// An error that points at the start of `text`, which is an end of [`Input::rest`].
    #[cold]
    pub(crate) fn error_at(&self, text: &[u8], message: impl Display) -> Error {
        self.reporter.error(&self.window, self.case, text, message)
    }

    #[cold]
    pub(crate) fn refusal(&self, what: &str, fault: Fault) -> Error {
        self.reporter.refusal(&self.window, self.case, what, fault)
    }

    /// Warns of the text at the start of the current case.
    pub(super) fn warn_of_case(&mut self, message: &str) {
        self.reporter.warn_of_case(&self.window, &mut self.reader, message);
    }

    pub(super) fn warn_of_what_follows(&mut self, message: &str) {
        self.reporter.warn(&self.window, &mut self.reader, self.at, message);
    }

    pub(super) fn is_interactive(&self) -> bool {
        self.reader.is_interactive()
    }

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
            Err(error) => Err(self.refusal(what, fault_of(error))),
        }
    }

    /// Skips the blanks and blank lines that are in view.
    #[inline]
    pub(super) fn skip_spaces(&mut self) {
        if let Ok((rest, ())) = spaces(self.rest()) {
            self.at = self.window.text().len() - rest.len();
        }
    }

    /// Skips blanks and blank lines, reading as needed, and tells whether text follows.
    #[inline(always)]
    pub(super) fn has_more(&mut self) -> Result<bool> {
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
    pub(super) fn reach(&mut self, what: &str) -> Result<()> {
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
        self.reporter.pass(&self.window, dropped);
        self.at -= dropped;
        let more = self.window.refill(dropped, &mut self.reader)?;
        if !more && self.window.beyond == Beyond::LongLine {
            return Err(self.error_at(&[], "this line passes the limit of 1 MiB"));
        }
        Ok(more)
    }
}

/// A streaming parser that asks for more text has failed at the end of what it had.
#[inline]
pub(super) fn fault_of(error: nom::Err<Fault>) -> Fault {
    match error {
        nom::Err::Error(fault) | nom::Err::Failure(fault) => fault,
        nom::Err::Incomplete(_) => Fault::at(&[]),
    }
}
