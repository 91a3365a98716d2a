//! Words errors and warnings, and finds their line and column.
//!
//! No parser counts lines. They are counted in bulk as they leave the window, and those in view
//! only when there is something to report.

use super::window::{Beyond, Window};
use crate::{
    error::Escaped,
    grammar::{
        fault::Detail,
        numbers::digits,
        space::{blank, is_line_end},
    },
    Diagnostic, Error, Fault, Source,
};
use alloc::{boxed::Box, format, string::String};
use core::fmt::Display;

#[derive(Clone, Copy)]
struct Position {
    line: usize,
    column: usize,
}

impl Position {
    /// `case` is 0 outside any case.
    fn error(self, case: usize, message: impl Display) -> Error {
        let message = match case {
            0 => format!("{message}"),
            _ => format!("case {case}: {message}"),
        };
        Error::Invalid(Box::new(self.diagnostic("error", message)))
    }

    fn diagnostic(self, severity: &'static str, message: String) -> Diagnostic {
        Diagnostic { line: self.line, column: self.column, message, severity }
    }
}

#[derive(Clone, Copy)]
enum CaseStart {
    /// A place in the window's text.
    InView(usize),
    Passed(Position),
}

pub(super) struct Reporter {
    /// The number of the first line in view.
    line: usize,
    case_start: CaseStart,
}

impl Reporter {
    pub fn new() -> Self {
        Self { line: 1, case_start: CaseStart::Passed(Position { line: 1, column: 1 }) }
    }

    #[inline]
    pub fn start_case(&mut self, at: usize) {
        self.case_start = CaseStart::InView(at);
    }

    /// Takes note of the bytes that the window is about to drop.
    pub fn pass(&mut self, window: &Window, dropped: usize) {
        let mut uncounted = 0;
        match self.case_start {
            CaseStart::InView(at) if at > dropped => self.start_case(at - dropped),
            CaseStart::InView(at) => {
                let position = self.position(window, at);
                self.case_start = CaseStart::Passed(position);
                (self.line, uncounted) = (position.line, at - 1);
            }
            CaseStart::Passed(_) => {}
        }
        self.line += line_ends(&window.text()[uncounted..=dropped]);
    }

    pub fn case_error(&self, window: &Window, case: usize, message: impl Display) -> Error {
        self.case_position(window).error(case, message)
    }

    pub fn error(&self, window: &Window, case: usize, text: &[u8], message: impl Display) -> Error {
        self.position(window, window.text().len() - text.len()).error(case, message)
    }

    pub fn refusal(&self, window: &Window, case: usize, what: &str, fault: Fault) -> Error {
        let (what, token) = (fault.expected.unwrap_or(what), excerpt(fault.at, 30));
        let found = Escaped(token);
        let message = match fault.detail {
            _ if fault.at.is_empty() && window.beyond == Beyond::Nothing => {
                format!("expected {what}, but the input ends")
            }
            Some(Detail::Range(least, most)) => match digits(fault.at) {
                Ok((_, number)) if number > most => {
                    format!("{what} is {found}, but the limit is {most}")
                }
                _ => format!("{what} is {found}, but must be at least {least}"),
            },
            _ if token.is_empty() => format!("expected {what}, but found none"),
            Some(Detail::Hint(cause)) => format!("expected {what}, found \"{found}\" ({cause})"),
            None if token.contains(&0) => {
                format!("expected {what}, found \"{found}\" (is it UTF-16 without its mark?)")
            }
            None => format!("expected {what}, found \"{found}\""),
        };
        self.error(window, case, fault.at, message)
    }

    pub fn warn(&self, window: &Window, source: &mut impl Source, at: usize, message: &str) {
        source.warn(&self.position(window, at).diagnostic("warning", message.into()));
    }

    pub fn warn_of_case(&self, window: &Window, source: &mut impl Source, message: &str) {
        source.warn(&self.case_position(window).diagnostic("warning", message.into()));
    }

    fn case_position(&self, window: &Window) -> Position {
        match self.case_start {
            CaseStart::InView(at) => self.position(window, at),
            CaseStart::Passed(position) => position,
        }
    }

    /// The end of the input counts as its last line.
    fn position(&self, window: &Window, at: usize) -> Position {
        let before = &window.text()[..at];
        let ended = at == window.text().len() && window.beyond == Beyond::Nothing;
        let line = (self.line + line_ends(before) - usize::from(ended)).max(1);
        let on_this_line = before.iter().rev().take_while(|&&byte| !is_line_end(byte));
        Position { line, column: 1 + on_this_line.filter(|&&byte| starts_character(byte)).count() }
    }
}

/// The line ends after the first byte, which is there to tell the LF of a CRLF from a lone one.
fn line_ends(text: &[u8]) -> usize {
    // A chunk's count fits in a byte, so the compiler takes sixteen bytes at a time.
    const CHUNK: usize = 224;
    let ends_line = |(&before, &byte): (&u8, &u8)| {
        u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'))
    };
    let count = |(before, bytes): (&[u8], &[u8])| {
        usize::from(before.iter().zip(bytes).map(ends_line).fold(0, u8::wrapping_add))
    };
    text.chunks(CHUNK).zip(text[1..].chunks(CHUNK)).map(count).sum()
}

/// The start of the token here, up to `most` characters.
pub(crate) fn excerpt(text: &[u8], most: usize) -> &[u8] {
    let (mut length, mut characters) = (0, 0);
    let goes_on = |rest: &[u8]| !is_line_end(rest[0]) && blank(rest).is_err();
    while length < text.len().min(4 * most) && goes_on(&text[length..]) {
        characters += usize::from(length == 0 || starts_character(text[length]));
        if characters > most {
            break;
        }
        length += 1;
    }
    &text[..length]
}

/// False for the later bytes of a UTF-8 sequence.
fn starts_character(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}
