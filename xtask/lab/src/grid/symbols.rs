//! A grid of ASCII symbols: its walls, its text, and the rules that statements make about it.

use super::{board::Board, place::Place};
use crate::violation::{require, Violation};
use maze_core::{Input, Legend, Order, Size};
use std::ops::RangeInclusive;

impl Board {
    /// `#` all round the edge, and `cell` within.
    pub fn walled(height: usize, width: usize, mut cell: impl FnMut(Place) -> u8) -> Self {
        let (rows, columns) = (1..height as i32 - 1, 1..width as i32 - 1);
        let is_inside = |(row, column): Place| rows.contains(&row) && columns.contains(&column);
        Self::new(height, width, |place| if is_inside(place) { cell(place) } else { b'#' })
    }

    /// `#` all round the edge, and within it wherever there is no floor, which is `.`.
    pub fn carved(height: usize, width: usize, mut is_floor: impl FnMut(Place) -> bool) -> Self {
        Self::walled(height, width, |place| if is_floor(place) { b'.' } else { b'#' })
    }

    /// Everything outside is `#`.
    #[inline]
    pub fn at(&self, place: Place) -> u8 {
        self.get(place).unwrap_or(b'#')
    }

    /// The symbols that it holds, in ASCII order.
    pub fn symbols(&self) -> Vec<u8> {
        let mut held = [false; 256];
        self.rows.iter().flatten().for_each(|&symbol| held[usize::from(symbol)] = true);
        (0..=u8::MAX).filter(|&symbol| held[usize::from(symbol)]).collect()
    }

    /// Reads the rows after a size line. Each of the `required` marks must be among them.
    pub fn read(
        input: &mut Input,
        size: Size,
        legend: &Legend,
        required: &[u8],
    ) -> maze_core::Result<Self> {
        let board = maze_core::Board::parse(input, size, legend)?;
        required.iter().try_for_each(|&mark| board.mark(input, mark).map(drop))?;
        Ok(Self { rows: board.rows().map(<[u8]>::to_vec).collect() })
    }

    /// The size line and the rows.
    pub fn write(&self, order: Order) -> String {
        let mut text = match order {
            Order::WidthFirst => format!("{} {}\n", self.width(), self.height()),
            Order::HeightFirst => format!("{} {}\n", self.height(), self.width()),
        };
        for row in &self.rows {
            text.push_str(&String::from_utf8_lossy(row));
            text.push('\n');
        }
        text
    }

    /// Points at the size line if a side is out of range.
    pub fn require_sides(&self, sides: RangeInclusive<usize>) -> Result<(), Violation> {
        let (height, width) = self.size();
        let rule = format!("each side must be from {} to {}", sides.start(), sides.end());
        require(sides.contains(&height) && sides.contains(&width), (1, 1), &rule)
    }

    /// Points at the first cell for which `holds` is false.
    pub fn require_cells(
        &self,
        rule: &str,
        holds: impl Fn(Place, u8) -> bool,
    ) -> Result<(), Violation> {
        match self.places().find(|&place| !holds(place, self.at(place))) {
            Some((row, column)) => require(false, (row as usize + 2, column as usize + 1), rule),
            None => Ok(()),
        }
    }
}
