//! A place in a grid, and a grid's size.

use super::direction::Direction;

/// A place in a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Counts downward.
    pub row: usize,
    /// Counts rightward.
    pub column: usize,
}

impl Cell {
    /// The row comes first.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The next cell one way. A step above or left of 0 wraps round, and so is outside every
    /// grid, as a step past the far edges is.
    ///
    /// ```
    /// use maze_core::{Cell, Direction};
    /// assert_eq!(Cell::new(2, 5).step(Direction::West), Cell::new(2, 4));
    /// ```
    #[inline]
    pub const fn step(self, way: Direction) -> Self {
        let (down, right) = way.delta();
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }
}

/// The sides of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// The width comes first.
    #[inline]
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// Whether a grid of this size has the cell.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |at| Cell::new(row, at)))
    }
}
