//! Shows a failing input with both answers, and looks for the reason.

use super::attempt::{ours, Attempt, Examiner};
use crate::{
    failures::if_possible,
    trial::{ran_out, ran_to_its_end},
};
use maze_judge::{
    process::is_interrupted,
    terminal::{excerpt, note, progress, say},
    verdict::{Referee, Verdict},
};
use maze_lab::{Lab, Reply, View};
use std::time::Duration;

/// A longer input or picture is left to its file.
const MOST_LINES: usize = 60;
/// Naming a mistake may take the CPU time of this many short limits: 3 seconds for C++.
const PATIENCE: u32 = 20;
/// A program that gets stuck would use all of that, in any language, so it has just this.
const PATIENCE_IF_STUCK: Duration = Duration::from_secs(3);
/// The time limit for a batch of small cases.
const BATCH_TIME: Duration = Duration::from_secs(1);

/// Prints the input, the answers and a picture. Returns the case's number if it was too large to draw.
pub fn show(lab: &dyn Lab, Attempt { input, answer, judgement }: &Attempt) -> Option<usize> {
    // The input stands flush left, so that it can be copied.
    if input.lines().count() <= MOST_LINES && input.len() <= 100 * MOST_LINES {
        say(format_args!("\nInput:\n{}", input.trim_end()));
    }
    say(format_args!("\nRight answer:\n{}", excerpt(answer, 12)));
    let output = String::from_utf8_lossy(&judgement.output);
    let output = if output.is_empty() { "(nothing)" } else { &output };
    say(format_args!("Its answer:\n{}", excerpt(output, 12)));
    let mismatch = lab.check(input.as_bytes(), answer.as_bytes(), &judgement.output);
    let case = match mismatch.filter(|_| ran_to_its_end(judgement.verdict)) {
        Some(mismatch) => mismatch.case,
        None => lab.validate(input.as_bytes()).unwrap_or(1),
    };
    let picture =
        ours(lab, || Ok(lab.picture(&mut input.as_bytes(), case, View::Solution)?.to_text()));
    match picture {
        Ok(picture) if picture.lines().count() > MOST_LINES => return Some(case),
        Ok(picture) => say(format_args!("\nCase {case}, solved:\n{}", picture.trim_end())),
        Err(error) => note(format_args!("warning: no picture: {error:#}")),
    }
    None
}

/// The line at fault, from the first of these failures on which the sanitizers find one.
pub fn cause(referee: Referee, failures: [&Attempt; 2]) -> Option<String> {
    let distinct = if failures[0].input == failures[1].input { 1 } else { 2 };
    failures[..distinct].iter().find_map(|failure| {
        Some(if_possible(referee.cause(failure.input.as_bytes(), &failure.judgement))?.text)
    })
}

/// The lab's known mistake that behaves just as the program does.
pub fn likely_mistake(
    examiner: Examiner,
    failure: &Attempt,
    short_limit: Duration,
) -> Option<String> {
    let _progress = progress("comparing with known mistakes");
    let is_stuck = ran_out(failure.judgement.verdict);
    let mut left = if is_stuck { PATIENCE_IF_STUCK } else { PATIENCE * short_limit };
    let mut run = |input: &str| {
        let limit = if is_stuck && input == failure.input {
            short_limit
        } else {
            BATCH_TIME.max(2 * short_limit)
        };
        let referee = Referee { checker: None, ..examiner.hurried(limit).referee };
        let run = (!left.is_zero()).then(|| referee.judge(input.as_bytes(), Some(b"")).ok());
        let Some(run) = run.flatten() else { return Reply::Unfinished };
        left = left.saturating_sub(run.usage.time);
        match run.verdict {
            Verdict::RuntimeError => Reply::Crashed,
            verdict if ran_to_its_end(verdict) => Reply::Printed(run.output),
            _ => Reply::Unfinished,
        }
    };
    let mistake = if_possible(ours(examiner.lab, || {
        Ok(examiner.lab.likely_mistake(&failure.input, &mut run))
    }));
    mistake.filter(|_| !is_interrupted()).map(|mistake| format!("Likely mistake: {mistake}"))
}
