//! The small process that starts one program, watches it, and reports how it ended.

use super::{
    capture,
    job::{Ending, Job, Limits, Report, Sample, Usage},
    platform::Child,
};
use anyhow::{ensure, Context, Result};
use std::{
    fs::File,
    io::{self, Write},
    process::{self, Command, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

pub const FLAG: &str = "--supervise-job";
/// The status that goes with an error in place of a report.
pub const COULD_NOT_RUN: i32 = 3;
const TICK: Duration = Duration::from_millis(10);
/// Looking for the program's children costs much more than looking at the program.
const TICKS_PER_SEARCH: u32 = 10;
/// A program that got no CPU time for this long is waiting, not just sharing a busy machine.
const IDLE: Duration = Duration::from_millis(400);
/// How long a program that was made to crash may take to say where it was.
const LAST_WORDS: Duration = Duration::from_secs(1);
/// The pipes close with the last process, unless one has got away.
const CLOSING: Duration = Duration::from_secs(20);

/// If this process was started as a supervisor, does that job and exits.
pub fn supervise_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|flag| flag == FLAG) {
        let report =
            Job::from_arguments(arguments).context("the supervisor got no job").and_then(supervise);
        let mut stdout = io::stdout();
        let written = match &report {
            Ok(report) => report.write(&mut stdout),
            Err(error) => write!(stdout, "{error:#}"),
        };
        // With nobody left to read it, there is nobody to tell either.
        let _ = written.and_then(|()| stdout.flush());
        process::exit(if report.is_ok() { 0 } else { COULD_NOT_RUN });
    }
}

fn supervise(job: Job) -> Result<Report> {
    let mut command = Command::new(&job.program);
    command.args(&job.arguments).stdin(File::open(&job.input)?);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    Child::prepare(&mut command, job.stack);
    let mut process =
        spawn(&mut command).with_context(|| format!("cannot run {:?}", job.program))?;
    let pipes = process.stdout.take().zip(process.stderr.take()).context("it has no pipes")?;
    let child = Child::adopt(process, &pipes)?;
    let (output, errors) = (capture::output(pipes.0, job.output_limit), capture::errors(pipes.1));
    let lifeline = thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));
    let (mut meter, mut stopped, mut early_output) = (Meter::new(job.limits), None, None);
    let is_flood = |output: &Vec<u8>| output.len() as u64 > job.output_limit;

    let (sender, ended) = mpsc::channel();
    let ending = thread::scope(|scope| {
        scope.spawn(|| sender.send(child.wait()));
        loop {
            if let Ok(ending) = ended.recv_timeout(TICK) {
                return ending;
            }
            if let Ok(output) = output.try_recv() {
                early_output = Some(output);
            }
            stopped = match &early_output {
                Some(Ok(output)) if is_flood(output) => Some(Ending::FloodedOutput),
                _ if lifeline.is_finished() => Some(Ending::OutOfTime),
                _ => meter.broken_limit(&child),
            };
            if stopped.is_some() {
                if job.is_tripped_at_limit && child.trip() {
                    if let Ok(ending) = ended.recv_timeout(LAST_WORDS) {
                        return ending;
                    }
                }
                child.kill();
                return ended.recv().map_err(io::Error::other)?;
            }
        }
    });
    let usage = child.clean_up().max(meter.seen);
    let ending = ending?;

    let left_behind = "a process that the program left behind cannot be stopped";
    let output = early_output.map_or_else(|| output.recv_timeout(CLOSING), Ok);
    let output = output.context(left_behind)??;
    let errors = errors.recv_timeout(CLOSING).context(left_behind)??;
    let stopped = stopped.or(is_flood(&output).then_some(Ending::FloodedOutput));
    if let (None, Ending::Crashed(how)) = (&stopped, &ending) {
        // No fault of a program's own raises these.
        let is_from_outside = ["SIGKILL", "SIGTERM", "SIGHUP", "SIGINT", "SIGXCPU", "SIGXFSZ"]
            .iter()
            .any(|name| how.contains(name));
        ensure!(
            !is_from_outside || usage.memory > job.limits.memory,
            "{:?} was killed from outside ({how}); this machine may be short of memory, or have a ulimit",
            job.program
        );
    }
    Ok(Report { ending: stopped.unwrap_or(ending), usage, output, errors })
}

/// A file that was just written is busy for as long as another thread's fork holds it open.
fn spawn(command: &mut Command) -> io::Result<process::Child> {
    for _ in 0..200 {
        match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => thread::sleep(TICK),
            result => return result,
        }
    }
    command.spawn()
}

/// Follows what a running program uses.
struct Meter {
    limits: Limits,
    seen: Usage,
    started: Instant,
    last_worked: Instant,
    ticks: u32,
}

impl Meter {
    fn new(limits: Limits) -> Self {
        let now = Instant::now();
        Self { limits, seen: Usage::default(), started: now, last_worked: now, ticks: 0 }
    }

    fn broken_limit(&mut self, child: &Child) -> Option<Ending> {
        self.ticks += 1;
        let with_children = self.ticks.is_multiple_of(TICKS_PER_SEARCH);
        let Sample { usage, is_busy } = child.sample(with_children);
        if usage.time > self.seen.time {
            self.last_worked = Instant::now();
        }
        self.seen = self.seen.max(usage);
        // The clock is for programs that wait. One that a busy machine holds up is given its time.
        let patience = if self.last_worked.elapsed() > IDLE { 2 } else { 10 } * self.limits.time;
        let has_waited_too_long = with_children && !is_busy && self.started.elapsed() > patience;
        if self.seen.time > self.limits.time || has_waited_too_long {
            Some(Ending::OutOfTime)
        } else {
            (self.seen.memory > self.limits.memory).then_some(Ending::OutOfMemory)
        }
    }
}
