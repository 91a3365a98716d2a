//! Places, sizes, headings and turns. Rows count downward and columns rightward.

/// A place in a grid, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counts downward.
    pub row: usize,
    /// Counts rightward.
    pub column: usize,
}

impl Cell {
    /// The row comes first.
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
        self.step_by(down, right)
    }

    /// The cell at any offset, such as a knight's move. It wraps round as [`Cell::step`] does.
    pub const fn step_by(self, down: isize, right: isize) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }

    /// The way to `next`, if it shares a side with this cell.
    #[inline]
    pub fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(way) == next)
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
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// Whether a grid of this size has the cell.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |at| Cell::new(row, at)))
    }
}

/// A compass heading. As a number it counts clockwise quarter turns from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Up, to the row before.
    North,
    /// Right, to the next column.
    East,
    /// Down, to the next row.
    South,
    /// Left, to the column before.
    West,
}

/// A change of heading. As a number it counts clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turn {
    /// No change.
    Forward,
    /// A quarter turn clockwise.
    Right,
    /// A half turn.
    Back,
    /// A quarter turn anticlockwise.
    Left,
}

impl Direction {
    /// The four headings, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading that `N`, `E`, `S` or `W` names, in either case.
    pub const fn from_letter(letter: u8) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            b'N' => Some(Self::North),
            b'E' => Some(Self::East),
            b'S' => Some(Self::South),
            b'W' => Some(Self::West),
            _ => None,
        }
    }

    /// The heading after a turn.
    ///
    /// ```
    /// use maze_core::{Direction, Turn};
    /// assert_eq!(Direction::North.turned(Turn::Left), Direction::West);
    /// ```
    pub const fn turned(self, turn: Turn) -> Self {
        match (self as u8 + turn as u8) % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// What one step adds to the row, and to the column.
    ///
    /// ```
    /// assert_eq!(maze_core::Direction::North.delta(), (-1, 0));
    /// ```
    pub const fn delta(self) -> (isize, isize) {
        const DELTAS: &[(isize, isize); 4] = &[(-1, 0), (0, 1), (1, 0), (0, -1)];
        DELTAS[self as usize]
    }

    /// What one step adds to an index into a flat array whose rows are `stride` apart.
    ///
    /// ```
    /// assert_eq!(maze_core::Direction::North.offset(10), -10);
    /// ```
    #[inline]
    pub const fn offset(self, stride: usize) -> isize {
        let (down, right) = self.delta();
        down * stride as isize + right
    }
}

impl Turn {
    /// The four turns, clockwise from none.
    pub const ALL: [Self; 4] = [Self::Forward, Self::Right, Self::Back, Self::Left];

    /// The same turn in a mirror: left for right, and right for left.
    pub const fn mirrored(self) -> Self {
        Self::ALL[(4 - self as usize) % 4]
    }

    /// The turn that `F`, `L` or `R` names, in either case.
    pub const fn from_letter(letter: u8) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            b'F' => Some(Self::Forward),
            b'L' => Some(Self::Left),
            b'R' => Some(Self::Right),
            _ => None,
        }
    }
}
