//! The programs that get judged: our solvers, someone's source file, or any command.

mod compile;
mod solvers;

pub use compile::{compile, complaints, Tool};
pub use solvers::build_solvers;

use crate::{
    process::{Invocation, Limits},
    terminal::{excerpt, quoted, shown},
    workspace::{Problem, Workspace},
};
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

/// Someone else's program.
#[derive(clap::Args)]
#[group(id = "other-program", multiple = false)]
pub struct Choice {
    /// A solution in .c, .cpp, .java, .py or .rs, compiled as needed
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    /// A command that solves the problem; it is split into words, not given to a shell
    #[arg(long, value_name = "COMMAND")]
    cmd: Option<String>,
}

impl Choice {
    pub fn is_given(&self) -> bool {
        self.solution.is_some() || self.cmd.is_some()
    }

    /// The chosen program or, with no choice, our solver.
    pub fn build(&self, workspace: &Workspace, problem: &Problem) -> Result<Built> {
        match (&self.solution, &self.cmd) {
            (Some(file), _) => compile(file),
            (_, Some(command)) => command_line(command).map(Ok),
            _ => Ok(build_solvers(workspace, &[problem])?.remove(0)),
        }
    }

    /// The flags that make this choice again, with a space before them.
    pub fn flags(&self) -> String {
        match (&self.solution, &self.cmd) {
            (Some(file), _) => format!(" --solution {}", quoted(&shown(file))),
            (_, Some(command)) => format!(" --cmd {}", quoted(command)),
            _ => String::new(),
        }
    }
}

fn command_line(command: &str) -> Result<Program> {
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

/// Changes to the judge's limits.
#[derive(clap::Args)]
pub struct LimitFlags {
    /// CPU seconds for each input [default: the judge's]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// Peak resident memory [default: the judge's]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<f64>,
}

impl LimitFlags {
    pub fn for_problem(&self, problem: &Problem) -> Result<Limits> {
        problem.judge.limits(self.time_limit, self.memory_limit)
    }

    /// The flags that make these changes again, each with a space before it.
    pub fn flags(&self) -> String {
        let flags = [("time", self.time_limit), ("memory", self.memory_limit)];
        flags
            .iter()
            .filter_map(|&(name, value)| Some(format!(" --{name}-limit {}", value?)))
            .collect()
    }
}
