//! Judges one run of a program.

use crate::{
    difference::{self, Checker},
    process::{Ending, Limits, Run, Runner, Usage},
    program::Program,
    terminal::{excerpt, megabytes, paint, BAD, GOOD},
};
use anyhow::Result;
use std::fmt;

/// When several apply, the first counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The case itself is broken, so nothing was judged.
    BadCase,
    CompileError,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    WrongAnswer,
    Accepted,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = match self {
            Self::BadCase => "ERROR",
            Self::CompileError => "CE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::WrongAnswer => "WA",
            Self::Accepted => "AC",
        };
        f.write_str(&paint(if *self == Self::Accepted { GOOD } else { BAD }, name))
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    /// Why, for a verdict other than AC. It may have several lines, and is safe to print.
    pub reason: String,
    pub usage: Usage,
    pub output: Vec<u8>,
}

/// A program, and the rules that it is judged by.
#[derive(Clone, Copy)]
pub struct Referee<'a> {
    pub program: &'a Program,
    pub checker: Option<&'a dyn Checker>,
    pub limits: Limits,
}

impl Referee<'_> {
    /// With no `answer`, the input must be refused.
    pub fn judge(&self, input: &[u8], answer: Option<&[u8]>) -> Result<Judgement> {
        Ok(self.judge_run(
            Runner::new(input)?.run(&self.program.invocation, self.limits)?,
            input,
            answer,
        ))
    }

    pub fn judge_run(&self, run: Run, input: &[u8], answer: Option<&[u8]>) -> Judgement {
        let (verdict, reason) = self.decide(&run, input, answer);
        Judgement { verdict, reason, usage: run.usage, output: run.output }
    }

    fn decide(&self, run: &Run, input: &[u8], answer: Option<&[u8]>) -> (Verdict, String) {
        let (Limits { time, memory }, usage) = (self.limits, run.usage);
        let with_errors =
            |reason: String| format!("{reason}\n{}", excerpt(&run.errors, 6)).trim_end().into();
        match (&run.ending, answer) {
            _ if usage.time > time => {
                (Verdict::TimeLimit, format!("it used more than {time:?} of CPU time"))
            }
            (Ending::OutOfTime, _) => {
                (Verdict::TimeLimit, format!("it was still running after {:?}", 2 * time))
            }
            (ending, _) if usage.memory > memory || *ending == Ending::OutOfMemory => (
                Verdict::MemoryLimit,
                format!(
                    "it used {}, and the limit is {}",
                    megabytes(usage.memory),
                    megabytes(memory)
                ),
            ),
            (Ending::Crashed(signal), _) => {
                (Verdict::RuntimeError, with_errors(format!("it crashed ({signal})")))
            }
            (Ending::Exited(1), None) => (Verdict::Accepted, String::new()),
            (Ending::Exited(0), None) => (
                Verdict::WrongAnswer,
                "it must refuse this input with status 1, but accepted it".into(),
            ),
            (Ending::Exited(0), Some(answer)) => {
                match difference::describe(self.checker, input, answer, &run.output) {
                    Some(reason) => (Verdict::WrongAnswer, reason),
                    None => (Verdict::Accepted, String::new()),
                }
            }
            (Ending::Exited(status), _) => {
                (Verdict::RuntimeError, with_errors(format!("it exited with status {status}")))
            }
            _ => (Verdict::WrongAnswer, "it was stopped for flooding its output".into()),
        }
    }
}
