//! The user's generator, which is run as `GEN SEED SIZE`.

use crate::helper::Helper;
use anyhow::{ensure, Result};
use maze_runner::{files::clean, process::Ending};
use std::{
    hash::{DefaultHasher, Hash, Hasher},
    iter::successors,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

/// Seeds stay below this, so that they fit an `int`.
const SEEDS: u64 = 1_000_000_000;
/// Each size up to this is tried twice. From there they grow by a tenth.
const SMALL_SIZES: usize = 10;
/// Sizes stop growing once a helper needs this much more than for its quickest input, since a brute
/// force may need ten times as long for the next.
const SLOW: Duration = Duration::from_millis(300);

pub struct Generator {
    program: Helper,
    record: Mutex<Record>,
}

/// What the runs so far have shown.
struct Record {
    largest_size: usize,
    quickest: Duration,
    runs: usize,
    /// The hash of the first input, until another is printed.
    only_input: Option<u64>,
}

impl Generator {
    pub fn new(program: Helper, largest_size: usize) -> Self {
        let record = Record { largest_size, quickest: Duration::MAX, runs: 0, only_input: None };
        Self { program, record: Mutex::new(record) }
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The size of each input in turn. After the largest they start again.
    pub fn lap(&self) -> Vec<usize> {
        let twice = |size| vec![size; if size <= SMALL_SIZES { 2 } else { 1 }];
        sizes_up_to(self.record().largest_size).flat_map(twice).collect()
    }

    pub fn input(&self, seed: u64, size: usize) -> Result<Vec<u8>> {
        let seed = seed % SEEDS;
        let arguments = [seed.to_string().into(), size.to_string().into()];
        let run = self.program.run(b"", &arguments, None)?;
        let occasion = format!("with the arguments {seed} {size}");
        ensure!(run.ending == Ending::Exited(0), self.program.failure(&run, &occasion));
        // It most likely wrote a file, and two right programs may well differ on no input at all.
        if run.output.trim_ascii().is_empty() {
            let did = format!("printed nothing {occasion}; it must print to standard output");
            return Err(self.program.fault(&did, &run));
        }
        let mut hasher = DefaultHasher::new();
        run.output.hash(&mut hasher);
        let (hash, mut record) = (Some(hasher.finish()), self.record());
        record.only_input = hash.filter(|_| record.runs == 0 || record.only_input == hash);
        record.runs += 1;
        Ok(clean(&run.output))
    }

    /// Notes how long the reference took for an input of this size.
    pub fn was_answered_in(&self, size: usize, time: Duration) {
        let mut record = self.record();
        record.quickest = record.quickest.min(time);
        if time > SLOW + 2 * record.quickest {
            record.largest_size = record.largest_size.min(size);
        }
    }

    pub fn is_constant(&self) -> bool {
        let record = self.record();
        record.runs > 1 && record.only_input.is_some()
    }
}

/// From 1, and ending with `largest`.
pub fn sizes_up_to(largest: usize) -> impl Iterator<Item = usize> {
    let next = move |&size: &usize| {
        (size < largest).then(|| size.saturating_add((size / 10).max(1)).min(largest))
    };
    successors(Some(1), next)
}
