//! A program that keeps state is right on each case alone, and its answer to a later case
//! depends on which case came before.

use super::{
    mask::RunResult,
    probe::Probe,
    prober::{Observation, Prober, SEVERAL},
};
use itertools::Itertools;

pub const KEPT: &str =
    "state is kept from the case before; reset every array, queue and counter for each case.";

/// A fault that needs more cases than this is more likely a buffer that has filled up.
const SHORT: usize = 3;
const OTHER_STARTS: usize = 12;
/// Long inputs show a rare fault, and short ones show which case a crash belongs to.
const LENGTHS: [usize; 4] = [200, 2, 3, 3];
const INPUTS: usize = 40;

pub fn find(prober: &mut Prober, failure: &Observation) -> Option<&'static str> {
    if !(2..=SHORT).contains(&failure.probes.len())
        || failure.is_right(prober.loose)
        || !are_right_alone(prober, &failure.probes)
        || !depends_on_the_start(prober, failure)
    {
        return None;
    }
    let (mut next, mut witnesses) = (0, 1);
    for &length in LENGTHS.iter().cycle().take(INPUTS) {
        if length > SHORT && prober.has_been_stuck() {
            continue;
        }
        let cases = prober.probes.range(next..next + length);
        next += length;
        let candidates = match prober.run(&cases)?.wrong(prober.loose) {
            Some(wrong) => wrong.iter().take(2).map(|&index| &cases[index..=index]).collect(),
            None if length <= SHORT => vec![&cases[..]],
            None => Vec::new(),
        };
        // A case that is wrong alone shows a second mistake, and says nothing about this one.
        witnesses += candidates.into_iter().filter(|cases| are_right_alone(prober, cases)).count();
        if witnesses >= SEVERAL {
            return Some(KEPT);
        }
    }
    None
}

fn are_right_alone(prober: &mut Prober, cases: &[Probe]) -> bool {
    cases.chunks(1).all(|case| prober.run(case).is_some_and(|seen| seen.is_right(prober.loose)))
}

/// Whether other cases before the last one change its answer. A fault that goes by the case's
/// number alone does not pass this.
fn depends_on_the_start(prober: &mut Prober, failure: &Observation) -> bool {
    let (before, mask) = (failure.probes.len() - 1, prober.loose);
    // The last answer if it is wrong, where it can be told.
    let last_answer = |seen: &Observation| -> Option<Option<RunResult>> {
        let is_wrong = seen.wrong(mask)?.contains(&before);
        Some(seen.results()?.pop().filter(|_| is_wrong))
    };
    let first_answer = last_answer(failure);
    let starts = prober.probes.range(0..4 * OTHER_STARTS).into_iter();
    let starts = starts.sorted_by_key(|case| case.text.len()).step_by(4).collect_vec();
    let mut answer_after = |start: &Probe, last: &Probe| {
        last_answer(&prober.run(&[vec![start.clone(); before], vec![last.clone()]].concat())?)
    };
    let changes_the_failure = starts.iter().any(|start| {
        let answer = answer_after(start, &failure.probes[before]);
        answer.is_some() && answer != first_answer
    });
    // Every start may spoil a shrunk case in the same way, so larger last cases are tried too.
    changes_the_failure
        || starts.iter().skip(1).any(|last| {
            let answers = [&starts[0], last].map(|start| answer_after(start, last));
            matches!(answers, [Some(one), Some(other)] if one != other)
        })
}
