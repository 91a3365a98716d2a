//! A case of a sample, as a layout would read it.

use crate::{read::Block, text::Line};

#[derive(Clone, Copy)]
pub struct SampleCase<'a> {
    pub block: &'a Block,
    /// The whole sample.
    pub lines: &'a [Line],
}

impl<'a> SampleCase<'a> {
    pub fn height(self) -> usize {
        self.block.rows.len()
    }

    pub fn width(self) -> usize {
        self.block.width
    }

    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a Line> {
        self.block.rows.iter().map(move |&row| &self.lines[row])
    }

    pub fn first_line(self) -> &'a Line {
        &self.lines[self.block.start]
    }

    pub fn first_row(self) -> &'a Line {
        &self.lines[self.block.rows[0]]
    }

    /// Where the `index`-th line of the header and the footer is.
    pub fn line_of_fields(self, index: usize) -> usize {
        let before = self.block.start..self.block.rows[0];
        let after = self.block.rows[self.height() - 1] + 1..self.lines.len();
        let mut around = before.chain(after).filter(|&line| !self.lines[line].is_blank());
        around.nth(index).unwrap_or(self.block.start)
    }
}
