//! A grid of cells, by place.

use super::place::Place;
use crate::edit::remove;
use std::ops::Range;

/// A height and a width.
pub type Size = (usize, usize);

/// A grid, of ASCII symbols unless it says otherwise.
#[derive(Clone, PartialEq)]
pub struct Board<Cell = u8> {
    pub(super) rows: Vec<Vec<Cell>>,
}

impl<Cell: Copy + PartialEq> Board<Cell> {
    /// Asks `cell` for each place in reading order.
    pub fn new(height: usize, width: usize, mut cell: impl FnMut(Place) -> Cell) -> Self {
        let row = |row| (0..width as i32).map(|column| cell((row, column))).collect();
        Self { rows: (0..height as i32).map(row).collect() }
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, Vec::len) as i32
    }

    /// The height and the width.
    pub fn size(&self) -> Size {
        (self.height() as usize, self.width() as usize)
    }

    /// The cell at a place, if that is on the board.
    pub fn get(&self, (row, column): Place) -> Option<Cell> {
        self.rows.get(row as usize)?.get(column as usize).copied()
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// Does nothing outside the board.
    pub fn set(&mut self, (row, column): Place, symbol: Cell) {
        if let Some(cell) =
            self.rows.get_mut(row as usize).and_then(|row| row.get_mut(column as usize))
        {
            *cell = symbol;
        }
    }

    /// Does nothing unless both places are on the board.
    pub(super) fn swap(&mut self, one: Place, other: Place) {
        if let (Some(first), Some(second)) = (self.get(one), self.get(other)) {
            self.set(one, second);
            self.set(other, first);
        }
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    /// The places of a symbol, in reading order.
    pub fn find(&self, symbol: Cell) -> Vec<Place> {
        self.places().filter(|&place| self.get(place) == Some(symbol)).collect()
    }

    /// How many of the board's four edges `place` is on.
    pub fn edges(&self, (row, column): Place) -> usize {
        let on = [row == 0, column == 0, row + 1 == self.height(), column + 1 == self.width()];
        on.into_iter().filter(|&on| on).count()
    }

    /// The places of a square that are on the board, from its top left corner.
    pub fn square(&self, (top, left): Place, side: i32) -> impl Iterator<Item = Place> {
        let (bottom, right) = (self.height().min(top + side), self.width().min(left + side));
        (top..bottom).flat_map(move |row| (left..right).map(move |column| (row, column)))
    }

    /// Removes a run of rows and a run of columns, each if the board is still large enough.
    pub fn cut(&mut self, rows: &Range<usize>, columns: &Range<usize>) {
        remove(&mut self.rows, rows);
        self.rows.iter_mut().for_each(|row| remove(row, columns));
    }
}

impl Board {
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

    /// Everything outside is `#`.
    pub fn at(&self, place: Place) -> u8 {
        self.get(place).unwrap_or(b'#')
    }

    /// The symbols that it holds, in ASCII order.
    pub fn symbols(&self) -> Vec<u8> {
        let mut held = [false; 256];
        self.rows.iter().flatten().for_each(|&symbol| held[usize::from(symbol)] = true);
        (0..=u8::MAX).filter(|&symbol| held[usize::from(symbol)]).collect()
    }
}
