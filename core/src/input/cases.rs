//! How cases follow one another: just one, so many, or up to a terminator.

use super::Input;
use crate::{
    grammar::{height_and_width, two_zeros, width_and_height},
    Result, Rule, Size,
};
use nom::{branch::alt, Parser};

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
    pub fn only_case<T>(&mut self, mut header: impl FnMut(&[u8]) -> Rule<'_, T>) -> Result<T> {
        #[cfg(feature = "std")]
        if self.case == 0 {
            self.skip_title_above(&mut header)?;
        }
        self.start_case()?;
        self.rule(header)
    }

    /// Starts a case with its header, or finishes the input: at its end, or where `header` takes
    /// a terminator and returns `None`. A title above the first case is skipped.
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
        #[cfg(feature = "std")]
        {
            self.has_more()?;
            self.line_counter.start_case(self.at);
        }
        Ok(())
    }

    /// Whether another case follows, where the terminator may be missing. The first always does, so
    /// that an empty input is refused.
    #[inline]
    pub fn has_next_case(&mut self) -> Result<bool> {
        #[cfg(feature = "std")]
        if self.case > 0 {
            // A fault that shows while looking belongs to the next case, not to the last one.
            self.case += 1;
            let ended = self.has_ended();
            self.case -= 1;
            return Ok(!ended?);
        }
        Ok(self.case == 0 || !self.has_ended()?)
    }
}
