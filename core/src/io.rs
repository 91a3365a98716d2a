//! Where a solver's bytes come from, and where its answers go.

use crate::{grammar::Integer, Result};
use alloc::{fmt, string::ToString, vec::Vec};

/// The entry point of every solver.
pub type Solver = fn(&mut dyn Source, &mut dyn Sink) -> Result<()>;

/// A source of input. A byte slice is one.
pub trait Source {
    /// Puts some bytes at the start of `buffer` and returns how many: 0 only at the end.
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;

    /// Whether a person is typing, and so must not be kept waiting after the terminator.
    #[cfg(feature = "std")]
    fn is_interactive(&self) -> bool {
        false
    }

    /// Hears about text that was skipped.
    #[cfg(feature = "std")]
    fn warn(&mut self, _warning: &crate::Diagnostic) {}
}

/// Takes the answers, a whole case at a time. A `Vec<u8>` is one.
pub trait Sink {
    /// Takes all of `text`.
    fn write(&mut self, text: &[u8]) -> Result<()>;
}

impl dyn Sink + '_ {
    /// Lets `write!` and `writeln!` take a sink, as in `writeln!(sink, "Case {case}: {cost}")?`.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
        self.write(fmt::format(text).as_bytes())
    }
}

impl Source for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let (now, later) = self.split_at(buffer.len().min(self.len()));
        buffer[..now.len()].copy_from_slice(now);
        *self = later;
        Ok(now.len())
    }
}

impl Sink for Vec<u8> {
    fn write(&mut self, text: &[u8]) -> Result<()> {
        self.extend_from_slice(text);
        Ok(())
    }
}

/// The text of one answer, built without the cost of `core::fmt`.
#[derive(Default)]
pub struct Answer(Vec<u8>);

impl Answer {
    /// Appends text or bytes.
    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0.extend_from_slice(text.as_ref());
        self
    }

    /// Appends a number in decimal.
    #[inline]
    pub fn number(&mut self, number: usize) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.text([b'0' + (number % 10) as u8])
    }

    /// Appends a signed or 64-bit number in decimal.
    pub fn integer(&mut self, integer: impl Integer + ToString) -> &mut Self {
        self.text(integer.to_string())
    }

    /// Gives the text to `sink`, and starts afresh.
    pub fn send(&mut self, sink: &mut dyn Sink) -> Result<()> {
        let sent = sink.write(&self.0);
        self.0.clear();
        sent
    }
}
