//! A program that keeps state is right on each case alone, and its answer to a later case
//! depends on which case came before.

use super::trial::{Observation, Trial, SEVERAL};
use crate::{any_case::Case, reply::Reply};

pub const KEPT: &str =
    "state is kept from the case before; reset every array, queue and counter for each case.";

/// A fault that needs more cases than this is more likely a buffer that has filled up.
const SHORT: usize = 3;
const OTHER_STARTS: usize = 12;
/// Long inputs show a rare fault, and short ones show which case a crash belongs to.
const LENGTHS: [usize; 4] = [200, 2, 3, 3];
const INPUTS: usize = 40;

pub fn find(trial: &mut Trial, failure: &Observation) -> Option<&'static str> {
    if !(2..=SHORT).contains(&failure.cases.len())
        || failure.is_right(trial.loose)
        || !are_right_alone(trial, &failure.cases)
        || !depends_on_the_start(trial, failure)
    {
        return None;
    }
    let (mut next, mut witnesses) = (0, 1);
    for &length in LENGTHS.iter().cycle().take(INPUTS) {
        if length > SHORT && trial.has_been_stuck() {
            continue;
        }
        let cases = trial.known.probes.cases(next..next + length);
        next += length;
        let suspects = match trial.run(&cases)?.wrong(trial.loose) {
            Some(wrong) => wrong.iter().take(2).map(|&index| &cases[index..=index]).collect(),
            None if length <= SHORT => vec![&cases[..]],
            None => Vec::new(),
        };
        // A case that is wrong alone shows a second mistake, and says nothing about this one.
        witnesses += suspects.into_iter().filter(|cases| are_right_alone(trial, cases)).count();
        if witnesses >= SEVERAL {
            return Some(KEPT);
        }
    }
    None
}

fn are_right_alone(trial: &mut Trial, cases: &[Case]) -> bool {
    cases.chunks(1).all(|case| trial.run(case).is_some_and(|seen| seen.is_right(trial.loose)))
}

/// Whether other cases before the last one change its answer. A fault that goes by the case's
/// number alone does not pass this.
fn depends_on_the_start(trial: &mut Trial, failure: &Observation) -> bool {
    let (before, lens) = (failure.cases.len() - 1, trial.loose);
    // The last answer if it is wrong, where it can be told.
    let last_answer = |seen: &Observation| -> Option<Option<Reply>> {
        let is_wrong = seen.wrong(lens)?.contains(&before);
        Some(seen.replies()?.pop().filter(|_| is_wrong))
    };
    let first_answer = last_answer(failure);
    let mut starts: Vec<_> = trial.known.probes.cases(0..4 * OTHER_STARTS);
    starts.sort_by_cached_key(|case| case.text().len());
    let starts: Vec<_> = starts.into_iter().step_by(4).collect();
    let mut answer_after = |start: &Case, last: &Case| {
        last_answer(&trial.run(&[vec![start.clone(); before], vec![last.clone()]].concat())?)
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
