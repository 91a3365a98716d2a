//! Lets a problem try its known mistakes on a program.

use super::ending::answers_the_terminator;
use crate::{
    attempt::{Attempt, Examiner},
    trial::{ran_out, ran_to_its_end},
};
use maze_compile::{progress, verdict::Referee};
use maze_lab::RunResult;
use maze_runner::{difference::Spacing, process::is_interrupted, Verdict};
use std::time::{Duration, Instant};

/// Naming a mistake may take the CPU time of this many short limits: 3 seconds for C++.
const PATIENCE: u32 = 20;
/// A program that gets stuck would use all of that, in any language, so it has just this.
const PATIENCE_IF_STUCK: Duration = Duration::from_secs(3);
/// A program that waits uses no CPU time, so the clock ends it.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
/// An input of up to this many bytes gets the short limit, since the program may stick on it.
const BRIEF: usize = 4000;
/// The time limit for a batch of small cases.
const BATCH_TIME: Duration = Duration::from_secs(1);

/// A line for each known mistake that behaves just as the program does. `short_limit` is more time
/// than it needs for a small input.
pub fn likely_mistakes(
    examiner: Examiner,
    failure: &Attempt,
    short_limit: Duration,
) -> Vec<String> {
    let _progress = progress("comparing with known mistakes");
    let mistakes = match answers_the_terminator(examiner.hurried(short_limit), failure) {
        Some(mistake) => vec![mistake],
        None => of_the_problem(examiner, failure, short_limit),
    };
    let lines = mistakes.iter().map(|mistake| format!("Likely mistake: {mistake}"));
    lines.filter(|_| !is_interrupted()).collect()
}

fn of_the_problem(examiner: Examiner, failure: &Attempt, short_limit: Duration) -> Vec<String> {
    let (is_stuck, started) = (ran_out(failure.judgement.verdict), Instant::now());
    let mut left = if is_stuck { PATIENCE_IF_STUCK } else { PATIENCE * short_limit };
    let mut run = |input: &str| {
        let is_brief = input.len() <= BRIEF || (is_stuck && input.as_bytes() == failure.test.input);
        let limit = if is_brief { short_limit } else { BATCH_TIME.max(2 * short_limit) };
        let referee = Referee { checker: &Spacing::Exact, ..examiner.hurried(limit).referee };
        let has_time = !left.is_zero() && started.elapsed() < LONGEST_WAIT;
        let run = has_time.then(|| referee.judge(input.as_bytes(), Some(b"")).ok());
        let Some(run) = run.flatten() else { return RunResult::Unfinished };
        left = left.saturating_sub(run.usage.time);
        match run.verdict {
            Verdict::RuntimeError => RunResult::Crashed,
            verdict if ran_to_its_end(verdict) => RunResult::Printed(run.output),
            _ => RunResult::Unfinished,
        }
    };
    let known = examiner.problem.lab.zip(str::from_utf8(&failure.test.input).ok());
    let mistakes = known.map(|(lab, input)| lab.likely_mistakes(input, &mut run));
    mistakes.into_iter().flatten().map(String::from).collect()
}
