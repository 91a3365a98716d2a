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
        State::new((cell.row + SIDE) * self.padded.width + cell.column, pose)
    }
}

/// A place and a pose in one number, so that a roll is an addition. The low bits are the pose's
/// [`flag`].
#[derive(Clone, Copy, PartialEq)]
pub struct State(pub u32);

/// What a step to the next place adds to a state.
pub const PLACE: u32 = 16;

impl State {
    /// `place` is the number that a [`Layout`] gives to the block's top left cell.
    #[inline]
    pub fn new(place: usize, pose: Pose) -> Self {
        Self(place as u32 * PLACE + u32::from(flag(pose)))
    }

    #[inline]
    pub fn place(self) -> usize {
        (self.0 / PLACE) as usize
    }

    #[inline]
    pub fn pose(self) -> Pose {
        match self.0 % PLACE {
            1 => Pose::Upright,
            2 => Pose::Across,
            _ => Pose::Down,
        }
    }
}

#[inline]
pub fn flag(pose: Pose) -> u8 {
    1 << pose as u32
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

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    fn a_state_holds_the_last_place_of_the_largest_board(
        #[values(Pose::Upright, Pose::Across, Pose::Down)] pose: Pose,
    ) {
        let padded = Layout::of(Size::new(10_000, 10_000)).padded;
        let state = State::new(padded.width * padded.height - 1, pose);
        assert_eq!((state.place(), state.pose()), (10_008 * 10_016 - 1, pose));
    }
}
