//! The `Input` of a textbook submission: all the text at once, as a judge sends it. Anything
//! else may be refused. Its methods mean what the forgiving `Input`'s do.

#![allow(missing_docs)]

use crate::{
    grammar::{space::CTRL_Z, spaces, trimmed_line},
    Error, Fault, Parsed, Result, Rule, Source,
};
use alloc::vec::Vec;
use core::{fmt::Display, marker::PhantomData};
use nom::Parser;

pub struct Input<'a> {
    text: Vec<u8>,
    at: usize,
    source: PhantomData<&'a ()>,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        let (mut text, mut chunk) = (Vec::new(), [0; 4096]);
        loop {
            match source.read(&mut chunk) {
                Ok(0) => break,
                Ok(count) => text.extend_from_slice(&chunk[..count]),
                // With no text, the first rule fails.
                Err(_) => break text.clear(),
            }
        }
        // Line ends, blanks and a Ctrl-Z close the text.
        while matches!(text[..], [.., b'\n' | b'\r' | b' ' | b'\t' | CTRL_Z]) {
            text.pop();
        }
        text.push(b'\n');
        if text.starts_with("\u{feff}".as_bytes()) {
            text.drain(..3);
        }
        Self { text, at: 0, source: PhantomData }
    }

    pub fn for_textbook(source: &'a mut dyn Source) -> Self {
        Self::new(source)
    }

    pub fn limit_sides(&mut self, _: usize, _: &'static str) {}

    pub fn parse<'s, P>(&'s mut self, what: &str, parser: P) -> Result<P::Output>
    where
        P: Parser<&'s [u8], Error = Fault<'s>>,
    {
        self.parse_here("", spaces)?;
        self.parse_here(what, parser)
    }

    pub(super) fn parse_here<'s, P>(&'s mut self, _: &str, mut parser: P) -> Result<P::Output>
    where
        P: Parser<&'s [u8], Error = Fault<'s>>,
    {
        let (rest, value) =
            parser.parse(&self.text[self.at..]).map_err(|_| Error::unexplained())?;
        self.at = self.text.len() - rest.len();
        Ok(value)
    }

    pub fn rule<T>(&mut self, rule: impl FnMut(&[u8]) -> Rule<'_, T>) -> Result<T> {
        self.parse("", rule)
    }

    pub fn lines(&mut self, _: usize, _: impl FnMut(&[u8]) -> Parsed<()>) -> usize {
        0
    }

    pub fn next_case<T>(
        &mut self,
        header: impl FnMut(&[u8]) -> Rule<'_, Option<T>>,
    ) -> Result<Option<T>> {
        if self.has_ended() {
            return Ok(None);
        }
        self.rule(header)
    }

    pub fn name_or_end(&mut self, name: &mut Vec<u8>) -> Result<bool> {
        if self.has_ended() {
            return Ok(false);
        }
        *name = self.parse("", trimmed_line)?.to_vec();
        Ok(name != b"END")
    }

    /// An empty input has not ended: it is invalid.
    fn has_ended(&self) -> bool {
        self.at > 0 && self.at + 1 >= self.text.len()
    }

    pub fn skip_title(&mut self) -> Result<()> {
        Ok(())
    }

    pub fn start_case(&mut self) -> Result<()> {
        Ok(())
    }

    pub fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    pub fn case_error(&self, _: impl Display) -> Error {
        Error::unexplained()
    }
}
