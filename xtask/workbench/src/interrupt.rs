//! Ctrl-C stops the program under test, and leaves the workbench to report and clean up. So do SIGTERM
//! and SIGHUP.

use anyhow::{Context, Result};
use maze_runner::{exit::INTERRUPTED, process, terminal::note};
use std::time::{Duration, Instant};

/// One Ctrl-C may arrive twice, through a parent. One that comes later than this means "now".
const ECHO: Duration = Duration::from_secs(2);

pub fn catch() -> Result<()> {
    let mut first = None;
    let handler = move || {
        if first.get_or_insert_with(Instant::now).elapsed() > ECHO {
            std::process::exit(INTERRUPTED.into());
        }
        process::interrupt();
    };
    match process::keeping_ignored_hangup(|| ctrlc::set_handler(handler)) {
        // It is caught already.
        Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        result => result.context("cannot catch Ctrl-C"),
    }
}

/// For the search for a failure's reason, whose own error must not stop the report.
pub fn if_possible<T: Default>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        if !process::is_interrupted() {
            note(format_args!("warning: {error:#}"));
        }
        T::default()
    })
}
