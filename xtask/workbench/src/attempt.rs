//! Runs a program on one input, against the problem's answer.

use crate::{problem::Problem, trial::Test};
use anyhow::Result;
use maze_compile::verdict::{Judgement, Referee};
use maze_runner::{process::Limits, Verdict};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub problem: &'a Problem,
    pub referee: Referee<'a>,
}

#[derive(Clone)]
pub struct Attempt {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    pub judgement: Judgement,
    /// How long the program took on the clock.
    pub wait: Duration,
}

impl Attempt {
    pub fn failed(&self) -> bool {
        self.judgement.verdict != Verdict::Accepted
    }

    /// A time limit that a run like this one keeps to, whether it works or waits.
    pub fn ample_time(&self) -> Duration {
        self.wait.max(2 * self.judgement.usage.time)
    }

    pub fn into_test(self) -> Test {
        Test { input: self.input, answer: Some(self.answer), is_unseen: true, ..Test::default() }
    }
}

impl Examiner<'_> {
    /// For an input on which the reference need not be waited for.
    pub fn attempt(self, input: &[u8]) -> Result<Attempt> {
        self.against(input.into(), self.problem.answer(input, true)?.text)
    }

    pub fn against(self, input: Vec<u8>, answer: Vec<u8>) -> Result<Attempt> {
        let started = Instant::now();
        let judgement = self.referee.judge(&input, Some(&answer))?;
        Ok(Attempt { input, answer, judgement, wait: started.elapsed() })
    }

    pub fn again(self, attempt: &Attempt) -> Result<Judgement> {
        self.referee.judge(&attempt.input, Some(&attempt.answer))
    }

    /// The same, with a time limit of at most `time`.
    pub fn hurried(self, time: Duration) -> Self {
        self.within(Limits { time, ..self.referee.limits })
    }

    /// The same, with limits no higher than these.
    pub fn within(self, Limits { time, memory }: Limits) -> Self {
        let real = self.referee.limits;
        let limits = Limits { time: time.min(real.time), memory: memory.min(real.memory) };
        Self { referee: Referee { limits, ..self.referee }, ..self }
    }
}
