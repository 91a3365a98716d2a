//! Tells a fault of this machine from one of the program, which alone may give a verdict.

use super::{
    job::{Ending, Invocation, Limits},
    platform,
    runner::Run,
};
use crate::terminal::{clipped, megabytes, shown};
use anyhow::{bail, ensure, Result};
use std::{env, path::Path};

/// Room for a compiler's files, and for the notes that a program leaves for us.
const LEAST_ROOM: u64 = 8 << 20;
const VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

pub fn cannot_use_temporary_folder() -> String {
    format!("cannot write in the temporary folder {}", shown(&env::temp_dir()))
}

pub fn ensure_room(scratch: &Path) -> Result<()> {
    let free = platform::free_space(scratch).unwrap_or(u64::MAX);
    ensure!(
        free >= LEAST_ROOM,
        "the temporary folder {} is nearly full ({} free); make room, or set {VARIABLE} to another",
        shown(&env::temp_dir()),
        megabytes(free)
    );
    Ok(())
}

/// A compiler that ran out of room removes its files, so only its words tell.
pub fn ensure_disk_is_blameless(scratch: &Path, run: &Run) -> Result<()> {
    const SIGNS: [&str; 3] =
        ["No space left on device", "Disk quota exceeded", "File size limit exceeded"];
    if run.ending == Ending::Exited(0) || run.ending.is_stopped() {
        return Ok(());
    }
    if let Some(line) = line_with(&SIGNS, &run.errors) {
        let folder = shown(&env::temp_dir());
        bail!("there is no room to write, most likely in the temporary folder {folder}: {line}");
    }
    ensure_room(scratch)
}

/// Fails if the run may have died because it could not be given what the judge gives.
pub fn ensure_ulimit_is_blameless(program: &Invocation, limits: Limits, run: &Run) -> Result<()> {
    /// What macOS allows. To refuse less than Luogu's stack would leave no crash a verdict there.
    const AMPLE_STACK: u64 = 65_520 << 10;
    /// A program's libraries take addresses too.
    const LIBRARIES: u64 = 64 << 20;
    const JAVA_SIGNS: [&str; 2] =
        ["Error occurred during initialization of VM", "insufficient memory for the Java Runtime"];
    if run.ending == Ending::Exited(0) || run.ending.is_stopped() {
        return Ok(());
    }
    let (stack, memory) = (platform::most_stack(), platform::most_memory());
    ensure!(
        !run.ending.may_be_stack_overflow() || stack >= program.wanted_stack().min(AMPLE_STACK),
        "the program crashed, but `ulimit -s` gives it only {} of stack here; lift that limit",
        megabytes(stack)
    );
    ensure!(
        memory >= limits.memory + LIBRARIES,
        "the program failed, but `ulimit` gives it only {} of memory here; lift that limit",
        megabytes(memory)
    );
    if program.is_java {
        if let Some(line) = line_with(&JAVA_SIGNS, &String::from_utf8_lossy(&run.output)) {
            bail!("Java cannot start on this machine: {line}");
        }
    }
    Ok(())
}

fn line_with(signs: &[&str], text: &str) -> Option<String> {
    text.lines().find(|line| signs.iter().any(|sign| line.contains(sign))).map(clipped)
}
