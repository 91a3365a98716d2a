//! What one failing run shows by itself. `test` and `stress` both start their reports from this.

use super::ending::after_the_last_answer;
use crate::{
    attempt::Attempt,
    problem::Problem,
    trial::{ran_to_its_end, Test},
};
use maze_compile::verdict::Examination;
use maze_runner::Verdict;

pub struct Reasons {
    /// What the program had printed.
    pub printed: Vec<u8>,
    /// Whether that holds every right answer, so that no case is to blame.
    pub has_every_answer: bool,
    /// The surest first. Each is about this input.
    pub shown: Vec<String>,
    pub also_found: Vec<String>,
}

impl Reasons {
    pub fn of(problem: &Problem, failure: &Attempt, examination: Examination) -> Self {
        let Attempt { test: Test { input, answer, .. }, judgement, .. } = failure;
        let Examination { cause, also_found, printed } = examination;
        let (verdict, comparison) = (judgement.verdict, &problem.comparison);
        let printed = printed.unwrap_or_else(|| judgement.output.clone());
        let has_every_answer = verdict != Verdict::PresentationError
            && !printed.is_empty()
            && comparison.surplus(input, answer, &printed).is_some();
        let mut shown = Vec::new();
        if has_every_answer && !ran_to_its_end(verdict) {
            shown.extend(after_the_last_answer(problem, input, &judgement.ending));
        }
        shown.extend(cause.map(|cause| cause.text));
        // A package has said how its outputs are compared.
        if ran_to_its_end(verdict)
            && failure.test.known_answer().is_some()
            && problem.package.is_none()
        {
            shown.extend(comparison.flags_that_accept(answer, &judgement.output));
        }
        let also_found = also_found.into_iter().map(|other| other.text).collect();
        Self { printed, has_every_answer, shown, also_found }
    }
}
