//! A program that keeps state is right on each case alone, and its answer to a later case
//! depends on which case came before.

use super::trial::{Observation, Trial, SEVERAL};
use crate::any_case::Case;

pub const KEPT: &str =
    "state is kept from the case before; reset every array, queue and counter for each case.";

/// A fault that needs more cases than this is more likely a buffer that has filled up.
const SHORT: usize = 3;
const OTHER_STARTS: usize = 12;
/// Long inputs show a rare fault, and short ones show which case a crash belongs to.
const LENGTHS: [usize; 4] = [200, 2, 3, 3];
const INPUTS: usize = 40;

pub fn find(trial: &mut Trial) -> Option<&'static str> {
    let failure = trial.failure.clone();
    if !(2..=SHORT).contains(&failure.cases.len())
        || !are_right_alone(trial, &failure.cases)
        || !depends_on_the_start(trial, &failure)
    {
        return None;
    }
    let (mut next, mut witnesses) = (0, 1);
    for &length in LENGTHS.iter().cycle().take(INPUTS) {
        let cases = trial.probes.cases(next..next + length);
        let seen = trial.run(cases);
        next += length;
        let suspects = match seen.right_start() {
            _ if seen.is_right() => continue,
            Some((right, _)) => seen.cases.get(right..=right)?,
            None if length <= SHORT => &seen.cases,
            None => continue,
        };
        witnesses += are_right_alone(trial, suspects).then_some(1)?;
        if witnesses == SEVERAL {
            return Some(KEPT);
        }
    }
    None
}

fn are_right_alone(trial: &mut Trial, cases: &[Case]) -> bool {
    cases.iter().all(|case| trial.run(vec![case.clone()]).is_right())
}

/// Whether other cases before the last one change its answer. A fault that goes by the case's
/// number alone does not pass this.
fn depends_on_the_start(trial: &mut Trial, failure: &Observation) -> bool {
    let before = failure.cases.len() - 1;
    let last_answer = |seen: &Observation| match seen.right_start() {
        Some((right, _)) if right > before && seen.is_right() => Some(None),
        Some((right, rest)) if right == before => Some(Some(rest.to_vec())),
        _ => None,
    };
    let first_answer = last_answer(failure);
    let mut starts: Vec<_> = trial.probes.cases(0..4 * OTHER_STARTS);
    starts.sort_by_cached_key(|case| case.text().len());
    let starts: Vec<_> = starts.into_iter().step_by(4).collect();
    let mut answer_after = |start: &Case, last: &Case| {
        last_answer(&trial.run([vec![start.clone(); before], vec![last.clone()]].concat()))
    };
    let changes_the_failure = starts.iter().any(|start| {
        let answer = answer_after(start, &failure.cases[before]);
        answer.is_some() && answer != first_answer
    });
    // Every start may spoil a shrunk case in the same way, so larger last cases are tried too.
    changes_the_failure
        || starts.iter().skip(1).any(|last| {
            let answers = [&starts[0], last].map(|start| answer_after(start, last));
            matches!(answers, [Some(one), Some(other)] if one != other)
        })
}
