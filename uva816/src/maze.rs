//! A maze: where the walker starts and must go, and the signs on the way.

use maze_core::{Cell, Direction, Turn};

/// The turns that a sign can allow, in the order that decides between equally short routes.
pub const TURNS: [Turn; 3] = [Turn::Forward, Turn::Left, Turn::Right];

/// Rows and columns count from 1, as in the input.
pub struct Trip {
    pub entrance: Cell,
    pub heading: Direction,
    pub goal: Cell,
}

/// One line of signs. Where a crossing has several, they add up.
#[derive(Clone, Copy)]
pub struct Post {
    pub row: u8,
    pub column: u8,
    pub signs: Signs,
}

impl Post {
    pub fn crossing(self) -> Cell {
        Cell::new(self.row.into(), self.column.into())
    }
}

/// A set of (heading on arrival, turn): four bits for each heading, and one of them for each turn.
#[derive(Clone, Copy, Default)]
pub struct Signs(pub u16);

impl Signs {
    pub const fn only(heading: Direction, turn: Turn) -> Self {
        Self(1 << (4 * heading as u16 + turn as u16))
    }

    pub const fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    /// The bit `1 << turn` for each turn that is allowed.
    pub const fn turns(self, heading: Direction) -> u16 {
        self.0 >> (4 * heading as u16) & 15
    }

    pub const fn allow(self, heading: Direction, turn: Turn) -> bool {
        self.turns(heading) & 1 << turn as u16 != 0
    }
}
