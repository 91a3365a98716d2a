//! In a submission, invalid input is refused without a place or a message.

use super::window::Window;
use crate::{Error, Fault, Source};
use core::fmt::Display;

pub(super) struct Reporter;

impl Reporter {
    pub fn new() -> Self {
        Self
    }

    pub fn start_case(&mut self, _: usize) {}

    pub fn pass(&mut self, _: &Window, _: usize) {}

    pub fn case_error(&self, _: &Window, _: usize, _: impl Display) -> Error {
        Error::unexplained()
    }

    pub fn error(&self, _: &Window, _: usize, _: &[u8], _: impl Display) -> Error {
        Error::unexplained()
    }

    pub fn refusal(&self, _: &Window, _: usize, _: &str, _: Fault) -> Error {
        Error::unexplained()
    }

    pub fn warn(&self, _: &Window, _: &mut impl Source, _: usize, _: &str) {}

    pub fn warn_of_case(&self, _: &Window, _: &mut impl Source, _: &str) {}
}
