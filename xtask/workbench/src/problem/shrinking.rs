//! The ability to offer simpler inputs.

use super::{generator::sizes_up_to, oracle::ours, Generator, Problem};
use crate::helper::HelperFault;
use crate::text_edits;
use anyhow::Result;
use std::time::{Duration, Instant};

/// Smaller sizes are searched with this many inputs, or for this long, since the last that failed.
const SIZE_TRIES: usize = 300;
const SIZE_TIME: Duration = Duration::from_secs(3);
/// With edits to follow, sizes need only come near.
const SHARE_BEFORE_EDITS: u32 = 3;

/// Whether the solution fails on an input, or `None` to stop.
pub type Fails<'a> = &'a mut dyn FnMut(&[u8]) -> Option<bool>;

impl Problem {
    /// Offers `fails` inputs that are ever simpler than `input`, which a generator made at `size`.
    /// They keep to the format, but the user's validator has not seen them.
    pub fn shrink(&self, input: &[u8], size: Option<usize>, fails: Fails) -> Result<()> {
        let can_edit = self.format().is_some() || self.validator.is_some();
        let mut best = input.to_vec();
        if let (Some(generator), Some(size), None) = (&self.generator, size, self.format()) {
            let share = if can_edit { SHARE_BEFORE_EDITS } else { 1 };
            if search_smaller_sizes(generator, &mut best, size, share, fails)?.is_none() {
                return Ok(());
            }
        }
        let Ok(text) = std::str::from_utf8(&best) else { return Ok(()) };
        let fails = &mut |text: &str| fails(text.as_bytes());
        match self.format() {
            Some(format) => drop(ours(|| format.shrink(text, fails))?),
            None if can_edit => text_edits::shrink(text, fails),
            None => {}
        }
        Ok(())
    }
}

/// Climbs the sizes again and again, with new seeds, up to that of the shortest failure so far.
fn search_smaller_sizes(
    generator: &Generator,
    best: &mut Vec<u8>,
    mut best_size: usize,
    share: u32,
    fails: Fails,
) -> Result<Option<()>> {
    let mut seeds = fastrand::Rng::with_seed(1);
    let (mut tries, mut since) = (0, Instant::now());
    while tries < SIZE_TRIES / share as usize && since.elapsed() < SIZE_TIME / share {
        for size in sizes_up_to(best_size) {
            tries += 1;
            let input = match generator.input(seeds.u64(..), size) {
                Ok(input) if input.len() < best.len() => input,
                Err(error) if !error.is::<HelperFault>() => return Err(error),
                _ => continue,
            };
            let Some(has_failed) = fails(&input) else { return Ok(None) };
            if has_failed {
                (*best, best_size, tries, since) = (input, size, 0, Instant::now());
                break;
            }
        }
    }
    Ok(Some(()))
}
