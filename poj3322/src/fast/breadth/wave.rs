//! What the two forms of the search share.

use crate::parse::Pose;
use alloc::vec::Vec;
use maze_core::{Cell, Size};

/// The side of a tile.
pub const SIDE: usize = 8;

/// Numbers the cells row by row, in a board that is padded with holes to whole tiles. A further
/// tile of holes above, below and between the rows saves a test for the edge.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub padded: Size,
}

impl Layout {
    pub fn of(size: Size) -> Self {
        let width = size.width.next_multiple_of(SIDE) + SIDE;
        Self { padded: Size::new(width, size.height.next_multiple_of(SIDE) + 2 * SIDE) }
    }

    pub fn state(self, cell: Cell, pose: Pose) -> State {
        State { place: (cell.row + SIDE) * self.padded.width + cell.column, pose }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct State {
    /// The number that a [`Layout`] gives to the block's top left cell.
    pub place: usize,
    pub pose: Pose,
}

#[derive(Default)]
pub struct Wave {
    pub rolls: usize,
    /// The states that take exactly so many rolls.
    pub front: Vec<State>,
    /// The states that take one fewer.
    pub behind: Vec<State>,
}

impl Wave {
    pub fn reset(&mut self, start: State) {
        self.rolls = 0;
        self.front.clear();
        self.front.push(start);
        self.behind.clear();
    }
}

/// Why a form of the search stopped.
#[derive(PartialEq)]
pub enum Progress {
    /// The wave's rolls are the answer.
    Arrived,
    /// No state is left.
    Stuck,
    /// The other form suits the wave better.
    HandedOver,
}
