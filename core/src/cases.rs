//! What stands around the cases: a title, a count or a terminator, and any text after them.

use crate::{
    error::Position,
    text::{decimal, starts_with_letter, trimmed_line, CTRL_Z},
    Error, Input, Result, LEAN,
};
use alloc::vec::Vec;

const SIDE_LIMIT: usize = 10_000;
const TITLE: &str = "skipped this line as a title";

/// Which side a grid's size line gives first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// `width height`
    WidthFirst,
    /// `rows columns`
    HeightFirst,
}

/// The size that a grid claims, for [`Grid::read`](crate::Grid::read).
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Order {
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::WidthFirst => ["the width", "the height"],
            Self::HeightFirst => ["the height", "the width"],
        }
    }
}

impl Input<'_> {
    /// Takes the number of cases that opens an input. Call [`Input::finish`] after the last.
    pub fn case_count(&mut self) -> Result<usize> {
        self.skip_title()?;
        self.number("the number of cases", 0..=usize::MAX - 1)
    }

    /// Starts a case with its size line.
    pub fn size(&mut self, order: Order) -> Result<Size> {
        let [first, second] = order.names();
        self.start_case(first)?;
        let first = self.number(first, 1..=SIDE_LIMIT)?;
        let second = self.number(second, 1..=SIDE_LIMIT)?;
        self.end_line()?;
        Ok(match order {
            Order::WidthFirst => Size { width: first, height: second },
            Order::HeightFirst => Size { width: second, height: first },
        })
    }

    /// Starts a case with its size line, or finishes the input at `0 0` or at its end.
    pub fn size_or_end(&mut self, order: Order) -> Result<Option<Size>> {
        if self.case == 0 {
            self.skip_title()?;
        } else if self.has_no_next_case()? {
            return Ok(None);
        }
        if !matches!(decimal(self.window.rest()), Ok((_, 0))) {
            return self.size(order).map(Some);
        }
        self.case += 1;
        self.number(order.names()[0], 0..=0)?;
        let what = "\"0 0\", or sides of at least 1";
        self.reach(what)?;
        if self.number(what, 0..=0).is_err() {
            return Err(self.expected(what));
        }
        self.finish().map(|()| None)
    }

    /// Starts a case with the line that names it, or finishes the input at `END` or at its end.
    pub fn name_or_end(&mut self, name: &mut Vec<u8>) -> Result<bool> {
        let mut may_be_title = self.case == 0;
        if !may_be_title && self.has_no_next_case()? {
            return Ok(false);
        }
        loop {
            self.start_case("a name or END")?;
            name.clear();
            self.take_line(name);
            if name == b"END" {
                return self.finish().map(|()| false);
            }
            if name.eq_ignore_ascii_case(b"END") && self.has_ended()? {
                return Ok(false);
            }
            // A title looks like a name, but a name is followed by a number.
            may_be_title = may_be_title && starts_with_letter(name) && self.has_more()?;
            if !(may_be_title && starts_with_letter(self.window.rest())) {
                return Ok(true);
            }
            self.warn(self.case_start, TITLE);
            (self.case, may_be_title) = (0, false);
        }
    }

    /// Warns of any text after the last case. At a terminal it reads nothing more.
    pub fn finish(&mut self) -> Result<()> {
        if LEAN {
            return Ok(());
        }
        self.skip_space();
        let typed = self.window.decoder.source.is_interactive();
        match if typed { Ok(self.window.rest().is_empty()) } else { self.has_ended() } {
            Ok(true) => {}
            Err(Error::Io) => return Err(Error::Io),
            _ => self.warn(self.window.position(), "ignored the text after the last case"),
        }
        Ok(())
    }

    fn start_case(&mut self, what: &str) -> Result<()> {
        self.case += 1;
        self.reach(what)?;
        self.case_start = self.window.position();
        Ok(())
    }

    /// A fault that shows while looking belongs to the next case, not to the one just answered.
    fn has_no_next_case(&mut self) -> Result<bool> {
        self.case += 1;
        let ended = self.has_ended();
        self.case -= 1;
        ended
    }

    /// Whether nothing is left but blank lines and perhaps a Ctrl-Z.
    fn has_ended(&mut self) -> Result<bool> {
        if self.has_more()? && self.window.rest()[0] == CTRL_Z {
            let misplaced = self.error(format_args!("text follows this Ctrl-Z"));
            self.window.advance(self.window.rest().len() - 1, 0);
            if self.has_more()? {
                return Err(misplaced);
            }
        }
        Ok(self.window.rest().is_empty())
    }

    fn skip_title(&mut self) -> Result<()> {
        if self.has_more()? && starts_with_letter(self.window.rest()) {
            self.warn(self.window.position(), TITLE);
            self.take_line(&mut Vec::new());
        }
        self.reach("a number")
    }

    fn take_line(&mut self, text: &mut Vec<u8>) {
        if let Ok((rest, line)) = trimmed_line(self.window.rest()) {
            text.extend_from_slice(line);
            self.window.advance(rest.len(), 0);
        }
    }

    fn warn(&mut self, position: Position, message: &str) {
        if !LEAN {
            self.window.decoder.source.warn(&position.diagnostic("warning", message.into()));
        }
    }
}
