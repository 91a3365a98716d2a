//! The flags that choose a program and its limits.

use crate::{home::Home, problem::Problem};
use anyhow::Result;
use maze_judge::{
    process::Limits,
    program::{command_line, compile, Built},
    terminal::{quoted, shown},
};
use std::path::PathBuf;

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
    pub fn build(&self, home: &dyn Home, problem: &Problem) -> Result<Built> {
        match (&self.solution, &self.cmd) {
            (Some(file), _) => compile(file),
            (_, Some(command)) => command_line(command).map(Ok),
            _ => home.solver(problem),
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
