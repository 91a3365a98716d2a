//! What a supervisor is told and what it reports, and how both cross from process to process.

use anyhow::{ensure, Result};
use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    process::Command,
    str::FromStr,
    time::Duration,
};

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
    /// CPU time, of all its processes.
    pub time: Duration,
    /// Peak resident bytes, of its largest process.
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
    /// With the name of the signal or the exception.
    Crashed(String),
    OutOfTime,
    OutOfMemory,
    FloodedOutput,
}

impl Ending {
    /// Whether it was stopped, and did not end by itself.
    pub fn is_stopped(&self) -> bool {
        !matches!(self, Self::Exited(_) | Self::Crashed(_))
    }

    /// Whether it crashed in the way that a program does when it runs out of stack.
    pub fn may_be_stack_overflow(&self) -> bool {
        let signs = ["SIGSEGV", "SIGBUS", "stack overflow"];
        matches!(self, Self::Crashed(how) if signs.iter().any(|sign| how.contains(sign)))
    }
}

/// How to start a program.
#[derive(Clone, Default)]
pub struct Invocation {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// Whether it runs in the current folder, with the user's environment. With neither this nor a
    /// `folder` it runs as on a judge: in an empty folder, and with few variables but its own.
    pub stays_here: bool,
    /// A folder to run in, with the user's environment.
    pub folder: Option<PathBuf>,
    pub environment: Vec<(OsString, OsString)>,
    /// The user's variables that it must not see.
    pub hidden: Vec<OsString>,
    /// Bytes of stack, or 0 for the usual amount.
    pub stack: u64,
    /// Whether it is a JVM, which is told the memory limit and keeps to it by itself.
    pub is_java: bool,
    /// Whether a limit first makes it crash, so that its run-time library says where it was.
    pub is_tripped_at_limit: bool,
}

impl Invocation {
    /// The bytes of stack that it should have, whatever the user's shell gives.
    pub fn wanted_stack(&self) -> u64 {
        const USUAL: u64 = 8 << 20;
        match self.stack {
            0 => USUAL,
            bytes => bytes,
        }
    }
}

impl From<&Command> for Invocation {
    fn from(command: &Command) -> Self {
        let set = command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
        let removed = command.get_envs().filter(|(_, value)| value.is_none());
        Self {
            program: command.get_program().into(),
            arguments: command.get_args().map(Into::into).collect(),
            folder: command.get_current_dir().map(Into::into),
            environment: set.collect(),
            hidden: removed.map(|(name, _)| name.into()).collect(),
            ..Self::default()
        }
    }
}

/// One run. The supervisor passes on its own folder and environment, so those are not part of it.
pub struct Job {
    /// Where the program is stopped.
    pub limits: Limits,
    pub output_limit: u64,
    pub stack: u64,
    pub is_tripped_at_limit: bool,
    pub input: PathBuf,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

impl Job {
    pub fn into_arguments(self) -> Vec<OsString> {
        let (time, trips) = (self.limits.time.as_micros() as u64, self.is_tripped_at_limit.into());
        let numbers = [time, self.limits.memory, self.output_limit, self.stack, trips];
        let numbers = numbers.map(|number| OsString::from(number.to_string()));
        [&numbers[..], &[self.input.into(), self.program], &self.arguments].concat()
    }

    pub fn from_arguments(mut words: impl Iterator<Item = OsString>) -> Option<Self> {
        let mut number = || words.next()?.to_str()?.parse::<u64>().ok();
        Some(Self {
            limits: Limits { time: Duration::from_micros(number()?), memory: number()? },
            output_limit: number()?,
            stack: number()?,
            is_tripped_at_limit: number()? == 1,
            input: words.next()?.into(),
            program: words.next()?,
            arguments: words.collect(),
        })
    }
}

/// What a program is doing at one moment.
#[derive(Default)]
pub struct Sample {
    pub usage: Usage,
    /// Whether it is known to run or to want a processor, and not to wait for anything else.
    pub is_busy: bool,
}

pub struct Report {
    pub ending: Ending,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Report {
    /// The output, the errors, and a last line that describes the run.
    pub fn write(&self, to: &mut impl Write) -> io::Result<()> {
        let ending = match &self.ending {
            Ending::Exited(status) => status.to_string(),
            Ending::Crashed(how) => how.clone(),
            stopped => format!("{stopped:?}"),
        };
        let Usage { time, memory } = self.usage;
        to.write_all(&self.output)?;
        to.write_all(&self.errors)?;
        write!(to, "\n{} {memory} {} {ending}", time.as_micros(), self.output.len())
    }

    pub fn read(mut bytes: Vec<u8>) -> Option<Self> {
        use Ending::*;
        let end = bytes.iter().rposition(|&byte| byte == b'\n')?;
        let line = String::from_utf8(bytes.split_off(end)).ok()?;
        let mut words = line.trim_start().splitn(4, ' ');
        let mut number = || words.next()?.parse::<u64>().ok();
        let usage = Usage { time: Duration::from_micros(number()?), memory: number()? };
        let errors = bytes.split_off((number()? as usize).min(end));
        let ending = words.next()?;
        let ending = [OutOfTime, OutOfMemory, FloodedOutput]
            .into_iter()
            .find(|stopped| format!("{stopped:?}") == ending)
            .unwrap_or(i32::from_str(ending).map_or(Crashed(ending.into()), Exited));
        Some(Self { ending, usage, output: bytes, errors })
    }
}
