//! The programs that get judged: our solvers, someone's source file, or any command.

mod compile;

pub use compile::{compile, complaints, Tool};

use crate::{process::Invocation, terminal::excerpt};
use anyhow::{anyhow, Context, Result};
use std::path::PathBuf;
use tempfile::TempDir;

pub struct Program {
    pub invocation: Invocation,
    /// Holds what was compiled, and removes it in the end.
    _folder: Option<TempDir>,
}

impl Program {
    pub fn executable(path: impl Into<PathBuf>, folder: Option<TempDir>) -> Self {
        let invocation =
            Invocation { program: path.into().into(), arguments: Vec::new(), stays_here: false };
        Self { invocation, _folder: folder }
    }
}

/// A program, or what its compiler said.
pub type Built = Result<Program, String>;

/// For the commands that cannot go on without the program called `name`.
pub fn compiled(built: Built, name: &str) -> Result<Program> {
    built.map_err(|complaints| anyhow!("CE: {name} does not compile\n{}", excerpt(&complaints, 20)))
}

pub fn command_line(command: &str) -> Result<Program> {
    // On Windows a backslash is part of a path, not an escape.
    let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.into() };
    let mut words =
        shlex::split(&escaped).context("--cmd has an unclosed quote")?.into_iter().map(Into::into);
    let program = words.next().context("--cmd is empty")?;
    Ok(Program {
        invocation: Invocation { program, arguments: words.collect(), stays_here: true },
        _folder: None,
    })
}
