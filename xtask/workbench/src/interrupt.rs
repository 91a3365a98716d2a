//! Ctrl-C stops the program under test, and leaves the workbench to report and clean up. So do SIGTERM
//! and SIGHUP.

use anyhow::{Context, Result};
use maze_runner::process;
use std::time::{Duration, Instant};

/// The status that shells give to a command that Ctrl-C ended.
pub const STATUS: u8 = 130;

/// One Ctrl-C may arrive twice, through a parent. One that comes later than this means "now".
const ECHO: Duration = Duration::from_secs(2);

pub fn catch() -> Result<()> {
    let mut first = None;
    let handler = move || {
        if first.get_or_insert_with(Instant::now).elapsed() > ECHO {
            std::process::exit(STATUS.into());
        }
        process::interrupt();
    };
    process::keeping_ignored_hangup(|| ctrlc::set_handler(handler)).context("cannot catch Ctrl-C")
}
