//! Seeded random numbers that do not depend on the width of `usize`.

use std::ops::RangeInclusive;

/// A random number generator that gives the same numbers on every platform.
pub struct Dice(fastrand::Rng);

impl Dice {
    /// The same seed gives the same rolls.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// Any number in the range.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u64(*range.start() as u64..=*range.end() as u64) as usize
    }

    /// Any number in a range that may reach below 0.
    pub fn signed(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0.i64(range)
    }

    /// Any number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        self.within(0..=count - 1)
    }

    /// True `odds` times in a hundred.
    pub fn percent(&mut self, odds: usize) -> bool {
        self.below(100) < odds
    }

    /// Any of the choices.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Puts the items in any order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.within(0..=last));
        }
    }
}
