//! Runs a program on one generated input, against the oracle.

use anyhow::{anyhow, Context, Result};
use maze_judge::{
    process::Limits,
    verdict::{Judgement, Referee, Verdict},
};
use maze_lab::Lab;
use std::{
    panic::{catch_unwind, AssertUnwindSafe},
    time::Duration,
};

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub lab: &'static dyn Lab,
    pub referee: Referee<'a>,
}

#[derive(Clone)]
pub struct Attempt {
    pub input: String,
    pub answer: String,
    pub judgement: Judgement,
}

impl Attempt {
    pub fn failed(&self) -> bool {
        self.judgement.verdict != Verdict::Accepted
    }
}

impl Examiner<'_> {
    pub fn attempt(self, input: &str) -> Result<Attempt> {
        let answer = ours(self.lab, || {
            self.lab
                .validate(input.as_bytes())
                .map_err(|violation| anyhow!("it made an invalid input: {violation}"))?;
            self.lab.answers(input.as_bytes())
        })?;
        let judgement = self.referee.judge(input.as_bytes(), Some(answer.as_bytes()))?;
        Ok(Attempt { input: input.into(), answer, judgement })
    }

    pub fn again(self, attempt: &Attempt) -> Result<Judgement> {
        self.referee.judge(attempt.input.as_bytes(), Some(attempt.answer.as_bytes()))
    }

    /// The same, with a time limit of at most `time`.
    pub fn hurried(self, time: Duration) -> Self {
        let limits = Limits { time: time.min(self.referee.limits.time), ..self.referee.limits };
        Self { referee: Referee { limits, ..self.referee }, ..self }
    }
}

/// Runs a part of the lab, and owns up to its errors and panics.
pub fn ours<T>(lab: &dyn Lab, work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(anyhow!("the lab panicked"))).with_context(
        || format!("a fault in the workbench's {}/lab, not in your solution", lab.name()),
    )
}
