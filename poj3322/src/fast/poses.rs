//! Sets of states.

use crate::parse::Pose;
use core::ops::BitOr;

/// A set of states: for each pose, a set of places for the block's top left cell.
#[derive(Clone, Copy, Default)]
pub struct Poses<T> {
    pub upright: T,
    pub across: T,
    pub down: T,
}

impl<T: BitOr<Output = T>> Poses<T> {
    #[inline]
    pub fn of(&mut self, pose: Pose) -> &mut T {
        match pose {
            Pose::Upright => &mut self.upright,
            Pose::Across => &mut self.across,
            Pose::Down => &mut self.down,
        }
    }

    /// Combines two sets, pose by pose.
    #[inline]
    pub fn zip(self, other: Self, combine: impl Fn(T, T) -> T) -> Self {
        Self {
            upright: combine(self.upright, other.upright),
            across: combine(self.across, other.across),
            down: combine(self.down, other.down),
        }
    }

    /// The places that have a state, in whatever pose.
    #[inline]
    pub fn places(self) -> T {
        self.upright | self.across | self.down
    }
}
