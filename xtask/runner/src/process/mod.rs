//! Runs a program within limits, and measures it.
//!
//! A child's peak memory starts from that of the process that made it. So each run goes through a
//! fresh, small copy of this program: the supervisor, which also cleans up whatever the run leaves.

mod capture;
mod environment;
mod job;
mod machine;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod runner;
mod supervisor;

pub use job::{Ending, Invocation, Limits, Usage};
pub use machine::ensure_ulimit_is_blameless;
pub use platform::{become_program, keeping_ignored_hangup};
pub use runner::{interrupt, is_interrupted, supervise_with, Run, Runner};
pub use supervisor::supervise_if_asked;
