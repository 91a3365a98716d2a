//! Turns UTF-16 with a byte-order mark into UTF-8, and passes anything else through.

use crate::{text::CTRL_Z, Result, Source, LEAN};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Plain,
    LittleEndian,
    BigEndian,
}

pub(crate) struct Decoder<'a> {
    pub source: &'a mut dyn Source,
    encoding: Encoding,
    /// Bytes that wait for the rest of their character.
    waiting: Vec<u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self { source, encoding: Encoding::Unknown, waiting: Vec::new() }
    }

    /// As [`Source::read`], for a buffer of 32 bytes or more.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        if LEAN || self.encoding == Encoding::Plain {
            return self.source.read(buffer);
        }
        loop {
            // Two bytes of UTF-16 can become three of UTF-8.
            let half = buffer.len() / 2;
            let count = self.source.read(&mut buffer[..half])?;
            self.waiting.extend_from_slice(&buffer[..count]);
            if self.encoding == Encoding::Unknown {
                self.encoding = match self.waiting[..] {
                    [0xff | 0xfe] if count > 0 => continue,
                    [0xff, 0xfe, ..] => Encoding::LittleEndian,
                    [0xfe, 0xff, ..] => Encoding::BigEndian,
                    _ => {
                        self.encoding = Encoding::Plain;
                        return self.waiting.as_slice().read(buffer);
                    }
                };
            }
            let written = self.decode(buffer, count == 0);
            if written > 0 || count == 0 {
                return Ok(written);
            }
        }
    }

    fn decode(&mut self, buffer: &mut [u8], at_end: bool) -> usize {
        let big_endian = self.encoding == Encoding::BigEndian;
        let unit = |pair: &[u8]| {
            let unit = u16::from_le_bytes([pair[0], pair[1]]);
            if big_endian {
                unit.swap_bytes()
            } else {
                unit
            }
        };
        let mut whole = self.waiting.len() & !1;
        let opens_a_pair = whole > 0 && unit(&self.waiting[whole - 2..]) >> 10 == 0xd800 >> 10;
        if opens_a_pair && !at_end {
            whole -= 2;
        }
        let mut written = 0;
        for character in char::decode_utf16(self.waiting[..whole].chunks(2).map(unit)) {
            written += character.unwrap_or('\u{fffd}').encode_utf8(&mut buffer[written..]).len();
        }
        self.waiting.drain(..whole);
        // Half a unit is damage, unless it is the one-byte Ctrl-Z that DOS tools append.
        if at_end && self.waiting.pop().is_some_and(|byte| byte != CTRL_Z) {
            written += '\u{fffd}'.encode_utf8(&mut buffer[written..]).len();
        }
        written
    }
}
