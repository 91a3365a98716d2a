//! Judges one run of a program.

pub use crate::cause::{Cause, Examination};

use crate::{
    cause::{self, FailedRun},
    program::Program,
    standard_error,
};
use anyhow::Result;
use maze_runner::{
    difference::Checker,
    process::{ensure_ulimit_is_blameless, Ending, Limits, Run, Runner, Usage},
    terminal::megabytes,
    Verdict,
};

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    /// Why, for a verdict other than AC: a headline, then any details. It is safe to print.
    pub reason: String,
    /// Whether it reopened standard input or output. It would fail every other input too.
    pub calls_freopen: bool,
    /// For RE: how it ended, with any exception's type and line. Equal for the same crash.
    pub crash: Option<String>,
    pub ending: Ending,
    pub usage: Usage,
    pub output: Vec<u8>,
}

/// A program, and the rules that it is judged by.
#[derive(Clone, Copy)]
pub struct Referee<'a> {
    pub program: &'a Program,
    pub checker: &'a dyn Checker,
    pub limits: Limits,
}

impl Referee<'_> {
    /// With no `answer`, the input must be refused.
    pub fn judge(&self, input: &[u8], answer: Option<&[u8]>) -> Result<Judgement> {
        // No right output is much longer than the answer or, where there are ties, than the input.
        let most = (16 << 20) + 8 * input.len() + 2 * answer.map_or(0, <[u8]>::len);
        let runner = Runner::new(input)?.with_output_limit(most as u64);
        let run = runner.run(&self.program.invocation, self.limits)?;
        self.judge_run(run, input, answer)
    }

    pub fn judge_run(&self, run: Run, input: &[u8], answer: Option<&[u8]>) -> Result<Judgement> {
        ensure_ulimit_is_blameless(&self.program.invocation, self.limits, &run)?;
        let freopen_calls = cause::freopen_calls(self.program, input, &run)?;
        let calls_freopen = freopen_calls.is_some();
        let failure = match freopen_calls {
            Some(reason) => Some((Verdict::WrongAnswer, reason)),
            None => self.failure(&run, input, answer)?,
        };
        let mut crash = None;
        let (verdict, reason) = match failure {
            None => (Verdict::Accepted, String::new()),
            Some((verdict, reason)) => {
                let errors = self.program.in_users_terms(&run.errors);
                if verdict == Verdict::RuntimeError {
                    crash = Some(standard_error::crash_signature(&run.ending, &errors));
                }
                match standard_error::end_of(&errors) {
                    Some(end) => (verdict, format!("{reason}\nIts standard error:\n{end}")),
                    None => (verdict, reason),
                }
            }
        };
        // It printed only because its `freopen` was intercepted.
        let output = if calls_freopen { Vec::new() } else { run.output };
        let (ending, usage) = (run.ending, run.usage);
        Ok(Judgement { verdict, reason, calls_freopen, crash, ending, usage, output })
    }

    /// Runs the failing `input` again with checks. A check that fails there is the cause if it
    /// holds on at least three `passing` inputs, which are tried in order for about a second.
    pub fn find_cause(
        &self,
        input: &[u8],
        judgement: &Judgement,
        passing: &[&[u8]],
    ) -> Result<Examination> {
        if judgement.calls_freopen || judgement.verdict == Verdict::Accepted {
            return Ok(Examination::default());
        }
        let Judgement { verdict, ending, output, .. } = judgement;
        let failed = FailedRun { input, limits: self.limits, verdict: *verdict, ending, output };
        cause::examine(self.program, &failed, passing)
    }

    /// The distinct faults that run-time checks find in a passing program, each with the index of
    /// the first input that shows it. Inputs that are not reached in about a second are left out.
    pub fn findings(&self, inputs: &[&[u8]]) -> Result<Vec<(usize, Cause)>> {
        cause::findings(self.program, inputs)
    }

    fn failure(
        &self,
        run: &Run,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Option<(Verdict, String)>> {
        let wrong = |reason: &str| Some((Verdict::WrongAnswer, reason.into()));
        let crashed = |reason: String| Some((Verdict::RuntimeError, reason));
        let failure = match (&run.ending, answer) {
            (Ending::Exited(1), None) => None,
            (Ending::Exited(0), None) => {
                wrong("it must refuse this input with status 1, but accepted it")
            }
            (&Ending::Exited(status), Some(answer))
                if status == 0 || self.program.has_no_status =>
            {
                let found = self.checker.compare(input, answer, &run.output)?;
                found.map(|found| match found.is_presentation {
                    true => (Verdict::PresentationError, found.text),
                    false => (Verdict::WrongAnswer, found.text),
                })
            }
            (Ending::Exited(status), _) => crashed(format!("it exited with status {status}")),
            (Ending::Crashed(signal), _) => crashed(format!("it crashed ({signal})")),
            (Ending::FloodedOutput, _) => wrong("it was stopped for flooding its output"),
            (Ending::OutOfTime | Ending::OutOfMemory, _) => None,
        };
        Ok(match (self.excess_time(run), self.excess_memory(run, failure.is_some())) {
            (Some(time), Some(memory)) => {
                Some((Verdict::TimeLimit, format!("it broke both limits: {time}; {memory}")))
            }
            (Some(time), None) => Some((Verdict::TimeLimit, time)),
            (None, Some(memory)) => Some((Verdict::MemoryLimit, memory)),
            (None, None) => failure,
        })
    }

    fn excess_time(&self, run: &Run) -> Option<String> {
        let time = self.limits.time;
        if run.usage.time > time {
            return Some(format!("it used more than {time:?} of CPU time"));
        }
        (run.ending == Ending::OutOfTime)
            .then(|| format!("it was still running after {:?}", 2 * time))
    }

    fn excess_memory(&self, run: &Run, has_failed: bool) -> Option<String> {
        let (used, limit) = (megabytes(run.usage.memory), megabytes(self.limits.memory));
        if run.ending == Ending::OutOfMemory {
            Some(format!("it was stopped at {used}, and the limit is {limit}"))
        } else if self.program.invocation.is_java {
            // The status does not tell: it is 0 when the thread that died was not the main one.
            let ran_out = has_failed && run.errors.contains("java.lang.OutOfMemoryError");
            ran_out.then(|| format!("it ran out of heap, and the limit is {limit}"))
        } else {
            (run.usage.memory > self.limits.memory)
                .then(|| format!("it used {used}, and the limit is {limit}"))
        }
    }
}
