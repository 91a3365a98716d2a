//! Runs nom parsers on the input, across blanks and blank lines, and words their failures.

use crate::{
    error::{Escaped, Position},
    text::{after_blanks, decimal, excerpt, line_end, token_end},
    window::{Refill, Window},
    Error, Parsed, Result, Source, LEAN,
};
use core::{fmt, ops::RangeInclusive};
use nom::{sequence::terminated, Parser};

/// A reader of tokens and lines that knows its place, and which case it is in.
///
/// ```
/// let mut text = "\u{feff} 12\r\n\r\n  x".as_bytes();
/// let mut input = maze_core::Input::new(&mut text);
/// assert_eq!(input.number("a size", 1..=99), Ok(12));
/// let error = input.number("a size", 1..=99).unwrap_err();
/// assert_eq!(error.to_string(), r#"3:3: error: expected a size, found "x""#);
/// ```
pub struct Input<'a> {
    pub(crate) window: Window<'a>,
    /// Counted from 1; 0 before the first case.
    pub(crate) case: usize,
    pub(crate) case_start: Position,
}

impl<'a> Input<'a> {
    /// Reads nothing yet.
    pub fn new(source: &'a mut dyn Source) -> Self {
        let window = Window::new(source);
        Self { case_start: window.position(), window, case: 0 }
    }

    /// Takes a number in `range`. `what` names it in a message, as in `"the width"`.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize> {
        self.reach(what)?;
        let parsed = terminated(decimal, token_end).parse(self.window.rest());
        match parsed {
            Ok((rest, number)) if range.contains(&number) => {
                self.window.advance(rest.len(), 0);
                Ok(number)
            }
            Ok((_, number)) => {
                let (found, least, most) = (self.found(), range.start(), range.end());
                Err(if number > *most {
                    self.error(format_args!("{what} is {found}, but the limit is {most}"))
                } else {
                    self.error(format_args!("{what} is {found}, but must be at least {least}"))
                })
            }
            Err(_) => Err(self.expected(what)),
        }
    }

    /// Skips blanks and blank lines, and takes what `parser` matches, within one line.
    #[inline]
    pub fn token<T>(&mut self, what: &str, parser: impl Fn(&[u8]) -> Parsed<T>) -> Result<T> {
        self.reach(what)?;
        let Ok((rest, token)) = parser(self.window.rest()) else {
            return Err(self.expected(what));
        };
        self.window.advance(rest.len(), 0);
        Ok(token)
    }

    /// Takes up to `most` lines while `line` matches them, each with its [`line_end`], and
    /// returns how many. This is the hot loop. It never reads, so it may stop early: go on with
    /// [`Input::token`], which also takes the untidy forms and words the errors.
    #[inline]
    pub fn lines(&mut self, most: usize, mut line: impl FnMut(&[u8]) -> Parsed<()>) -> usize {
        let mut total = 0;
        // The outer loop goes round again after indentation or a blank line.
        while total < most {
            self.skip_space();
            let (mut rest, mut taken) = (self.window.rest(), 0);
            while total + taken < most {
                let Ok((after, ())) = line(rest) else { break };
                (rest, taken) = (after, taken + 1);
            }
            let at_text = rest.first().is_none_or(u8::is_ascii_graphic);
            self.window.advance(rest.len(), taken);
            total += taken;
            if at_text || taken == 0 {
                break;
            }
        }
        total
    }

    /// Takes the end of this line, which must hold nothing more than blanks.
    pub fn end_line(&mut self) -> Result<()> {
        if let Ok((rest, _)) = line_end(self.window.rest()) {
            self.window.advance(rest.len(), 1);
            return Ok(());
        }
        self.skip_space();
        Err(self.expected("the end of the line"))
    }

    /// An error about the whole of the current case. It points at the case's first line.
    #[inline]
    pub fn case_error(&self, message: impl fmt::Display) -> Error {
        self.case_start.error(self.case, format_args!("{message}"))
    }

    /// Skips the blanks and blank lines that are in view.
    pub(crate) fn skip_space(&mut self) {
        loop {
            let rest = self.window.rest();
            let (left, lines) = match rest {
                [b'!'..=b'~', ..] => return,
                [b' ', after @ ..] => (after.len(), 0),
                _ => match line_end(rest) {
                    Ok((after, _)) => (after.len(), 1),
                    Err(_) => (after_blanks(rest).len(), 0),
                },
            };
            if left == rest.len() {
                return;
            }
            self.window.advance(left, lines);
        }
    }

    /// Skips blanks and blank lines, reading as needed, and tells whether text follows.
    pub(crate) fn has_more(&mut self) -> Result<bool> {
        loop {
            self.skip_space();
            if !self.window.rest().is_empty() {
                return Ok(true);
            }
            match self.window.refill()? {
                Refill::Lines => {}
                Refill::End => return Ok(false),
                Refill::LongLine => {
                    return Err(self.error(format_args!("this line passes the limit of 1 MiB")))
                }
            }
        }
    }

    /// Moves to the next text, which must exist.
    pub(crate) fn reach(&mut self, what: &str) -> Result<()> {
        if self.has_more()? {
            Ok(())
        } else {
            Err(self.error(format_args!("expected {what}, but the input ends")))
        }
    }

    #[inline]
    pub(crate) fn error(&self, message: fmt::Arguments) -> Error {
        self.window.position().error(self.case, message)
    }

    #[inline]
    pub(crate) fn expected(&self, what: &str) -> Error {
        let found = self.found();
        let hint = if found.0.contains(&0) { " (is it UTF-16 without its mark?)" } else { "" };
        self.error(format_args!("expected {what}, found \"{found}\"{hint}"))
    }

    #[inline]
    fn found(&self) -> Escaped<'_> {
        Escaped(if LEAN { &[] } else { excerpt(self.window.rest(), 30) })
    }
}
