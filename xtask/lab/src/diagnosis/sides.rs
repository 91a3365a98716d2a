//! A program that reads the sides in the wrong order is right once the input swaps them too.

use super::trial::Trial;
use crate::{any_case::Case, mistake::SIDES_SWAPPED};

const BATCH: usize = 150;

/// For a grid under a line of two sides: its text with those in the other order.
pub fn swapped(case: &Case) -> Option<String> {
    let text = case.sides().map(|_| case.text())?;
    let (header, rows) = text.split_once('\n')?;
    let (first, second) = header.split_once(' ')?;
    Some(format!("{} {}\n{rows}", second.parse::<usize>().ok()?, first.parse::<usize>().ok()?))
}

pub fn find(trial: &mut Trial) -> Option<&'static str> {
    let swapped = |case: &Case| swapped(case).unwrap_or_else(|| case.text());
    let failing = trial.failure.cases.clone();
    let is_cured = failing.iter().any(|case| swapped(case) != case.text())
        && trial.run_written(failing, &swapped).is_right();
    let batch = is_cured.then(|| trial.probes.cases(0..BATCH))?;
    trial.run_written(batch, &swapped).is_right().then_some(SIDES_SWAPPED)
}
