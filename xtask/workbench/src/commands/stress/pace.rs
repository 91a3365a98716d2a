//! Keeps a slow reference, such as a brute force, to the sizes that it can answer.

use std::time::Duration;

/// A reference is slow once it needs this much more than for its quickest input, since it may need
/// ten times as long for the next size.
const SLOW: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Pace {
    quickest: Option<Duration>,
    /// The least size at which it was slow, and the least at which it ran out of time.
    slow_at: Option<usize>,
    timed_out_at: Option<usize>,
}

impl Pace {
    /// The largest size is where most overflows show, so it is worth one try in any case.
    pub fn may_answer(&self, size: usize, largest_size: usize) -> bool {
        self.timed_out_at.is_none_or(|least| size < least)
            && (size == largest_size || !self.is_slow_at(size))
    }

    pub fn is_slow_at(&self, size: usize) -> bool {
        self.slow_at.is_some_and(|least| size > least)
    }

    pub fn quick_up_to(&self) -> usize {
        self.slow_at.into_iter().chain(self.timed_out_at).min().map_or(usize::MAX, |it| it - 1)
    }

    pub fn answered(&mut self, size: usize, time: Duration) {
        let quickest = *self.quickest.insert(self.quickest.map_or(time, |it| it.min(time)));
        if time > SLOW + 2 * quickest {
            self.slow_at = Some(self.slow_at.map_or(size, |least| least.min(size)));
        }
    }

    /// Returns whether it has answered any input, and so is slow rather than broken.
    pub fn timed_out(&mut self, size: usize) -> bool {
        self.timed_out_at = Some(self.timed_out_at.map_or(size, |least| least.min(size)));
        self.quickest.is_some()
    }
}
