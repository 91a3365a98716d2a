//! A program that misreads its input is right once the input is written as it reads it.

use super::{
    evidence::Evidence,
    trial::{Cure, Trial, SEVERAL},
};
use crate::any_case::Case;

/// Whether a case is a grid under a line of two sides.
pub fn has_size_line(case: &Case) -> bool {
    case.sides().is_some() && size_line(&case.text()).is_some()
}

fn size_line(text: &str) -> Option<(usize, usize, &str)> {
    let (header, rows) = text.split_once('\n')?;
    let (first, second) = header.split_once(' ')?;
    Some((first.parse().ok()?, second.parse().ok()?, rows))
}

pub fn with_sides_swapped(text: &str) -> String {
    size_line(text).map_or(text.into(), |(first, second, rows)| format!("{second} {first}\n{rows}"))
}

/// Whether the cure is what makes the difference, in several of the cases that it was tried on.
pub fn is_needed(trial: &mut Trial, evidence: &Evidence, cure: fn(&str) -> String) -> Option<bool> {
    let cases = evidence.facts[evidence.of_the_failure..].iter().map(|fact| &fact.probe.case);
    let mut needed = 1;
    for case in cases.filter(|case| cure(&case.text()) != case.text()).take(10 * SEVERAL) {
        // A misreading may show only in the case after it.
        let case = &vec![case.clone(); if trial.known.holds_one_case() { 1 } else { 2 }];
        needed +=
            usize::from(trial.run_with(case, Cure::Input(cure))?.reply != trial.run(case)?.reply);
        if needed == SEVERAL {
            return Some(true);
        }
    }
    Some(false)
}
