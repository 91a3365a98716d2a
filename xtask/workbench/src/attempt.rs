//! Runs a program on one input, against the problem's answer.

use crate::{
    problem::Problem,
    trial::{Expectation, Test},
};
use anyhow::Result;
use maze_compile::verdict::{Judgement, Referee};
use maze_runner::{process::Limits, Verdict};
use std::{
    thread,
    time::{Duration, Instant},
};

/// How many programs are run at once. Each may take all the memory that it can.
pub fn thread_count() -> usize {
    const MOST: usize = 4;
    thread::available_parallelism().map_or(1, usize::from).min(MOST)
}

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub problem: &'a Problem,
    pub referee: Referee<'a>,
}

#[derive(Clone)]
pub struct Attempt {
    pub test: Test,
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
}

impl Examiner<'_> {
    /// For an input on which any reference need not be waited for.
    pub fn attempt(self, input: &[u8]) -> Result<Attempt> {
        let answer = self.problem.oracle.as_ref().map(|_| self.problem.answer(input, true));
        self.against(input.into(), answer.transpose()?.map(|answer| answer.text))
    }

    /// With no answer, only the limits, a crash or a checker can fail the program.
    pub fn against(self, input: Vec<u8>, answer: Option<Vec<u8>>) -> Result<Attempt> {
        let expects = if answer.is_some() { Expectation::Answer } else { Expectation::Unknown };
        let (answer, comparison) =
            (answer.unwrap_or_default(), Some(self.problem.comparison.clone()));
        self.run(Test { input, answer, expects, comparison, is_unseen: true, ..Test::default() })
    }

    pub fn run(self, test: Test) -> Result<Attempt> {
        let started = Instant::now();
        let judgement = test.judge(self.referee)?;
        Ok(Attempt { test, judgement, wait: started.elapsed() })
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
