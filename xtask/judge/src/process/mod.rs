//! Runs a program within limits, and measures it.
//!
//! A child's peak memory starts from that of the process that made it. So each run goes through a
//! fresh, small copy of xtask: the supervisor, which also cleans up whatever the program leaves.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod supervisor;

pub use supervisor::supervise_if_asked;

use anyhow::{anyhow, Context, Result};
use serde::{Deserialize, Serialize};
use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};
use tempfile::TempDir;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time. A program that waits is stopped after twice as long on the clock.
    pub time: Duration,
    /// Peak resident bytes.
    pub memory: u64,
}

impl Limits {
    pub fn new(seconds: f64, megabytes: f64) -> Result<Self> {
        let sane = (0.001..=1e6).contains(&seconds) && (0.001..=1e9).contains(&megabytes);
        anyhow::ensure!(
            sane,
            "limits must be positive and sane, not {seconds} s and {megabytes} MB"
        );
        Ok(Self {
            time: Duration::from_secs_f64(seconds),
            memory: (megabytes * f64::from(1 << 20)) as u64,
        })
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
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

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    /// With the name of the signal.
    Crashed(String),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub errors: String,
}

/// How to start a program.
#[derive(Clone, Serialize, Deserialize)]
pub struct Invocation {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// Whether it runs in the current folder, not in a scratch one.
    pub stays_here: bool,
}

/// What the supervisor is told. Its files are in the scratch folder.
#[derive(Serialize, Deserialize)]
struct Job {
    invocation: Invocation,
    limits: Limits,
    output_limit: u64,
    scratch: PathBuf,
}

type Report = Result<(Ending, Usage), String>;

const INPUT: &str = "stdin";
const OUTPUT: &str = "stdout";
const ERRORS: &str = "stderr";

/// Runs programs on one input at a time, which is given as a file, as judges do.
pub struct Runner {
    scratch: TempDir,
    input_size: u64,
}

impl Runner {
    pub fn new(input: &[u8]) -> Result<Self> {
        let scratch = TempDir::new().context("cannot make a temporary folder")?;
        let runner = Self { scratch, input_size: input.len() as u64 };
        fs::write(runner.input_file(), input).context("cannot write a temporary file")?;
        Ok(runner)
    }

    pub fn input_file(&self) -> PathBuf {
        self.scratch.path().join(INPUT)
    }

    pub fn run(&self, invocation: &Invocation, limits: Limits) -> Result<Run> {
        let scratch = self.scratch.path();
        // No right answer is more than a few times as long as its input.
        let output_limit = (16 << 20) + 8 * self.input_size;
        let job =
            Job { invocation: invocation.clone(), limits, output_limit, scratch: scratch.into() };
        let mut supervisor = Command::new(platform::this_program()?);
        supervisor.arg(supervisor::FLAG).arg(serde_json::to_string(&job)?).stdin(Stdio::null());
        let reply = supervisor.output().context("cannot start the supervisor")?;
        let report: Report = serde_json::from_slice(&reply.stdout)
            .with_context(|| format!("the supervisor failed ({})", reply.status))?;
        let (ending, usage) = report.map_err(|reason| anyhow!(reason))?;
        let mut output = read_start(&scratch.join(OUTPUT), output_limit);
        if cfg!(windows) {
            output = with_line_feeds(&output);
        }
        let errors = String::from_utf8_lossy(&read_start(&scratch.join(ERRORS), 1 << 16)).into();
        Ok(Run { ending, usage, output, errors })
    }
}

/// A file that the program removed counts as empty.
fn read_start(path: &Path, most: u64) -> Vec<u8> {
    use std::io::Read;
    let mut bytes = Vec::new();
    let _ = fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    bytes
}

/// With each CRLF as a line feed.
pub fn with_line_feeds(text: &[u8]) -> Vec<u8> {
    let kept = text.iter().enumerate().filter(|&(at, _)| !text[at..].starts_with(b"\r\n"));
    kept.map(|(_, &byte)| byte).collect()
}
