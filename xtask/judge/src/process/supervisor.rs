//! The small process that starts one program, watches it, and reports how it ended.

use super::{
    job::{write_report, Ending, Job, Usage, ERRORS, INPUT, OUTPUT},
    platform::Child,
};
use anyhow::{Context, Result};
use std::{
    fs::{self, File},
    io::{self, Write},
    process::Command,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

pub const FLAG: &str = "--supervise-job";
/// The status that goes with an error in place of a report.
pub const COULD_NOT_RUN: i32 = 3;
const TICK: Duration = Duration::from_millis(20);
/// Looking at the program's processes costs more than looking at its files.
const TICKS_PER_SAMPLE: u32 = 5;
/// A program that got no CPU time for this long is waiting, not just sharing a busy machine.
const IDLE: Duration = Duration::from_millis(400);
/// A program may run on past its memory limit, because TLE comes before MLE, but not by more.
const MEMORY_GRACE: u64 = 1 << 30;

/// If this process was started as a supervisor, does that job and exits.
pub fn supervise_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|flag| flag == FLAG) {
        let job = Job::from_arguments(arguments).context("the supervisor got no job");
        let (status, report) = match job.and_then(supervise) {
            Ok((ending, usage)) => (0, write_report(&ending, usage)),
            Err(error) => (COULD_NOT_RUN, format!("{error:#}")),
        };
        let mut stdout = io::stdout();
        // With nobody left to read it, there is nobody to tell either.
        let _ = stdout.write_all(report.as_bytes()).and_then(|()| stdout.flush());
        std::process::exit(status);
    }
}

fn supervise(Job { invocation, limits, output_limit, scratch }: Job) -> Result<(Ending, Usage)> {
    let (output, errors) =
        (File::create(scratch.join(OUTPUT))?, File::create(scratch.join(ERRORS))?);
    let mut command = Command::new(&invocation.program);
    command.args(&invocation.arguments).stdin(File::open(scratch.join(INPUT))?);
    command.stdout(output.try_clone()?).stderr(errors.try_clone()?);
    // Printing a backtrace takes enough memory to turn an RE into an MLE.
    command.env_remove("RUST_BACKTRACE");
    if !invocation.stays_here {
        fs::create_dir_all(scratch.join("work"))?;
        command.current_dir(scratch.join("work"));
    }
    let child = Child::spawn(command, invocation.stack)
        .with_context(|| format!("cannot run {:?}", invocation.program))?;
    let flood = || {
        let is_full = |file: &File| file.metadata().is_ok_and(|file| file.len() > output_limit);
        let of_output = is_full(&output).then_some(Ending::FloodedOutput);
        of_output.or(is_full(&errors).then_some(Ending::FloodedErrors))
    };
    let lifeline = thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));
    let (started, (sender, receiver)) = (Instant::now(), mpsc::channel());
    let (mut stopped, mut seen, mut worked, mut ticks) = (None, Usage::default(), started, 0);
    let ended = thread::scope(|scope| {
        scope.spawn(|| sender.send(child.wait()));
        loop {
            if let Ok(ended) = receiver.recv_timeout(TICK) {
                return ended;
            }
            ticks += 1;
            if ticks % TICKS_PER_SAMPLE == 0 {
                let now = child.sample();
                if now.time > seen.time {
                    worked = Instant::now();
                }
                seen = seen.max(now);
            }
            let patience = if worked.elapsed() > IDLE { 2 } else { 10 } * limits.time;
            if seen.time > limits.time || started.elapsed() > patience || lifeline.is_finished() {
                stopped.get_or_insert(Ending::OutOfTime);
            } else if seen.memory > limits.memory + MEMORY_GRACE {
                stopped.get_or_insert(Ending::OutOfMemory);
            } else if stopped.is_none() {
                stopped = flood();
            }
            if stopped.is_some() {
                child.kill();
            }
        }
    });
    child.clean_up();
    let (ending, mut usage) = ended?;
    if stopped.is_some() {
        // The system's account leaves out the children that a killed program had not waited for.
        usage = usage.max(seen);
    }
    Ok((stopped.or_else(flood).unwrap_or(ending), usage))
}
