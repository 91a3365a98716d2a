//! One case of an input.

use maze_lab::{Board, Place};

/// A cell is a number, or the code of a character.
pub type Grid = Board<i64>;

/// A place as an input gives it.
pub type Pair = [i64; 2];

#[derive(Clone)]
pub struct Case {
    pub grid: Grid,
    pub numbers: Vec<i64>,
    pub places: Vec<Pair>,
}

impl Case {
    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = i64> + '_ {
        self.grid.rows().iter().flatten().copied()
    }

    /// How many cells hold one of these symbols.
    pub fn tally(&self, symbols: &[i64]) -> usize {
        self.cells().filter(|cell| symbols.contains(cell)).count()
    }
}

/// How a pair of numbers names a cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Reading {
    pub is_column_first: bool,
    /// The number of the first row and of the first column.
    origin: i64,
}

impl Reading {
    /// With their names in a file, the commonest first.
    pub const ALL: [(&'static str, Self); 4] = [
        ("row and column from 1", Self { is_column_first: false, origin: 1 }),
        ("row and column from 0", Self { is_column_first: false, origin: 0 }),
        ("column and row from 1", Self { is_column_first: true, origin: 1 }),
        ("column and row from 0", Self { is_column_first: true, origin: 0 }),
    ];

    /// It may be off the grid.
    pub fn place(self, pair: Pair) -> Place {
        let [first, second] = pair.map(|number| {
            number.saturating_sub(self.origin).clamp(-1, (i32::MAX - 1).into()) as i32
        });
        if self.is_column_first {
            (second, first)
        } else {
            (first, second)
        }
    }

    pub fn pair(self, (row, column): Place) -> Pair {
        let pair = if self.is_column_first { [column, row] } else { [row, column] };
        pair.map(|index| i64::from(index) + self.origin)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Corner {
    is_bottom: bool,
    is_right: bool,
}

impl Corner {
    /// With their names in a file, in reading order.
    pub const ALL: [(&'static str, Self); 4] = [
        ("top-left", Self { is_bottom: false, is_right: false }),
        ("top-right", Self { is_bottom: false, is_right: true }),
        ("bottom-left", Self { is_bottom: true, is_right: false }),
        ("bottom-right", Self { is_bottom: true, is_right: true }),
    ];

    pub fn of(self, grid: &Grid) -> Place {
        let end = |is_far, side: i32| if is_far { side - 1 } else { 0 };
        (end(self.is_bottom, grid.height()), end(self.is_right, grid.width()))
    }
}

pub fn is_corner(grid: &Grid, (row, column): Place) -> bool {
    (row == 0 || row == grid.height() - 1) && (column == 0 || column == grid.width() - 1)
}

/// The places on a grid's edge, in reading order.
pub fn edge(grid: &Grid) -> Vec<Place> {
    grid.places().filter(|&place| grid.edges(place) > 0).collect()
}

/// The four places that share a side with this one. Some may be off the grid.
pub fn neighbours(place: Place) -> [Place; 4] {
    [0, 1, 2, 3].map(|way| maze_lab::step(place, way))
}
