//! What people's files have around the cases: a title above them, and a Ctrl-Z or text after them.

use super::{messages::Place, Input};
use crate::{
    grammar::{trimmed_line, CTRL_Z},
    Error, Fault, Result, Rule, Source,
};
use nom::bytes::complete::take;

const TITLE: &str = "skipped this line as a title";

impl Input<'_> {
    /// Before an input that opens with a number: skips a line that starts with a letter, such as
    /// `Sample Input`, with a warning.
    pub fn skip_title(&mut self) -> Result<()> {
        if self.has_more()? && starts_with_letter(self.rest()) {
            self.warn(Place::InView(self.at), TITLE);
            self.parse("a title", trimmed_line)?;
        }
        self.reach("a number")
    }

    /// A header may start with a letter too, so a title is a line that it cannot even start on.
    pub(super) fn skip_title_above<T>(
        &mut self,
        mut header: impl FnMut(&[u8]) -> Rule<'_, T>,
    ) -> Result<()> {
        self.has_more()?;
        let text = self.rest();
        if header(text).is_err_and(|error| Fault::of(error).at.len() == text.len()) {
            self.skip_title()?;
        }
        Ok(())
    }

    /// Where a case opens with a name, a title looks like one. If the first case's `name` and the
    /// text after it both start with a letter, this skips it with a warning: start the case again.
    #[inline]
    pub fn skip_name_if_title(&mut self, name: &[u8]) -> Result<bool> {
        let may_be_title = self.case == 1 && starts_with_letter(name);
        let is_title = may_be_title && self.has_more()? && starts_with_letter(self.rest());
        if is_title {
            self.warn(Place::CaseStart, TITLE);
            self.case = 0;
        }
        Ok(is_title)
    }

    /// Warns of any text after the last case. At a terminal it reads nothing more.
    pub fn finish(&mut self) -> Result<()> {
        self.skip_spaces();
        let is_typed = self.text.reader.is_interactive();
        let ended = if is_typed { Ok(self.rest().is_empty()) } else { self.has_ended() };
        match ended {
            Ok(true) => {}
            Err(Error::Io) => return Err(Error::Io),
            _ => self.warn(Place::InView(self.at), "ignored the text after the last case"),
        }
        Ok(())
    }

    /// Whether nothing is left but blank lines and perhaps a Ctrl-Z.
    pub fn has_ended(&mut self) -> Result<bool> {
        if self.has_more()? && self.rest()[0] == CTRL_Z {
            let misplaced = self.error_at(self.rest(), "text follows this Ctrl-Z");
            self.parse("a Ctrl-Z", take(1usize))?;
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
