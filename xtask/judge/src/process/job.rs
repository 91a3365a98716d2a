//! What a supervisor is told and what it reports, and how both cross from process to process.

use anyhow::{ensure, Result};
use std::{ffi::OsString, path::PathBuf, process::Command, str::FromStr, time::Duration};

// A run's files, in its scratch folder.
pub const INPUT: &str = "stdin";
pub const OUTPUT: &str = "stdout";
pub const ERRORS: &str = "stderr";

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time. A program that waits is stopped after twice as long on the clock.
    pub time: Duration,
    /// Peak resident bytes or, for Java, bytes of heap.
    pub memory: u64,
}

impl Limits {
    pub fn new(seconds: f64, megabytes: f64) -> Result<Self> {
        let sane = (0.001..=1e6).contains(&seconds) && (0.001..=1e9).contains(&megabytes);
        ensure!(sane, "limits must be positive and sane, not {seconds} s and {megabytes} MB");
        Ok(Self {
            time: Duration::from_secs_f64(seconds),
            memory: (megabytes * f64::from(1 << 20)) as u64,
        })
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// Peak resident bytes.
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    /// With the name of the signal.
    Crashed(String),
    OutOfTime,
    OutOfMemory,
    FloodedOutput,
    FloodedErrors,
}

/// How to start a program.
#[derive(Clone, Default)]
pub struct Invocation {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// Whether it runs in the current folder, not in a scratch one.
    pub stays_here: bool,
    pub(crate) environment: Vec<(OsString, OsString)>,
    /// Bytes of stack, or 0 for the usual amount.
    pub(crate) stack: u64,
    /// Whether it is a JVM, which is told the memory limit and keeps to it by itself.
    pub(crate) is_java: bool,
}

impl From<&Command> for Invocation {
    fn from(command: &Command) -> Self {
        let variables = command.get_envs();
        Self {
            program: command.get_program().into(),
            arguments: command.get_args().map(Into::into).collect(),
            environment: variables.filter_map(|(k, v)| Some((k.into(), v?.into()))).collect(),
            ..Self::default()
        }
    }
}

/// One run. The supervisor passes on its own environment, so that is not part of it.
pub struct Job {
    pub limits: Limits,
    pub output_limit: u64,
    pub scratch: PathBuf,
    pub invocation: Invocation,
}

impl Job {
    pub fn into_arguments(self) -> Vec<OsString> {
        let Self { limits, output_limit, scratch, invocation } = self;
        let (time, here) = (limits.time.as_micros() as u64, u64::from(invocation.stays_here));
        let numbers = [time, limits.memory, output_limit, invocation.stack, here];
        let numbers = numbers.map(|number| OsString::from(number.to_string()));
        [&numbers[..], &[scratch.into(), invocation.program], &invocation.arguments].concat()
    }

    pub fn from_arguments(mut words: impl Iterator<Item = OsString>) -> Option<Self> {
        let mut number = || words.next()?.to_str()?.parse::<u64>().ok();
        let limits = Limits { time: Duration::from_micros(number()?), memory: number()? };
        let (output_limit, stack, stays_here) = (number()?, number()?, number()? == 1);
        let (scratch, program) = (words.next()?.into(), words.next()?);
        let arguments = words.collect();
        let invocation = Invocation { program, arguments, stays_here, stack, ..Default::default() };
        Some(Self { limits, output_limit, scratch, invocation })
    }
}

pub fn write_report(ending: &Ending, usage: Usage) -> String {
    let ending = match ending {
        Ending::Exited(status) => status.to_string(),
        Ending::Crashed(signal) => signal.clone(),
        stopped => format!("{stopped:?}"),
    };
    format!("{} {} {ending}", usage.time.as_micros(), usage.memory)
}

pub fn read_report(report: &str) -> Option<(Ending, Usage)> {
    use Ending::*;
    let mut words = report.splitn(3, ' ');
    let mut number = || words.next()?.parse::<u64>().ok();
    let usage = Usage { time: Duration::from_micros(number()?), memory: number()? };
    let ending = words.next()?;
    let stopped = [OutOfTime, OutOfMemory, FloodedOutput, FloodedErrors]
        .into_iter()
        .find(|stopped| format!("{stopped:?}") == ending);
    Some((stopped.unwrap_or(i32::from_str(ending).map_or(Crashed(ending.into()), Exited)), usage))
}
