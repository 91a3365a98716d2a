//! Ways to simplify any grid.

use super::{board::Board, place::Place};
use crate::edit::{runs, Edit};

impl Board {
    /// Fewer rows and columns, simpler cells, and marks nearer the top left. A mark is a letter
    /// that appears once or twice. Of the other symbols, those that come first in ASCII are simpler.
    pub fn edits(&self, scale: usize) -> Vec<Edit<Self>> {
        let mut edits: Vec<Edit<Self>> = Vec::new();
        for run in runs(self.height() as usize, scale) {
            edits.push(Box::new(move |board| board.cut(&run, &(0..0))));
        }
        for run in runs(self.width() as usize, scale) {
            edits.push(Box::new(move |board| board.cut(&(0..0), &run)));
        }
        let is_mark = |&symbol: &u8| symbol.is_ascii_alphabetic() && self.find(symbol).len() <= 2;
        let (marks, fills): (Vec<_>, Vec<_>) = self.symbols().into_iter().partition(is_mark);
        let span = scale as i32;
        for corner in self.places().filter(|place| place.0 % span == 0 && place.1 % span == 0) {
            for (rank, &simple) in fills.iter().enumerate() {
                // A single cell may lose its mark, since the letter may be no more than rare.
                let complex = [&fills[rank + 1..], if scale == 1 { &marks } else { &[] }].concat();
                if self.square(corner, span).any(|place| complex.contains(&self.at(place))) {
                    edits.push(Box::new(move |board| board.fill(corner, span, &complex, simple)));
                }
            }
        }
        for mark in marks {
            for (up, back) in [(span, 0), (0, span), (span, span)] {
                edits.push(Box::new(move |board| board.move_mark(mark, up, back)));
            }
        }
        edits
    }

    fn fill(&mut self, corner: Place, span: i32, complex: &[u8], simple: u8) {
        for place in self.square(corner, span) {
            if complex.contains(&self.at(place)) {
                self.set(place, simple);
            }
        }
    }

    fn move_mark(&mut self, mark: u8, up: i32, back: i32) {
        for from in self.find(mark) {
            let to = (from.0 - up, from.1 - back);
            if to.0 >= 0 && to.1 >= 0 {
                self.set(from, self.at(to));
                self.set(to, mark);
            }
        }
    }
}
