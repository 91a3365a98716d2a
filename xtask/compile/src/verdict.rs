//! Judges one run of a program.

pub use crate::cause::{Cause, Examination};

use crate::{cause, program::Program, standard_error};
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
    /// Whether the fault has nothing to do with the input, so that no other is worth trying.
    pub is_whatever_the_input: bool,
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
        let reopening = self.reopening(&run);
        let is_whatever_the_input = reopening.is_some();
        let failure =
            if is_whatever_the_input { reopening } else { self.failure(&run, input, answer)? };
        let (verdict, reason) = match failure {
            None => (Verdict::Accepted, String::new()),
            Some((verdict, reason)) => {
                match standard_error::end_of(&self.program.in_users_terms(&run.errors)) {
                    Some(end) => (verdict, format!("{reason}\nIts standard error:\n{end}")),
                    None => (verdict, reason),
                }
            }
        };
        // It could answer only because its `freopen` was held back.
        let output = if is_whatever_the_input { Vec::new() } else { run.output };
        let (ending, usage) = (run.ending, run.usage);
        Ok(Judgement { verdict, reason, is_whatever_the_input, ending, usage, output })
    }

    /// Runs the failing `input` once more under a watcher, and sees what goes wrong.
    pub fn examine(&self, input: &[u8], judgement: &Judgement) -> Result<Examination> {
        cause::examine(self.program, self.limits, input, judgement)
    }

    /// The distinct faults that run-time checks find in a passing program, each with the index of
    /// the first input that shows it. Inputs that are not reached in about a second are left out.
    pub fn findings(&self, inputs: &[&[u8]]) -> Result<Vec<(usize, Cause)>> {
        cause::findings(self.program, inputs)
    }

    /// The calls of `freopen` that the run noted, as `input FILE:LINE` or `output FILE:LINE`.
    fn reopening(&self, run: &Run) -> Option<(Verdict, String)> {
        let (source, mut sentences) = (self.program.source.as_ref()?, Vec::new());
        for (stream, location) in run.notes.lines().take(10).filter_map(|note| note.split_once(' '))
        {
            let sentence = source.place(location)?.saying(match stream {
                "input" => "freopen replaces standard input, so the judge's input is never read",
                _ => "freopen replaces standard output, so the judge sees no answer",
            });
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        let advice = "Remove it, or put it under #ifndef ONLINE_JUDGE.";
        (!sentences.is_empty())
            .then(|| (Verdict::WrongAnswer, format!("{}\n{advice}", sentences.join("\n"))))
    }

    fn failure(
        &self,
        run: &Run,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Option<(Verdict, String)>> {
        let wrong = |reason: &str| Some((Verdict::WrongAnswer, reason.into()));
        let crashed = |reason: String| Some((Verdict::RuntimeError, reason));
        let misdeed = match (&run.ending, answer) {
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
        Ok(match (self.excess_time(run), self.excess_memory(run, misdeed.is_some())) {
            (Some(time), Some(memory)) => {
                Some((Verdict::TimeLimit, format!("it broke both limits: {time}; {memory}")))
            }
            (Some(time), None) => Some((Verdict::TimeLimit, time)),
            (None, Some(memory)) => Some((Verdict::MemoryLimit, memory)),
            (None, None) => misdeed,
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
