//! A submission's side of [`Input`]: it reads everything at once, knows no title, and refuses
//! invalid input without a message. The `std` side has the documentation.

use super::Input;
use crate::{
    grammar::space::{skip, CTRL_Z},
    Error, Result, Rule, Source,
};

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self { text: alloc::vec![], unread: Some(source), at: 0, case: 0 }
    }

    pub fn for_textbook(source: &'a mut dyn Source) -> Self {
        Self::new(source)
    }

    fn read_all(&mut self, source: &mut dyn Source) -> Result<()> {
        let mut chunk = [0; 1 << 15];
        while let count @ 1.. = source.read(&mut chunk)? {
            self.text.extend(&chunk[..count]);
        }
        if let [kept @ .., CTRL_Z] = self.text.trim_ascii_end() {
            self.text.truncate(kept.len());
        }
        self.text.push(b'\n');
        self.at = if self.text.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        Ok(())
    }

    pub fn has_ended(&mut self) -> Result<bool> {
        self.unread.take().map_or(Ok(()), |source| self.read_all(source))?;
        self.at = self.text.len() - skip(&self.text[self.at..], true).len();
        Ok(self.at == self.text.len())
    }

    pub(super) fn reach(&mut self, _: &str) -> Result<()> {
        (!self.has_ended()?).then_some(()).ok_or(Error::Invalid)
    }

    pub fn rule<T>(&mut self, rule: impl FnMut(&[u8]) -> Rule<'_, T>) -> Result<T> {
        self.parse("", rule)
    }

    pub(super) fn refusal(&self, _: &str, _: nom::Err<()>) -> Error {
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
}
