//! The user's other programs: a generator, a reference, a checker or a validator.

use anyhow::{anyhow, Result};
use maze_compile::program::{compile_helper, Program};
use maze_runner::{
    process::{Ending, Limits, Run, Runner},
    terminal::{excerpt, megabytes, shown},
};
use std::{ffi::OsString, fmt, path::Path, time::Duration};

/// A helper may be plain and slow, as a brute force is.
const LEAST_LIMITS: Limits = Limits { time: Duration::from_secs(10), memory: 2 << 30 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HelperKind {
    Generator,
    Reference,
    Checker,
    Validator,
}

pub struct Helper {
    kind: HelperKind,
    /// Such as `the checker check.cpp`.
    name: String,
    program: Program,
    limits: Limits,
}

/// A helper has failed, which is never the solution's fault.
#[derive(Debug)]
pub struct HelperFault {
    pub kind: HelperKind,
    pub is_time_out: bool,
    text: String,
}

impl fmt::Display for HelperFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for HelperFault {}

impl Helper {
    /// It never gets less than the solution's `limits`.
    pub fn compile(kind: HelperKind, file: &Path, limits: Limits) -> Result<Self> {
        let name = format!("the {} {}", format!("{kind:?}").to_lowercase(), shown(file));
        let program = compile_helper(file)
            .map_err(|error| error.context(format!("cannot build {name}")))?
            .map_err(|said| anyhow!("{name} does not compile\n{}", excerpt(&said, 20)))?;
        let limits = Limits {
            time: limits.time.max(LEAST_LIMITS.time),
            memory: limits.memory.max(LEAST_LIMITS.memory),
        };
        Ok(Self { kind, name, program, limits })
    }

    /// More CPU time than it needs for a tiny input.
    pub fn short_limit(&self) -> Duration {
        self.program.short_limit()
    }

    /// Runs it to whatever end, for no longer than `time` if that is given.
    pub fn run(&self, input: &[u8], arguments: &[OsString], time: Option<Duration>) -> Result<Run> {
        let mut invocation = self.program.invocation.clone();
        invocation.arguments.extend_from_slice(arguments);
        let time = time.map_or(self.limits.time, |time| time.min(self.limits.time));
        let mut run = Runner::new(input)?.run(&invocation, Limits { time, ..self.limits })?;
        if run.usage.time > time {
            run.ending = Ending::OutOfTime;
        }
        Ok(run)
    }

    /// The fault of a run that did not end as it should. `occasion` says what it was given.
    pub fn failure(&self, run: &Run, occasion: &str) -> anyhow::Error {
        let what = match &run.ending {
            Ending::Exited(status) => format!("exited with status {status}"),
            Ending::Crashed(signal) => format!("crashed ({signal})"),
            Ending::OutOfTime => "ran out of time".into(),
            Ending::OutOfMemory => format!("used more than {}", megabytes(self.limits.memory)),
            _ => "printed too much".into(),
        };
        self.fault(&format!("{what} {occasion}"), run)
    }

    /// Says that it `did` something, and shows what it wrote to standard error.
    pub fn fault(&self, did: &str, run: &Run) -> anyhow::Error {
        let mut text = format!("{} {did}", self.name);
        if let Some(said) = last_words(run) {
            text += &format!("\nIts standard error:\n{said}");
        }
        HelperFault { kind: self.kind, is_time_out: run.ending == Ending::OutOfTime, text }.into()
    }
}

/// The end of a run's standard error, indented.
pub fn last_words(run: &Run) -> Option<String> {
    const MOST: usize = 6;
    let mut lines: Vec<_> = run.errors.trim_end().lines().rev().take(MOST).collect();
    lines.reverse();
    (!lines.is_empty()).then(|| excerpt(&lines.join("\n"), MOST))
}

/// An occasion for [`Helper::failure`].
pub fn on_input(input: &[u8]) -> String {
    match input.trim_ascii() {
        [] => "on an empty input".into(),
        _ => format!("on this input:\n{}", excerpt(&String::from_utf8_lossy(input), 20)),
    }
}
