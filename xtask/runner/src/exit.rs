//! How every command starts and ends.

use crate::{
    process::{is_interrupted, supervise_if_asked},
    terminal::{could_not_write, note, printable},
};
use anyhow::{anyhow, Result};
use std::{
    io::{self, Write},
    panic,
    process::{self, ExitCode},
};

const COULD_NOT_RUN: u8 = 2;
/// The status that shells give to a command that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

pub const OUR_FAULT: &str = "a fault in the workbench or its lab, not in your solution";

/// Runs a command, which returns whether what it checked passed. The status is 0 if so, 1 if not, and
/// 2, with the reason, if the command could not run.
pub fn main(command: impl FnOnce() -> Result<bool>) -> ExitCode {
    supervise_if_asked();
    // A hook also serves the release profile, which aborts, and a panic on any thread.
    panic::set_hook(Box::new(|panic| {
        let what = printable(&panic.to_string().replace('\n', " "));
        let _ = writeln!(io::stderr(), "error: {OUR_FAULT}: {what}");
        process::exit(COULD_NOT_RUN.into());
    }));
    let with_output_written =
        |passed| could_not_write().map_or(Ok(passed), |why| Err(anyhow!(why)));
    match command().and_then(with_output_written) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(if is_interrupted() { INTERRUPTED } else { COULD_NOT_RUN })
        }
    }
}
