//! How the workspace's own solvers are built, and the command line that they share.

use crate::process::{Ending, Invocation, Limits, Runner};
use anyhow::Result;
use std::process::Command;

/// The Cargo that started us.
pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// The same solver, run with `--method textbook`.
pub fn by_textbook(solver: &Invocation) -> Invocation {
    Invocation { arguments: vec!["--method".into(), "textbook".into()], ..solver.clone() }
}

/// Asks the solver itself. With one method it refuses `--method`, and so never gives its version.
/// One that ignores its arguments gives no version either.
pub fn has_textbook(solver: &Invocation) -> Result<bool> {
    let mut question = by_textbook(solver);
    question.arguments.push("--version".into());
    let reply = Runner::new(b"")?.run(&question, Limits::new(10.0, 1024.0)?)?;
    let version = String::from_utf8_lossy(&reply.output);
    let is_a_version = version.split(' ').nth(1).is_some_and(|it| it.split('.').count() >= 3);
    Ok(reply.ending == Ending::Exited(0) && is_a_version)
}
