//! A grid of cells, by place.

use super::place::Place;
use crate::edit::remove;
use itertools::Itertools;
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
    #[inline]
    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, Vec::len) as i32
    }

    /// The height and the width.
    pub fn size(&self) -> Size {
        (self.height() as usize, self.width() as usize)
    }

    /// The cell at a place, if that is on the board.
    #[inline]
    pub fn get(&self, (row, column): Place) -> Option<Cell> {
        self.rows.get(row as usize)?.get(column as usize).copied()
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// Does nothing outside the board.
    #[inline]
    pub fn set(&mut self, (row, column): Place, symbol: Cell) {
        if self.get((row, column)).is_some() {
            self.rows[row as usize][column as usize] = symbol;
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
        let mut places = Vec::new();
        for (row, cells) in (0..).zip(&self.rows) {
            places.extend(cells.iter().positions(|&it| it == symbol).map(|at| (row, at as i32)));
        }
        places
    }

    /// How far `place` is within each edge, clockwise from the top.
    pub fn depths(&self, (row, column): Place) -> [i32; 4] {
        [row, self.width() - 1 - column, self.height() - 1 - row, column]
    }

    /// How many of the board's four edges `place` is on.
    pub fn edges(&self, place: Place) -> usize {
        self.depths(place).into_iter().filter(|&depth| depth == 0).count()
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
