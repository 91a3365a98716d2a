//! A program that reads the sides in the wrong order is right once the input swaps them too.

use super::{probe::Case, trial::Trial};
use crate::mistake::SIDES_SWAPPED;

const BATCH: usize = 150;

pub fn find(trial: &mut Trial) -> Option<&'static str> {
    let swapped = |case: &Case| case.with_sides_swapped().unwrap_or_else(|| case.text());
    let failing = trial.failure.cases.clone();
    let is_cured = failing.iter().any(|case| swapped(case) != case.text())
        && trial.run_written(failing, &swapped).is_right();
    let batch = is_cured.then(|| trial.probes.cases(0..BATCH))?;
    trial.run_written(batch, &swapped).is_right().then_some(SIDES_SWAPPED)
}
