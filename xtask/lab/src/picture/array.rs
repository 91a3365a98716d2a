//! A panel as an array, with its rows and columns numbered, to be held beside a program's own.

use super::{Ink, Panel, Shape};
use crate::grid::{Board, Place};

impl Panel {
    /// Makes the terminal view a table with an `entry` for each cell of `board`. A cell that has
    /// none keeps its symbol.
    pub fn write_array(&mut self, board: &Board, entry: &dyn Fn(Place) -> Option<(String, Ink)>) {
        let (top, left) = *self.origin.get_or_insert((0, 0));
        let entries: Vec<_> = board.places().map(entry).collect();
        let widest = entries.iter().flatten().map(|entry| entry.0.len()).max().unwrap_or(0);
        let margin = digits(top, board.height());
        let width = digits(left, board.width()).max(widest);

        self.characters.clear();
        let columns = (left..left + board.width()).map(|column| format!(" {column:width$}"));
        let columns: String = columns.collect();
        self.write((0, 0), &format!("{:margin$} |{columns}", ""), Ink::Faint);
        let rule = format!("{}-+{}", "-".repeat(margin), "-".repeat(columns.len()));
        self.write((1, 0), &rule, Ink::Faint);
        for row in 0..board.height() {
            self.write((row + 2, 0), &format!("{:margin$} |", top + row), Ink::Faint);
        }
        for ((row, column), entry) in board.places().zip(entries) {
            let (text, ink) = entry.unwrap_or_else(|| match board.at((row, column)) {
                b'#' => ("#".repeat(width), Ink::Wall),
                symbol => (char::from(symbol).into(), Ink::Faint),
            });
            let indent = margin as i32 + 2 + column * (width as i32 + 1);
            self.write((row + 2, indent), &format!(" {text:>width$}"), ink);
        }
    }

    /// An array's numbers of rows and columns in SVG, at most `height` cells high.
    pub(super) fn indices(&self, height: f32) -> Option<Shape> {
        let (top, left) = self.origin?;
        let height = height.min(1.4 / digits(left, self.size.0 as i32) as f32);
        let rows = (0..self.size.1 as i32).map(|row| {
            let index = (top + row).to_string();
            ((-height * (0.4 + 0.3 * index.len() as f32), row as f32 + 0.5), index)
        });
        let columns = (0..self.size.0 as i32)
            .map(|column| ((column as f32 + 0.5, -0.8 * height), (left + column).to_string()));
        Some(Shape::Labels(rows.chain(columns).collect(), height, Ink::Wall))
    }
}

/// The digits of the last of `count` indices.
fn digits(first: i32, count: i32) -> usize {
    (first + count - 1).to_string().len()
}
