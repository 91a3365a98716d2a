//! Looks past a sample, by dropping what was guessed from it. Such an input may be illegal, so a
//! difference on it is a question and no verdict.

use super::{
    report::{brief, input_to_copy},
    search::{search, Find},
    shrink::{short_limits, shrink},
};
use crate::{attempt::Examiner, counterexample, problem::Series, trial::ran_to_its_end};
use anyhow::Result;
use maze_describe::{Agreement, Description};
use maze_runner::process::is_interrupted;
use std::{path::Path, time::Duration};

const MOST_QUESTIONS: usize = 3;
const SHRINK_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Questions {
    /// The text of each finding, the likeliest to be legal first.
    pub findings: Vec<String>,
    /// The guesses that each one's input breaks.
    asked: Vec<Vec<String>>,
    /// How many more distinct inputs passed, and their longest side.
    pub inputs: usize,
    pub largest_size: usize,
    /// Whether every guess had its turn.
    pub is_complete: bool,
    /// A difference that, once shrunk, breaks no guess.
    pub failure: Option<Find>,
}

/// The inputs are saved in `folder`.
pub fn ask(
    examiner: Examiner,
    description: &Description,
    seed: u64,
    duration: Duration,
    folder: &Path,
) -> Result<Questions> {
    let (problem, mut questions, mut error) = (examiner.problem, Questions::default(), Ok(()));
    let are_sides_known = problem.settings.making.max_size.is_some();
    let ending = description.drop_guesses(are_sides_known, &mut |relaxed, share| {
        let has_room = questions.findings.len() < MOST_QUESTIONS;
        (has_room && questions.failure.is_none() && !is_interrupted()).then_some(())?;
        let agreement = questions.try_one(examiner, relaxed, seed, duration.mul_f64(share), folder);
        agreement.map_err(|fault| error = Err(fault)).ok()
    });
    error.map(|()| Questions { is_complete: ending.is_some(), ..questions })
}

impl Questions {
    fn try_one(
        &mut self,
        examiner: Examiner,
        relaxed: &Description,
        seed: u64,
        duration: Duration,
        folder: &Path,
    ) -> Result<Agreement> {
        let series = Series { problem: examiner.problem, format: Some(relaxed) };
        let (coverage, find) = search(examiner, series, seed, duration, true)?;
        self.inputs += coverage.inputs;
        self.largest_size = self.largest_size.max(coverage.largest_size);
        let Some(find) = find else {
            let side = coverage.pace.quick_up_to().min(coverage.largest_size);
            return Ok(Agreement::UpTo(if coverage.is_mostly_unanswered() { 0 } else { side }));
        };
        let limits = short_limits(examiner, &coverage, &find.attempt);
        let best = shrink(examiner, series, &find, limits, SHRINK_TIME).best;
        let (attempt, clauses) = (&best.attempt, relaxed.broken_guesses(&best.attempt.test.input));
        let wording = |clauses: &[String]| clauses.concat().replace(char::is_numeric, "");
        let is_implied = |asked: &Vec<String>| {
            asked.iter().all(|clause| clauses.contains(clause))
                || wording(asked) == wording(&clauses)
        };
        if clauses.is_empty() {
            self.failure = Some(Find { place: "an input like the sample".into(), ..best });
        } else if !self.asked.iter().any(is_implied) {
            let (stem, answer) = (format!("seed-{seed}"), attempt.test.known_answer());
            let saved = counterexample::save(folder, &stem, &attempt.test.input, answer);
            let (start, judgement) =
                (answer.map_or("It fails", |_| "They differ"), &attempt.judgement);
            let question = format!("{start} if {}.", clauses.join(" and "));
            let mut lines = vec![format!("{question} Does the statement allow that?")];
            lines.extend(input_to_copy(&attempt.test.input, 12));
            lines.extend(answer.map(|it| format!("The reference's answer:\n{}", brief(it))));
            lines.push(match answer.filter(|_| ran_to_its_end(judgement.verdict)) {
                Some(_) => format!("The solution's answer:\n{}", brief(&judgement.output)),
                None => format!("The solution gets {}: {}", judgement.verdict, judgement.reason),
            });
            lines.push(counterexample::line(&saved));
            self.findings.push(lines.join("\n"));
            self.asked.push(clauses);
        }
        Ok(Agreement::Differ)
    }
}
