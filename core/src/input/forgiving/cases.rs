//! What stands around the cases: a title, a terminator, and any text after them.

use super::input::{fault_of, Input};
use crate::{
    grammar::{space::CTRL_Z, trimmed_line},
    Error, Result, Rule,
};
use alloc::vec::Vec;
use nom::bytes::complete::take;

const TITLE: &str = "skipped this line as a title";

impl Input<'_> {
    /// Starts a case with its header, or finishes the input: at its end, or where `header` takes
    /// a terminator and returns `None`. A title above the first case is skipped.
    #[inline]
    pub fn next_case<T>(
        &mut self,
        mut header: impl FnMut(&[u8]) -> Rule<'_, Option<T>>,
    ) -> Result<Option<T>> {
        if self.case == 0 {
            self.has_more()?;
            // A header may start with a letter too.
            let text = self.rest();
            if header(text).is_err_and(|error| fault_of(error).at.len() == text.len()) {
                self.skip_title()?;
            }
        } else if self.has_no_next_case()? {
            return Ok(None);
        }
        self.start_case()?;
        match self.rule(header)? {
            None => self.finish().map(|()| None),
            case => Ok(case),
        }
    }

    /// Starts a case with the line that names it, or finishes the input at `END` or at its end.
    pub fn name_or_end(&mut self, name: &mut Vec<u8>) -> Result<bool> {
        let mut may_be_title = self.case == 0;
        if !may_be_title && self.has_no_next_case()? {
            return Ok(false);
        }
        loop {
            self.start_case()?;
            name.clear();
            name.extend_from_slice(self.parse("a name or END", trimmed_line)?);
            if name == b"END" {
                return self.finish().map(|()| false);
            }
            let word = name.strip_suffix(&[CTRL_Z]).unwrap_or(name);
            if word.trim_ascii_end().eq_ignore_ascii_case(b"END") && self.has_ended()? {
                return Ok(false);
            }
            // A title looks like a name, but a name is followed by a number.
            may_be_title = may_be_title && starts_with_letter(name) && self.has_more()?;
            if !(may_be_title && starts_with_letter(self.rest())) {
                return Ok(true);
            }
            self.warn_of_case(TITLE);
            (self.case, may_be_title) = (0, false);
        }
    }

    /// Before an input that opens with a number: skips a line that starts with a letter, such as
    /// `Sample Input`, with a warning.
    pub fn skip_title(&mut self) -> Result<()> {
        if self.has_more()? && starts_with_letter(self.rest()) {
            self.warn_of_what_follows(TITLE);
            self.parse_here("a title", trimmed_line)?;
        }
        self.reach("a number")
    }

    /// Warns of any text after the last case. At a terminal it reads nothing more.
    pub fn finish(&mut self) -> Result<()> {
        self.skip_spaces();
        match if self.is_interactive() { Ok(self.rest().is_empty()) } else { self.has_ended() } {
            Ok(true) => {}
            Err(Error::Io) => return Err(Error::Io),
            _ => self.warn_of_what_follows("ignored the text after the last case"),
        }
        Ok(())
    }

    /// A fault that shows while looking belongs to the next case, not to the one just answered.
    #[inline]
    fn has_no_next_case(&mut self) -> Result<bool> {
        self.case += 1;
        let ended = self.has_ended();
        self.case -= 1;
        ended
    }

    /// Whether nothing is left but blank lines and perhaps a Ctrl-Z.
    fn has_ended(&mut self) -> Result<bool> {
        if self.has_more()? && self.rest()[0] == CTRL_Z {
            let misplaced = self.error_at(self.rest(), "text follows this Ctrl-Z");
            self.parse_here("a Ctrl-Z", take(1usize))?;
            if self.has_more()? {
                return Err(misplaced);
            }
        }
        Ok(self.rest().is_empty())
    }
}

/// Any character outside ASCII counts as a letter.
fn starts_with_letter(text: &[u8]) -> bool {
    text.first().is_some_and(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
}
