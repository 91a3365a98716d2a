//! A refillable view of the input that always ends at a line end, so that nom's complete
//! parsers never meet half a token.

use crate::{
    encoding::Decoder,
    error::Position,
    text::{is_line_end, starts_character, CTRL_Z},
    Result, Source, LEAN,
};
use alloc::vec::Vec;

/// Reads start small, so that a small input does not pay to clear a large buffer.
const FIRST_READ: usize = 1 << 12;
const LARGEST_READ: usize = 1 << 16;
const LINE_LIMIT: usize = 1 << 20;

pub(crate) enum Refill {
    Lines,
    End,
    LongLine,
}

/// Keeps `line_start <= at <= end <= filled`.
pub(crate) struct Window<'a> {
    pub decoder: Decoder<'a>,
    buffer: Vec<u8>,
    line_start: usize,
    at: usize,
    /// Just past the last line end that has been read.
    end: usize,
    filled: usize,
    read_size: usize,
    exhausted: bool,
    line: usize,
}

impl<'a> Window<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self {
            decoder: Decoder::new(source),
            buffer: Vec::new(),
            line_start: 0,
            at: 0,
            end: 0,
            filled: 0,
            read_size: FIRST_READ,
            exhausted: false,
            line: 1,
        }
    }

    #[inline]
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// Moves on until `left` bytes are left, which is the start of a line unless `lines` is 0.
    #[inline]
    pub fn advance(&mut self, left: usize, lines: usize) {
        self.at = self.end - left;
        if lines > 0 {
            self.line += lines;
            self.line_start = self.at;
        }
    }

    /// The place of the next byte or, once the input has ended, its last line.
    pub fn position(&self) -> Position {
        if LEAN {
            return Position { line: 0, column: 0 };
        }
        let ended = self.exhausted && self.filled == 0 && self.line > 1;
        let before = self.buffer[self.line_start..self.at].iter();
        let column = 1 + before.filter(|&&byte| starts_character(byte)).count();
        Position { line: self.line - usize::from(ended), column }
    }

    /// Replaces the lines in view, which must all have been taken, with the next ones.
    #[cold]
    pub fn refill(&mut self) -> Result<Refill> {
        let ended_with_cr = self.end > 0 && self.buffer[self.end - 1] == b'\r';
        self.buffer.copy_within(self.end..self.filled, 0);
        self.filled -= self.end;
        (self.line_start, self.at, self.end) = (0, 0, 0);
        while self.end == 0 {
            if self.exhausted {
                return Ok(Refill::End);
            }
            let fresh = self.read()?;
            let text = &self.buffer[fresh..self.filled];
            // Only the first line can be longer than one read.
            if self.filled > LINE_LIMIT {
                let allowed = &text[..LINE_LIMIT + 1 - fresh];
                if !allowed.iter().any(|&byte| is_line_end(byte)) {
                    return Ok(Refill::LongLine);
                }
            }
            if let Some(last) = text.iter().rposition(|&byte| is_line_end(byte)) {
                self.end = fresh + last + 1;
            }
        }
        self.at = match self.rest() {
            [b'\n', ..] if ended_with_cr => 1,
            [0xef, 0xbb, 0xbf, ..] if self.line == 1 => 3,
            _ => 0,
        };
        self.line_start = self.at;
        Ok(Refill::Lines)
    }

    /// Reads once, and returns where the new bytes start. The last line gets a line end.
    fn read(&mut self) -> Result<usize> {
        if self.buffer.len() < self.filled + self.read_size / 2 {
            self.buffer.resize(self.filled + self.read_size, 0);
        }
        let room = self.buffer.len().min(self.filled + self.read_size);
        let count = self.decoder.read(&mut self.buffer[self.filled..room])?;
        if count >= self.read_size / 4 {
            self.read_size = LARGEST_READ;
        }
        let mut fresh = self.filled;
        self.filled += count;
        if count == 0 {
            self.exhausted = true;
            fresh -= usize::from(self.buffer[..fresh].last() == Some(&CTRL_Z));
            self.buffer[fresh] = b'\n';
            self.filled = fresh + usize::from(fresh > 0);
        }
        Ok(fresh)
    }
}
