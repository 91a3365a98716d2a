//! A priority queue for keys that are never less than the last one taken, as in Dijkstra's method.
//!
//! Each of the next few keys has a bucket in a ring, so small costs need no comparisons. Larger keys
//! go to a binary heap.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;

/// Enough for a cost of one digit. More buckets would cost a small search more allocations.
const BUCKETS: u64 = 16;

#[derive(Default)]
pub(super) struct BucketQueue {
    last: u64,
    ring: [Vec<u32>; BUCKETS as usize],
    in_ring: usize,
    far: BinaryHeap<Reverse<(u64, u32)>>,
}

impl BucketQueue {
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: u32) {
        if key - self.last < BUCKETS {
            self.ring[(key % BUCKETS) as usize].push(item);
            self.in_ring += 1;
        } else {
            self.push_far(key, item);
        }
    }

    /// Out of line, so that `push` stays small.
    #[inline(never)]
    fn push_far(&mut self, key: u64, item: u32) {
        self.far.push(Reverse((key, item)));
    }

    /// Takes an item that has the least key.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        loop {
            if let Some(item) = self.ring[(self.last % BUCKETS) as usize].pop() {
                self.in_ring -= 1;
                return Some((self.last, item));
            }
            if self.in_ring == 0 || self.far.peek().is_some_and(|far| far.0 .0 == self.last) {
                let Reverse((key, item)) = self.far.pop()?;
                self.last = key;
                return Some((key, item));
            }
            self.last += 1;
        }
    }
}
