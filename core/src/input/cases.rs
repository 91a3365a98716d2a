//! What stands around the cases: a title, a count or a terminator, and any text after them.

use super::{Input, Place};
use crate::{
    grammar::{height_and_width, trimmed_line, two_zeros, width_and_height, CTRL_Z},
    Error, Fault, Result, Rule, Size, Source,
};
use nom::{branch::alt, bytes::complete::take, Parser};

const TITLE: &str = "skipped this line as a title";

/// Which side a grid's size line gives first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// `width height`
    WidthFirst,
    /// `rows columns`
    HeightFirst,
}

fn size(order: Order, text: &[u8]) -> Rule<'_, Size> {
    match order {
        Order::WidthFirst => width_and_height(text),
        Order::HeightFirst => height_and_width(text),
    }
}

impl Input<'_> {
    /// Starts an input of just one case with its header, such as [`height_and_width`]. A title
    /// above it is skipped. Call [`Input::finish`] after the case.
    #[inline]
    pub fn only_case<T>(&mut self, mut header: impl FnMut(&[u8]) -> Rule<'_, T>) -> Result<T> {
        if self.case == 0 {
            self.has_more()?;
            // A header may start with a letter too.
            let text = self.rest();
            if header(text).is_err_and(|error| Fault::of(error).at.len() == text.len()) {
                self.skip_title()?;
            }
        }
        self.start_case()?;
        self.rule(header)
    }

    /// Starts a case with its header, or finishes the input: at its end, or where `header` takes
    /// a terminator and returns `None`. A title above the first case is skipped.
    #[inline]
    pub fn next_case<T>(
        &mut self,
        header: impl FnMut(&[u8]) -> Rule<'_, Option<T>>,
    ) -> Result<Option<T>> {
        if !self.has_next_case()? {
            return Ok(None);
        }
        match self.only_case(header)? {
            None => self.finish().map(|()| None),
            case => Ok(case),
        }
    }

    /// Takes the number of cases that opens an input. Call [`Input::finish`] after the last.
    pub fn case_count(&mut self) -> Result<usize> {
        self.skip_title()?;
        self.number("the number of cases", 0..=usize::MAX - 1)
    }

    /// Starts a case with its size line.
    pub fn size(&mut self, order: Order) -> Result<Size> {
        self.start_case()?;
        self.rule(|text| size(order, text))
    }

    /// Starts a case with its size line, or finishes the input at `0 0` or at its end.
    pub fn size_or_end(&mut self, order: Order) -> Result<Option<Size>> {
        self.next_case(|text| {
            let size = |text| size(order, text);
            alt((two_zeros.map(|()| None), size.map(Some))).parse(text)
        })
    }

    /// Starts a case at the next text, so that messages give its number, and
    /// [`Input::case_error`] its first line.
    #[inline]
    pub fn start_case(&mut self) -> Result<()> {
        self.case += 1;
        self.has_more()?;
        self.line_counter.start_case(self.at);
        Ok(())
    }

    /// Whether another case follows, where the terminator may be missing. The first always does, so
    /// that an empty input is refused.
    #[inline]
    pub fn has_next_case(&mut self) -> Result<bool> {
        if self.case == 0 {
            return Ok(true);
        }
        // A fault that shows while looking belongs to the next case, not to the one just answered.
        self.case += 1;
        let ended = self.has_ended();
        self.case -= 1;
        Ok(!ended?)
    }

    /// Before an input that opens with a number: skips a line that starts with a letter, such as
    /// `Sample Input`, with a warning.
    pub fn skip_title(&mut self) -> Result<()> {
        if self.has_more()? && starts_with_letter(self.rest()) {
            self.warn(Place::InView(self.at), TITLE);
            self.parse_here("a title", trimmed_line)?;
        }
        self.reach("a number")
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
        let is_typed = self.reader.is_interactive();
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
