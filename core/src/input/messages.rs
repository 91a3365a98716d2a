//! Words errors and warnings, and finds their line and column.
//!
//! No parser counts lines. They are counted in bulk as they leave the window, and those in view
//! only when there is something to report.

use super::{
    window::{Beyond, Window},
    Input,
};
use crate::{
    diagnostic::Escaped,
    grammar::{
        fault::Detail,
        space::{is_line_end, skip},
    },
    Diagnostic, Error, Fault, Source,
};
use alloc::{boxed::Box, format, string::String};
use core::fmt::Display;

/// What a message points at.
#[derive(Clone, Copy)]
pub(super) enum Place {
    CaseStart,
    /// A place in the window's text.
    InView(usize),
}

impl Input<'_> {
    /// An error about the whole of the current case. It points at the case's first line.
    #[cold]
    pub fn case_error(&self, message: impl Display) -> Error {
        self.error(Place::CaseStart, message)
    }

    /// An error that points at the start of `text`, which is an end of [`Input::rest`].
    #[cold]
    pub(crate) fn error_at(&self, text: &[u8], message: impl Display) -> Error {
        self.error(Place::InView(self.text.len() - text.len()), message)
    }

    fn error(&self, place: Place, message: impl Display) -> Error {
        let message = match self.case {
            0 => format!("{message}"),
            case => format!("case {case}: {message}"),
        };
        Error::Invalid(Box::new(self.diagnostic(place, "error", message)))
    }

    /// The error for a parser's failure.
    #[cold]
    pub(super) fn refusal(&self, what: &str, error: nom::Err<Fault>) -> Error {
        self.explain(what, Fault::of(error))
    }

    /// Says that `what` was expected, unless the fault knows better.
    pub(crate) fn explain(&self, what: &str, fault: Fault) -> Error {
        let (what, token) = (fault.expected.unwrap_or(what), excerpt(fault.at, 30));
        let found = Escaped(token);
        let message = match fault.detail {
            _ if fault.at.is_empty() && self.text.beyond == Beyond::Nothing => {
                format!("expected {what}, but the input ends")
            }
            Some(Detail::Above(most)) => format!("{what} is {found}, but the limit is {most}"),
            Some(Detail::Below(least)) => {
                format!("{what} is {found}, but must be at least {least}")
            }
            _ if token.is_empty() => format!("expected {what}, but found none"),
            Some(Detail::Hint(cause)) => format!("expected {what}, found \"{found}\" ({cause})"),
            None if token.contains(&0) => {
                format!("expected {what}, found \"{found}\" (is it UTF-16 without its mark?)")
            }
            None => format!("expected {what}, found \"{found}\""),
        };
        self.error_at(fault.at, message)
    }

    pub(super) fn warn(&mut self, place: Place, message: &str) {
        self.text.reader.warn(&self.diagnostic(place, "warning", message.into()));
    }

    fn diagnostic(&self, place: Place, severity: &'static str, message: String) -> Diagnostic {
        let Position { line, column } = match (place, self.line_counter.case_start) {
            (Place::InView(at), _) | (Place::CaseStart, CaseStart::InView(at)) => {
                self.line_counter.position(&self.text, at)
            }
            (Place::CaseStart, CaseStart::Passed(position)) => position,
        };
        Diagnostic { line, column, message, severity }
    }
}

#[derive(Clone, Copy)]
struct Position {
    line: usize,
    column: usize,
}

#[derive(Clone, Copy)]
enum CaseStart {
    /// A place in the window's text.
    InView(usize),
    Passed(Position),
}

pub(super) struct LineCounter {
    /// The number of the first line in view.
    line: usize,
    case_start: CaseStart,
}

impl LineCounter {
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
        self.line += line_ends(&window[uncounted..=dropped]);
    }

    /// The end of the input counts as its last line.
    fn position(&self, window: &Window, at: usize) -> Position {
        let before = &window[..at];
        let ended = at == window.len() && window.beyond == Beyond::Nothing;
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
    let goes_on = |rest: &[u8]| skip(rest, true).len() == rest.len();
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
