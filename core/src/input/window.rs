//! A refillable view of the input that always ends at a line end, so that nom's complete
//! parsers never meet half a token.

use super::{decoder::Reader, limits, messages::LineCounter, Input};
use crate::{
    grammar::space::{is_line_end, CTRL_Z},
    Fault, Result, Rule, Source,
};
use alloc::{vec, vec::Vec};

/// Reads start small, so that a small input does not pay to clear a large buffer.
const FIRST_READ: usize = 1 << 12;
const LARGEST_READ: usize = 1 << 16;
const LINE_LIMIT: usize = 1 << 20;

/// What follows the lines in view.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Beyond {
    Unread,
    Nothing,
    LongLine,
}

pub(super) struct Window<'a> {
    pub reader: Reader<'a>,
    buffer: Vec<u8>,
    /// Just past the last line end that has been read.
    end: usize,
    filled: usize,
    read_size: usize,
    pub beyond: Beyond,
}

/// The lines in view, after the last byte of the line before them.
impl core::ops::Deref for Window<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.buffer[..self.end]
    }
}

impl<'a> Window<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self {
            reader: Reader::new(source),
            buffer: vec![b'\n'],
            end: 1,
            filled: 1,
            read_size: FIRST_READ,
            beyond: Beyond::Unread,
        }
    }

    /// Drops so many bytes from the start, and tells whether more lines came into view.
    fn refill(&mut self, dropped: usize) -> Result<bool> {
        self.buffer.copy_within(dropped..self.filled, 0);
        self.filled -= dropped;
        self.end -= dropped;
        let kept = self.end;
        // What is kept will be parsed again. Doubling it keeps the cost of that linear.
        let wanted = if kept > FIRST_READ { 2 * kept } else { kept + 1 };
        while self.end < wanted && self.beyond == Beyond::Unread {
            self.read()?;
        }
        Ok(self.end > kept)
    }

    fn read(&mut self) -> Result<()> {
        let fresh = self.filled;
        if self.buffer.len() < fresh + self.read_size / 2 {
            self.buffer.resize(fresh + self.read_size, 0);
        }
        let room = self.buffer.len().min(fresh + self.read_size);
        let count = self.reader.read(&mut self.buffer[fresh..room])?;
        self.filled += count;
        if count >= self.read_size / 4 {
            self.read_size = LARGEST_READ;
        }
        let has_line_end = |text: &[u8]| text.iter().any(|&byte| is_line_end(byte));
        let limit = self.end + LINE_LIMIT;
        if count == 0 {
            self.close();
        } else if self.filled > limit && !has_line_end(&self.buffer[fresh..=limit]) {
            self.beyond = Beyond::LongLine;
        } else if let Some(last) =
            self.buffer[fresh..self.filled].iter().rposition(|&byte| is_line_end(byte))
        {
            self.end = fresh + last + 1;
        }
        Ok(())
    }

    /// The last line loses its Ctrl-Z and gets a line end.
    fn close(&mut self) {
        self.beyond = Beyond::Nothing;
        self.filled -= usize::from(self.buffer[self.filled - 1] == CTRL_Z);
        if self.filled > self.end {
            self.buffer[self.filled] = b'\n';
            self.filled += 1;
            self.end = self.filled;
        }
    }
}

impl<'a> Input<'a> {
    /// Reads nothing yet.
    pub fn new(source: &'a mut dyn Source) -> Self {
        let (text, line_counter) = (Window::new(source), LineCounter::new());
        Self { at: text.len(), text, case: 0, line_counter, limits: limits::ANY_GRID }
    }

    /// As [`Input::new`], but a grid with a side past 2,000 is left to `--method fast`.
    pub fn for_textbook(source: &'a mut dyn Source) -> Self {
        Self { limits: limits::TEXTBOOK, ..Self::new(source) }
    }

    /// Skips blanks and blank lines, and runs a rule that may go on for many lines. If it fails
    /// for lack of text it is run again on more, so it must end with something that it requires.
    #[inline]
    pub fn rule<T>(&mut self, mut rule: impl FnMut(&[u8]) -> Rule<'_, T>) -> Result<T> {
        self.has_more()?;
        loop {
            match rule(self.rest()) {
                Ok((rest, value)) => {
                    self.at = self.text.len() - rest.len();
                    return Ok(value);
                }
                Err(error) => self.may_try_again(error)?,
            }
            self.read_on()?;
        }
    }

    /// Skips blanks and blank lines, reading as needed, and tells whether text follows.
    #[inline(always)]
    pub(crate) fn has_more(&mut self) -> Result<bool> {
        self.skip_spaces();
        Ok(self.at < self.text.len() || self.read_on()?)
    }

    /// Moves to the next text, which must exist.
    #[inline(always)]
    pub(super) fn reach(&mut self, what: &str) -> Result<()> {
        match self.has_more()? {
            true => Ok(()),
            false => Err(self.explain(what, Fault::at(&[]))),
        }
    }

    /// Skips blanks and blank lines, reading past those in view, and tells whether text follows.
    #[cold]
    fn read_on(&mut self) -> Result<bool> {
        loop {
            self.skip_spaces();
            let taken = &self.text[..self.at];
            let dropped = taken.iter().rposition(|&byte| is_line_end(byte)).unwrap_or(0);
            self.line_counter.pass(&self.text, dropped);
            self.at -= dropped;
            if !self.text.refill(dropped)? {
                return match self.text.beyond {
                    Beyond::LongLine => {
                        Err(self.error_at(&[], "this line passes the limit of 1 MiB"))
                    }
                    _ => Ok(false),
                };
            }
            self.skip_spaces();
            if !self.rest().is_empty() {
                return Ok(true);
            }
        }
    }

    /// Refuses the input, unless the rule only ran out of text and there may be more.
    #[cold]
    fn may_try_again(&self, error: nom::Err<Fault>) -> Result<()> {
        let fault = Fault::of(error);
        match fault.at.is_empty() && self.text.beyond != Beyond::Nothing {
            true => Ok(()),
            false => Err(self.explain("something else", fault)),
        }
    }
}
