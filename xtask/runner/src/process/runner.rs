//! Gives a job to a supervisor, and collects what the program wrote.

use super::{
    environment,
    job::{Ending, Invocation, Job, Limits, Report, Usage},
    machine, platform, supervisor,
};
use anyhow::{ensure, Context, Result};
use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    process::{ChildStdin, Command, Output, Stdio},
    sync::{Mutex, MutexGuard, OnceLock, PoisonError},
};
use tempfile::TempDir;

const INPUT: &str = "stdin";
const WORK: &str = "work";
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
    /// Without its middle, if it was long.
    pub errors: String,
    pub notes: String,
}

/// Runs programs on one input, one at a time. It is given as a file, as judges do.
pub struct Runner {
    scratch: TempDir,
    output_limit: u64,
}

impl Runner {
    pub fn new(input: &[u8]) -> Result<Self> {
        let make = || {
            let scratch = TempDir::new()?;
            fs::create_dir(scratch.path().join(WORK))?;
            fs::write(scratch.path().join(INPUT), input).map(|()| scratch)
        };
        let scratch = make().with_context(machine::cannot_use_temporary_folder)?;
        Ok(Self { scratch, output_limit: (256 << 20) + 8 * input.len() as u64 })
    }

    /// For a run of which it is known about how much it should print.
    pub fn with_output_limit(self, output_limit: u64) -> Self {
        Self { output_limit, ..self }
    }

    pub fn input_file(&self) -> PathBuf {
        self.scratch.path().join(INPUT)
    }

    /// An error is never the program's fault.
    pub fn run(&self, invocation: &Invocation, limits: Limits) -> Result<Run> {
        machine::ensure_room(self.scratch.path())?;
        let reply = self.supervised(invocation, limits);
        ensure!(!is_interrupted(), "interrupted");
        let Output { status, stdout, .. } = reply.context("cannot start the supervisor")?;
        let could_run = status.code() != Some(supervisor::COULD_NOT_RUN);
        ensure!(could_run, "{}", String::from_utf8_lossy(&stdout));
        let report = status.success().then(|| Report::read(stdout)).flatten();
        let Report { ending, usage, mut output, errors } =
            report.with_context(|| format!("the supervisor failed ({status})"))?;
        if cfg!(windows) {
            output = with_line_feeds(&output);
        }
        let notes_file = self.scratch.path().join(NOTES);
        let notes = fs::read(&notes_file).unwrap_or_default();
        let _ = fs::remove_file(notes_file);
        let [errors, notes] = [errors, notes].map(|bytes| String::from_utf8_lossy(&bytes).into());
        let run = Run { ending, usage, output, errors, notes };
        machine::ensure_disk_is_blameless(self.scratch.path(), &run)?;
        Ok(run)
    }

    fn job(&self, invocation: &Invocation, limits: Limits) -> Job {
        // A program that is a little over its limit may finish, to show by how much.
        let mut grace = limits.memory / 4 + (8 << 20);
        let mut arguments = invocation.arguments.clone();
        if invocation.is_java {
            arguments.splice(..0, heap_options(limits.memory).map(Into::into));
            // The machine itself, and its threads' stacks, are outside the heap.
            grace = 1 << 30;
        }
        Job {
            limits: Limits { memory: limits.memory + grace, ..limits },
            output_limit: self.output_limit,
            stack: invocation.wanted_stack(),
            is_tripped_at_limit: invocation.is_tripped_at_limit,
            input: self.input_file(),
            program: invocation.program.clone(),
            arguments,
        }
    }

    fn supervised(&self, invocation: &Invocation, limits: Limits) -> Result<Output> {
        let program = SUPERVISOR.get().cloned().map_or_else(platform::this_program, Ok)?;
        let mut command = Command::new(program);
        command.arg(supervisor::FLAG).args(self.job(invocation, limits).into_arguments());
        command.env_clear().envs(environment::of(invocation));
        if let Some(folder) = &invocation.folder {
            command.current_dir(folder);
        } else if !invocation.stays_here {
            command.current_dir(self.scratch.path().join(WORK));
        }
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
}

/// The young generation is kept small, or one large array could have only two thirds of the heap.
fn heap_options(limit: u64) -> [String; 2] {
    const LEAST_KB: u64 = 4 << 10;
    let kilobytes = (limit >> 10).max(LEAST_KB);
    [format!("-Xmx{kilobytes}k"), format!("-XX:MaxNewSize={}k", (kilobytes / 16).max(1536))]
}

/// With each CRLF as a line feed.
fn with_line_feeds(text: &[u8]) -> Vec<u8> {
    let kept = text.iter().enumerate().filter(|&(at, _)| !text[at..].starts_with(b"\r\n"));
    kept.map(|(_, &byte)| byte).collect()
}
