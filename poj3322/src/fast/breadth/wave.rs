//! What the two forms of the search share.

use crate::parse::Pose;
use alloc::vec::Vec;
use maze_core::{Cell, Direction, Size};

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

/// A place, a heading and a pose in one number, so that a roll is an addition. The lowest three bits
/// are the pose's [`flag`], and the next two are the way that the block was last rolled.
#[derive(Clone, Copy)]
pub struct State(pub u32);

/// What a step to the next place adds to a state.
pub const PLACE: u32 = 32;
const HEADING: u32 = 8;

impl State {
    /// `place` is the number that a [`Layout`] gives to the block's top left cell. It heads north.
    #[inline]
    pub fn new(place: usize, pose: Pose) -> Self {
        Self(place as u32 * PLACE + u32::from(flag(pose)))
    }

    #[inline]
    pub fn place(self) -> usize {
        (self.0 / PLACE) as usize
    }

    /// A state that heads north, turned to head this `way`.
    pub fn heading(self, way: Direction) -> Self {
        Self(self.0 + HEADING * way as u32)
    }

    #[inline]
    pub fn plus(self, additions: [u32; 3]) -> [Self; 3] {
        additions.map(|addition| Self(self.0.wrapping_add(addition)))
    }

    /// The pose's [`flag`], under other bits that no flag has.
    #[inline]
    pub fn flag(self) -> u8 {
        self.0 as u8
    }

    #[inline]
    pub fn pose(self) -> Pose {
        match self.0 % HEADING {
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
