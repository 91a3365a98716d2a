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
        let mut count = 0;
        while !self.started {
            let more = self.source.read(&mut buffer[count..UTF8_MARK.len()])?;
            count += more;
            self.started = more == 0 || count == UTF8_MARK.len();
            if self.started && buffer[..count] != *UTF8_MARK {
                return Ok(count);
            }
        }
        self.source.read(buffer)
    }

    fn is_interactive(&self) -> bool {
        self.source.is_interactive()
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.source.warn(warning);
    }
}
