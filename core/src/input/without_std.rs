//! A submission's side of [`Input`]: it reads everything at once, knows no title, and refuses
//! invalid input without a message. The `std` side has the documentation.

#![allow(missing_docs)]

use super::Input;
use crate::{grammar::CTRL_Z, Error, Result, Source};
use alloc::vec::Vec;

pub(super) struct Window<'a> {
    unread: Option<&'a mut dyn Source>,
    text: Vec<u8>,
}

impl<'a> Window<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self { unread: Some(source), text: Vec::new() }
    }

    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.text
    }
}

impl Input<'_> {
    #[cold]
    pub(super) fn read_on(&mut self) -> Result<bool> {
        let Some(source) = self.window.unread.take() else { return Ok(false) };
        let (text, mut chunk) = (&mut self.window.text, [0; 1 << 15]);
        while let count @ 1.. = source.read(&mut chunk)? {
            text.extend_from_slice(&chunk[..count]);
        }
        if let [kept @ .., CTRL_Z] = text.trim_ascii_end() {
            text.truncate(kept.len());
        }
        text.push(b'\n');
        self.at = if text.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        self.has_more()
    }

    pub(super) fn may_try_again(&self, _: nom::Err<()>) -> Result<()> {
        Err(Error::Invalid)
    }

    pub(super) fn refusal(&self, _: &str, _: Option<nom::Err<()>>) -> Error {
        Error::Invalid
    }

    pub fn case_error(&self, _: impl core::fmt::Display) -> Error {
        Error::Invalid
    }

    pub fn skip_title(&mut self) -> Result<()> {
        Ok(())
    }

    pub fn skip_name_if_title(&mut self, _: &[u8]) -> Result<bool> {
        Ok(false)
    }

    pub fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    pub fn has_ended(&mut self) -> Result<bool> {
        Ok(!self.has_more()?)
    }
}
