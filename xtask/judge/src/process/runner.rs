//! Gives a job to a supervisor, and collects what the program wrote.

use super::{
    job::{read_report, Ending, Invocation, Job, Limits, Usage, ERRORS, INPUT, OUTPUT},
    platform, supervisor,
};
use crate::terminal::fallback_progress;
use anyhow::{ensure, Context, Result};
use std::{
    collections::BTreeMap,
    fs,
    io::Read,
    path::{Path, PathBuf},
    process::{ChildStdin, Command, Output, Stdio},
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
};
use tempfile::TempDir;

/// Where a program that we compiled may leave word for us. To it, this is `../notes`.
const NOTES: &str = "notes";

/// The standard input of each running supervisor, which kills its program once that closes.
/// So neither Ctrl-C nor our own death leaves a program running. `None` after an interrupt.
type Lifelines = Option<BTreeMap<u32, Option<ChildStdin>>>;

fn lifelines() -> MutexGuard<'static, Lifelines> {
    static LIFELINES: Mutex<Lifelines> = Mutex::new(Some(BTreeMap::new()));
    LIFELINES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every running program and compiler. Those runs fail, and so do all later ones.
pub fn interrupt() {
    *lifelines() = None;
}

pub fn is_interrupted() -> bool {
    lifelines().is_none()
}

static SUPERVISOR: OnceLock<PathBuf> = OnceLock::new();

/// Names a program that calls `supervise_if_asked`, for a test, whose own `main` cannot.
pub fn supervise_with(program: impl Into<PathBuf>) {
    SUPERVISOR.get_or_init(|| program.into());
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub errors: String,
    pub(crate) notes: String,
}

/// Runs programs on one input, one at a time. It is given as a file, as judges do.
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
        let (scratch, mut invocation) = (self.scratch.path(), invocation.clone());
        if invocation.is_java {
            invocation.arguments.splice(..0, heap_options(limits.memory).map(Into::into));
        }
        // No right answer is more than a few times as long as its input.
        let output_limit = (16 << 20) + 8 * self.input_size;
        let name = Path::new(&invocation.program).file_name().unwrap_or_default();
        let _progress = fallback_progress(format!("running {}", name.display()));
        let reply = supervised(Job { invocation, limits, output_limit, scratch: scratch.into() });
        ensure!(!is_interrupted(), "interrupted");
        let reply = reply.context("cannot start the supervisor")?;
        let report = String::from_utf8_lossy(&reply.stdout);
        ensure!(reply.status.code() != Some(supervisor::COULD_NOT_RUN), "{report}");
        let (ending, usage) = read_report(&report)
            .with_context(|| format!("the supervisor failed ({})", reply.status))?;
        let [mut output, errors, notes] =
            [OUTPUT, ERRORS, NOTES].map(|name| take_start(&scratch.join(name), output_limit));
        if cfg!(windows) {
            output = with_line_feeds(&output);
        }
        let [errors, notes] = [errors, notes].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Ok(Run { ending, usage, output, errors, notes })
    }
}

fn supervised(job: Job) -> Result<Output> {
    let program = SUPERVISOR.get().cloned().map_or_else(platform::this_program, Ok)?;
    let mut command = Command::new(program);
    command.envs(job.invocation.environment.iter().cloned());
    command.arg(supervisor::FLAG).args(job.into_arguments());
    platform::shield_from_ctrl_c(&mut command);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let id = child.id();
    if let Some(lifelines) = &mut *lifelines() {
        lifelines.insert(id, child.stdin.take());
    }
    let reply = child.wait_with_output();
    if let Some(lifelines) = &mut *lifelines() {
        lifelines.remove(&id);
    }
    Ok(reply?)
}

/// The young generation is kept small, or one large array could have only two thirds of the heap.
fn heap_options(limit: u64) -> [String; 2] {
    const LEAST_KB: u64 = 4 << 10;
    let kilobytes = (limit >> 10).max(LEAST_KB);
    [format!("-Xmx{kilobytes}k"), format!("-XX:MaxNewSize={}k", (kilobytes / 8).max(1536))]
}

/// Reads the start of a file, and removes it. One that is not there counts as empty.
fn take_start(path: &Path, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    let _ = fs::remove_file(path);
    bytes
}

/// With each CRLF as a line feed.
pub fn with_line_feeds(text: &[u8]) -> Vec<u8> {
    let kept = text.iter().enumerate().filter(|&(at, _)| !text[at..].starts_with(b"\r\n"));
    kept.map(|(_, &byte)| byte).collect()
}
