//! A grid that is indexed by cell.

use crate::{Cell, Size};
use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};

/// A value for each cell: the symbols that were [read](Board::read), or what a search keeps.
///
/// ```
/// use maze_core::{Board, Cell, Direction, Size};
/// let mut distance = Board::filled(Size::new(3, 2), None);
/// let corner = Cell::new(0, 0);
/// distance[corner] = Some(0);
/// assert_eq!(distance.get(corner.step(Direction::East)), Some(&None));
/// assert_eq!(distance.get(corner.step(Direction::North)), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board<T = u8> {
    pub(super) size: Size,
    pub(super) cells: Vec<T>,
    /// Noted while reading, so that finding one costs no search.
    pub(super) marks: Vec<(u8, Cell)>,
}

impl<T: Clone> Board<T> {
    /// A board with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.width * size.height], marks: Vec::new() }
    }
}

impl<T> Board<T> {
    /// The width and the height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size.height
    }

    /// The value of a cell, or `None` outside the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// The cells of the board that share a side with `cell`, clockwise from north.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        let size = self.size;
        let steps =
            [(-1, 0), (0, 1), (1, 0), (0, -1)].map(|(down, right)| cell.step_by(down, right));
        steps.into_iter().filter(move |&next| size.contains(next))
    }

    /// The cells of the board that share a side or a corner with `cell`, in reading order.
    pub fn eight_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        let size = self.size;
        let square = (0..9).map(move |at| cell.step_by(at / 3 - 1, at % 3 - 1));
        square.filter(move |&next| next != cell && size.contains(next))
    }

    /// All the values, row after row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, top first.
    pub fn rows(&self) -> core::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.width.max(1))
    }

    fn place(&self, cell: Cell) -> usize {
        assert!(self.size.contains(cell), "the cell is outside the board");
        cell.row * self.size.width + cell.column
    }
}

impl Board {
    /// The places where one of the legend's marks was read, in reading order.
    pub fn marks(&self, symbol: u8) -> impl Iterator<Item = Cell> + '_ {
        self.marks.iter().filter(move |mark| mark.0 == symbol).map(|mark| mark.1)
    }
}

/// Panics outside the board; [`Board::get`] does not.
impl<T> Index<Cell> for Board<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.cells[self.place(cell)]
    }
}

impl<T> IndexMut<Cell> for Board<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let place = self.place(cell);
        &mut self.cells[place]
    }
}
