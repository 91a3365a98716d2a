//! The small process that starts one program, watches it, and reports how it ended.

use super::{platform::Child, Ending, Job, Report, Usage, ERRORS, INPUT, OUTPUT};
use anyhow::{Context, Result};
use std::{
    fs::{self, File},
    io::Write,
    process::Command,
    sync::mpsc,
    time::{Duration, Instant},
};

pub const FLAG: &str = "--supervise-job";
const TICK: Duration = Duration::from_millis(20);
/// Looking at the program's processes costs more than looking at its files.
const TICKS_PER_SAMPLE: u32 = 5;
/// A program may run on past its memory limit, because TLE comes before MLE, but not by more.
const MEMORY_GRACE: u64 = 1 << 30;

/// If this process was started as a supervisor, does that job and exits.
pub fn supervise_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|flag| flag == FLAG) {
        let job = arguments.next().unwrap_or_default();
        let report: Report =
            supervise(&job.to_string_lossy()).map_err(|error| format!("{error:#}"));
        let mut stdout = std::io::stdout();
        let sent = serde_json::to_writer(&mut stdout, &report).is_ok() && stdout.flush().is_ok();
        std::process::exit(i32::from(!sent));
    }
}

fn supervise(job: &str) -> Result<(Ending, Usage)> {
    let Job { invocation, limits, output_limit, scratch } = serde_json::from_str(job)?;
    let outputs = [File::create(scratch.join(OUTPUT))?, File::create(scratch.join(ERRORS))?];
    let mut command = Command::new(&invocation.program);
    command.args(&invocation.arguments).stdin(File::open(scratch.join(INPUT))?);
    command.stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?);
    // Printing a backtrace takes enough memory to turn an RE into an MLE.
    command.env_remove("RUST_BACKTRACE");
    if !invocation.stays_here {
        fs::create_dir_all(scratch.join("work"))?;
        command.current_dir(scratch.join("work"));
    }
    let child =
        Child::spawn(command).with_context(|| format!("cannot run {:?}", invocation.program))?;
    let flooded =
        || outputs.iter().any(|file| file.metadata().is_ok_and(|file| file.len() > output_limit));
    let (started, (sender, receiver)) = (Instant::now(), mpsc::channel());
    let (mut stopped, mut seen, mut ticks) = (None, Usage::default(), 0);
    let ended = std::thread::scope(|scope| {
        scope.spawn(|| sender.send(child.wait()));
        loop {
            if let Ok(ended) = receiver.recv_timeout(TICK) {
                return ended;
            }
            ticks += 1;
            if ticks % TICKS_PER_SAMPLE == 0 {
                seen = seen.max(child.sample());
            }
            if seen.time > limits.time || started.elapsed() > 2 * limits.time || child.is_orphaned()
            {
                stopped.get_or_insert(Ending::OutOfTime);
            } else if seen.memory > limits.memory + MEMORY_GRACE {
                stopped.get_or_insert(Ending::OutOfMemory);
            } else if flooded() {
                stopped.get_or_insert(Ending::Flooded);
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
    Ok((stopped.or(flooded().then_some(Ending::Flooded)).unwrap_or(ending), usage))
}
