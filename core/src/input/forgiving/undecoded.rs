//! Without the `std` feature there is no decoder, and the bytes are the text.

use crate::{Diagnostic, Result, Source};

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

    fn warn(&mut self, warning: &Diagnostic) {
        self.source.warn(warning);
    }
}
