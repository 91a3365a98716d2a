//! A priority queue for keys that are never less than the last one taken, as in Dijkstra's method.
//!
//! An item's bucket is the highest bit in which its key differs from that last key. When bucket 0
//! is empty, the next bucket's least key becomes the last, and its items move to lower buckets.

use alloc::vec::Vec;

pub(super) struct RadixHeap {
    last: u64,
    buckets: [Vec<(u64, u32)>; 65],
}

impl RadixHeap {
    #[inline]
    pub fn new() -> Self {
        Self { last: 0, buckets: [const { Vec::new() }; 65] }
    }

    #[inline]
    pub fn push(&mut self, key: u64, item: u32) {
        let bucket = u64::BITS - (key ^ self.last).leading_zeros();
        self.buckets[bucket as usize].push((key, item));
    }

    /// Takes an item that has the least key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, u32)> {
        if self.buckets[0].is_empty() {
            let at = self.buckets.iter().position(|bucket| !bucket.is_empty())?;
            let mut bucket = core::mem::take(&mut self.buckets[at]);
            self.last = bucket.iter().map(|&(key, _)| key).min()?;
            bucket.drain(..).for_each(|(key, item)| self.push(key, item));
            // It is empty, but its memory can be used again.
            self.buckets[at] = bucket;
        }
        self.buckets[0].pop()
    }
}
