//! A grid of characters, by place.

use super::place::Place;

/// A grid of ASCII symbols.
#[derive(Clone, PartialEq)]
pub struct Board {
    pub(super) rows: Vec<Vec<u8>>,
}

impl Board {
    /// Asks `cell` for each place in reading order.
    pub fn new(height: usize, width: usize, mut cell: impl FnMut(Place) -> u8) -> Self {
        let row = |row| (0..width as i32).map(|column| cell((row, column))).collect();
        Self { rows: (0..height as i32).map(row).collect() }
    }

    /// `#` all round the edge, and `cell` within.
    pub fn walled(height: usize, width: usize, mut cell: impl FnMut(Place) -> u8) -> Self {
        let inside = |at: i32, side: usize| 0 < at && at + 1 < side as i32;
        Self::new(height, width, |at| {
            if inside(at.0, height) && inside(at.1, width) {
                cell(at)
            } else {
                b'#'
            }
        })
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, Vec::len) as i32
    }

    /// Everything outside is `#`.
    pub fn at(&self, (row, column): Place) -> u8 {
        self.rows
            .get(row as usize)
            .and_then(|row| row.get(column as usize))
            .copied()
            .unwrap_or(b'#')
    }

    /// Does nothing outside the board.
    pub fn set(&mut self, (row, column): Place, symbol: u8) {
        if let Some(cell) =
            self.rows.get_mut(row as usize).and_then(|row| row.get_mut(column as usize))
        {
            *cell = symbol;
        }
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    /// The places of a symbol, in reading order.
    pub fn find(&self, symbol: u8) -> Vec<Place> {
        self.places().filter(|&place| self.at(place) == symbol).collect()
    }

    /// How many of the board's four edges `place` is on.
    pub fn edges(&self, (row, column): Place) -> usize {
        let on = [row == 0, column == 0, row + 1 == self.height(), column + 1 == self.width()];
        on.into_iter().filter(|&on| on).count()
    }

    /// The symbols that it holds, in ASCII order.
    pub fn symbols(&self) -> Vec<u8> {
        let mut held = [false; 256];
        self.rows.iter().flatten().for_each(|&symbol| held[usize::from(symbol)] = true);
        (0..=u8::MAX).filter(|&symbol| held[usize::from(symbol)]).collect()
    }
}
