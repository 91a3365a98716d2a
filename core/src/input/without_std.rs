//! What a submission has in the place of `messages` and `decoder`: invalid input is refused without
//! a place or a message, and the bytes are the text.

use super::{window::Window, Input, Place};
use crate::{Diagnostic, Error, Fault, Result, Source};
use alloc::{boxed::Box, string::String};
use core::fmt::Display;

fn unexplained() -> Error {
    let message = String::new();
    Error::Invalid(Box::new(Diagnostic { line: 0, column: 0, message, severity: "error" }))
}

impl Input<'_> {
    pub(super) fn error(&self, _: Place, _: impl Display) -> Error {
        unexplained()
    }

    pub(super) fn refusal(&self, _: &str, _: Fault) -> Error {
        unexplained()
    }

    pub(super) fn warn(&mut self, _: Place, _: &str) {}
}

pub(super) struct LineCounter;

impl LineCounter {
    pub fn new() -> Self {
        Self
    }

    pub fn start_case(&mut self, _: usize) {}

    pub fn pass(&mut self, _: &Window, _: usize) {}
}

/// Left in, it would be echoed as part of a name.
const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) struct Reader<'a> {
    source: &'a mut dyn Source,
    started: bool,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self { source, started: false }
    }
}

impl Source for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        if core::mem::replace(&mut self.started, true) {
            return self.source.read(buffer);
        }
        let mut count = 0;
        while UTF8_MARK.starts_with(&buffer[..count]) {
            match self.source.read(&mut buffer[count..])? {
                0 => break,
                more => count += more,
            }
        }
        let mark = if buffer[..count].starts_with(UTF8_MARK) { UTF8_MARK.len() } else { 0 };
        buffer.copy_within(mark..count, 0);
        Ok(count - mark)
    }

    fn is_interactive(&self) -> bool {
        self.source.is_interactive()
    }
}
