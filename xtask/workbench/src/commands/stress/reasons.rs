//! Adds the reasons that take more runs to find: known mistakes, and patterns.

use super::shrink::Shrunk;
use crate::{
    attempt::{Attempt, Examiner},
    explain::{likely_mistakes, Batch, Reasons},
    interrupt::if_possible,
    likeness::at_a_types_limit,
    trial::{ran_out, ran_to_its_end},
};
use maze_compile::{
    progress,
    verdict::{Cause, Examination},
};
use maze_runner::numbers::Numbers;
use std::{
    thread,
    time::{Duration, Instant},
};

/// A batch for a pattern has this many small inputs, or as many as this time allows.
const BATCH_INPUTS: usize = 120;
const BATCH_TIME: Duration = Duration::from_millis(1500);
/// A fault that needs more cases than this is more likely a buffer that has filled up.
const FEW_CASES: usize = 3;

/// `first` is the input that first failed, with what its checked run showed. Also returns what was
/// found only on that input.
pub fn find(
    examiner: Examiner,
    shrunk: &Shrunk,
    (found, first): (&Attempt, Examination),
    passed: &[&[u8]],
    short_limit: Duration,
) -> (Reasons, Vec<String>) {
    let (problem, failure) = (examiner.problem, &shrunk.best.attempt);
    let passed: Vec<_> =
        passed.iter().copied().chain(shrunk.passed.iter().map(|it| &it[..])).collect();
    let (input, referee) = (&failure.test.input, examiner.referee);
    let (examination, mistakes) = thread::scope(|scope| {
        let examination =
            scope.spawn(|| match *input == found.test.input && first.cause.is_some() {
                true => first.clone(),
                false => if_possible(referee.find_cause(input, &failure.judgement, &passed)),
            });
        let mistakes = (!shrunk.is_flaky).then(|| likely_mistakes(examiner, failure, short_limit));
        (examination.join().expect("a panic ends the process"), mistakes.unwrap_or_default())
    });
    let known = || examination.cause.iter().chain(&examination.also_found);
    let is_new = |other: &Cause| known().all(|it| it.place != other.place);
    let elsewhere = first.cause.into_iter().chain(first.also_found).filter(is_new);
    let elsewhere = elsewhere.map(|other| other.text).collect();

    let answer = failure.test.known_answer();
    let mut reasons = Reasons::of(problem, failure, examination);
    let needs_pattern = mistakes.is_empty() && !shrunk.is_flaky && answer.is_some();
    let shown = &mut reasons.shown;
    shown.splice(..0, mistakes);
    if needs_pattern {
        let _progress = progress("looking for a pattern");
        let hurried = examiner.hurried(2 * short_limit);
        shown.extend(right_alone(hurried, failure));
        if ran_to_its_end(failure.judgement.verdict) {
            let wrong = Numbers::of(&failure.test.answer).largest();
            let limit = at_a_types_limit(shrunk.largest_right, wrong);
            shown.extend(limit.map(|sentence| format!("Pattern: {sentence}.")));
            shown.extend(batch(hurried, [found, failure]).patterns());
        }
    }
    reasons.also_found.extend(examiner.referee.program.remarks());
    (reasons, elsewhere)
}

fn right_alone(examiner: Examiner, failure: &Attempt) -> Option<String> {
    let parts = examiner.problem.format()?.parts(&failure.test.input).ok()?;
    let is_right = |input: &str| examiner.attempt(input.as_bytes()).is_ok_and(|run| !run.failed());
    let holds = (2..=FEW_CASES).contains(&parts.len())
        && !ran_out(failure.judgement.verdict)
        && parts.iter().all(|part| is_right(&part.input));
    holds.then(|| "Pattern: each of these cases is answered rightly when it is alone.".into())
}

/// The program's answers to more of the small inputs.
fn batch(examiner: Examiner, failures: [&Attempt; 2]) -> Batch {
    let (problem, started, mut batch) = (examiner.problem, Instant::now(), Batch::default());
    let mut add = |run: &Attempt| batch.add(problem, run);
    failures.into_iter().for_each(&mut add);
    let (series, mut seeds) = (problem.series(), fastrand::Rng::with_seed(1));
    // In steps that visit every size early, in case the time runs out.
    let indices = (0..series.small_count().min(BATCH_INPUTS)).cycle().step_by(7).take(BATCH_INPUTS);
    for index in indices.take_while(|_| started.elapsed() < BATCH_TIME) {
        let made = series.make(index, seeds.u64(..)).ok().flatten();
        made.and_then(|made| examiner.attempt(&made.input).ok()).iter().for_each(&mut add);
    }
    batch
}
