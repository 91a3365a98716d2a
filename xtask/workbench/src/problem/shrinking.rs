//! The ability to offer simpler inputs.

use super::{generator::sizes_up_to, Generated, Generator, Series};
use crate::{helper::HelperFault, text_edits};
use anyhow::{Context, Result};
use maze_runner::exit::OUR_FAULT;
use std::time::{Duration, Instant};

/// Smaller sizes are searched with this many inputs, or for this long, since the last that failed.
const SIZE_TRIES: u32 = 300;
const SIZE_TIME: Duration = Duration::from_secs(3);
/// With edits to follow, sizes need only come near, and get this much less.
const DIVISOR_BEFORE_EDITS: u32 = 3;

/// Whether the solution fails on an input, which the generator may have made. `None` is to stop.
type Fails<'a> = &'a mut dyn FnMut(&[u8], Option<&Generated>) -> Option<bool>;

impl Series<'_> {
    /// Offers `fails` inputs that are ever simpler than `input`, which a generator may have made at
    /// `size`. They keep to the format, but the user's validator has not seen them.
    pub fn shrink(self, input: &[u8], size: Option<usize>, fails: Fails) -> Result<()> {
        let can_edit = self.format.is_some() || self.problem.validator.is_some();
        let mut best = Some(input.to_vec());
        if let (Some(generator), Some(size), None) = (self.generator(), size, self.format) {
            let divisor = if can_edit { DIVISOR_BEFORE_EDITS } else { 1 };
            best = search_smaller_sizes(generator, input.into(), size, divisor, fails)?;
        }
        let Some(text) = best.and_then(|best| String::from_utf8(best).ok()) else { return Ok(()) };
        let fails = &mut |text: &str| fails(text.as_bytes(), None);
        match self.format {
            Some(format) => drop(format.shrink(&text, fails).context(OUR_FAULT)?),
            None if can_edit => text_edits::shrink(&text, fails),
            None => {}
        }
        Ok(())
    }
}

/// Climbs the sizes again and again, with new seeds, up to that of the shortest failure so far.
/// Returns that failure, or `None` when told to stop.
fn search_smaller_sizes(
    generator: &Generator,
    mut best: Vec<u8>,
    mut best_size: usize,
    divisor: u32,
    fails: Fails,
) -> Result<Option<Vec<u8>>> {
    let mut seeds = fastrand::Rng::with_seed(1);
    let (mut tries, mut since) = (0, Instant::now());
    while tries < SIZE_TRIES / divisor && since.elapsed() < SIZE_TIME / divisor {
        for size in sizes_up_to(best_size) {
            tries += 1;
            let made = match generator.run(seeds.u64(..), size) {
                Ok(made) if made.input.len() < best.len() => made,
                Err(error) if !error.is::<HelperFault>() => return Err(error),
                _ => continue,
            };
            let Some(has_failed) = fails(&made.input, Some(&made)) else { return Ok(None) };
            if has_failed {
                (best, best_size, tries, since) = (made.input, size, 0, Instant::now());
                break;
            }
        }
    }
    Ok(Some(best))
}
