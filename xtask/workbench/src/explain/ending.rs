//! Failures that come after the last case, and so are no case's fault.

use crate::{
    attempt::{Attempt, Examiner},
    problem::Problem,
    trial::Test,
};
use maze_runner::{process::Ending, terminal::printable, Verdict};

/// For a program that had printed every right answer, and then did not end well.
pub fn after_the_last_answer(problem: &Problem, input: &[u8], ending: &Ending) -> Option<String> {
    // It ended by itself, and was only too slow or too large.
    (*ending != Ending::Exited(0)).then_some(())?;
    let end = match terminator(problem, input) {
        Some(line) => format!("the line \"{}\"", printable(line.trim_end())),
        None => "the end of the input".into(),
    };
    Some(format!(
        "That is every right answer, so no case is to blame. Does it stop at {end}, and return 0?"
    ))
}

/// The mistake, if the right answers are followed by one for the input's last line.
pub fn answers_the_terminator(examiner: Examiner, failure: &Attempt) -> Option<String> {
    let (problem, Attempt { test: Test { input, answer, .. }, judgement, .. }) =
        (examiner.problem, failure);
    let surplus = problem.comparison.surplus(input, answer, &judgement.output)?;
    let line = terminator(problem, input).filter(|_| !surplus.trim_ascii().is_empty())?;
    let is_cured_without_it = || {
        let rest = examiner.referee.judge(&input[..input.len() - line.len()], Some(answer));
        rest.is_ok_and(|judgement| judgement.verdict == Verdict::Accepted)
    };
    let sentence = || {
        let line = printable(line.trim_end());
        format!(
            "it answers the last line, \"{line}\", as if that were a case; stop before solving it."
        )
    };
    is_cured_without_it().then(sentence)
}

/// The line that closes `input`, with its line end. A count of no cases is not one.
fn terminator(problem: &Problem, input: &[u8]) -> Option<String> {
    let line = problem.input_without_cases().filter(|line| !line.is_empty())?;
    let rest = input.strip_suffix(line.as_bytes())?;
    (rest.is_empty() || rest.ends_with(b"\n")).then_some(line)
}
