//! A priority queue for keys that are never less than the last one taken, as in Dijkstra's method.
//!
//! Each of the next 64 keys has a bucket in a ring, so small costs need no comparisons. Larger keys
//! go to a binary heap. The buckets are linked lists in one array, so a small search allocates little.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;

const END: u32 = u32::MAX;

pub(super) struct BucketQueue {
    last: u64,
    /// The first link of each bucket, by its key modulo 64.
    heads: [u32; 64],
    /// A bit for each bucket that is not empty.
    occupied: u64,
    /// An item, and the next link of its list.
    links: Vec<(u32, u32)>,
    /// The first of a list of links that can be used again.
    free: u32,
    far: BinaryHeap<Reverse<(u64, u32)>>,
}

impl BucketQueue {
    #[inline]
    pub fn new() -> Self {
        let (links, far) = (Vec::with_capacity(64), BinaryHeap::new());
        Self { last: 0, heads: [END; 64], occupied: 0, links, free: END, far }
    }

    #[inline]
    pub fn push(&mut self, key: u64, item: u32) {
        if key - self.last >= 64 {
            return self.far.push(Reverse((key, item)));
        }
        if self.free == END {
            self.free = self.links.len() as u32;
            self.links.push((0, END));
        }
        let (bucket, at) = (key as usize % 64, self.free);
        self.free = self.links[at as usize].1;
        self.links[at as usize] = (item, self.heads[bucket]);
        self.heads[bucket] = at;
        self.occupied |= 1 << bucket;
    }

    /// Takes an item that has the least key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        let ahead = u64::from(self.occupied.rotate_right(self.last as u32).trailing_zeros());
        if self.occupied == 0 || self.far.peek().is_some_and(|far| far.0 .0 - self.last < ahead) {
            let Reverse((key, item)) = self.far.pop()?;
            self.last = key;
            return Some((key, item));
        }
        self.last += ahead;
        let bucket = self.last as usize % 64;
        let at = self.heads[bucket];
        let (item, next) = self.links[at as usize];
        (self.heads[bucket], self.links[at as usize].1, self.free) = (next, self.free, at);
        self.occupied ^= u64::from(next == END) << bucket;
        Some((self.last, item))
    }
}
