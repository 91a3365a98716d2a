//! The flags that choose a program and its limits, and the way to write them out again.

use crate::{
    home::{Entrant, Home},
    problem::Problem,
    trial::Duty,
};
use anyhow::Result;
use maze_judge::{
    judges::Judge,
    process::Limits,
    program::{command_line, compile_for, words, Built, Options},
    terminal::{note, quoted, shown},
};
use std::path::{Path, PathBuf};

/// A program, and the judge that it is written for.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("other-program"))]
pub struct Choice {
    /// A solution in .c, .cpp, .java, .pas, .py or .rs, compiled as needed
    #[arg(long, value_name = "FILE", group = "other-program")]
    solution: Option<PathBuf>,
    /// A command that solves the problem; it is split into words, not given to a shell
    #[arg(long, value_name = "COMMAND", group = "other-program")]
    cmd: Option<String>,
    /// Compile and judge as poj, uva or luogu would [default: the problem's own judge]
    #[arg(long)]
    judge: Option<Judge>,
    /// More options for the solution's compiler, such as "-std=c++17 -DLOCAL"
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    #[arg(requires = "solution", conflicts_with = "cmd")]
    compiler_flags: Vec<String>,
}

impl Choice {
    /// Whether the program is someone else's.
    pub fn is_given(&self) -> bool {
        self.solution.is_some() || self.cmd.is_some()
    }

    fn judge(&self, problem: &Problem) -> Option<Judge> {
        let first_host = || problem.judge.hosts.keys().find_map(|key| key.parse().ok());
        self.judge.or_else(|| Judge::of_problem(&problem.name)).or_else(first_host)
    }

    /// The chosen program or, with no choice, each method of our solver.
    pub fn entrants(&self, home: &dyn Home, problem: &Problem) -> Result<Vec<Entrant>> {
        let judge = self.judge(problem);
        let anothers = |built| vec![Entrant { built, duty: Duty::Statement }];
        let mut entrants = match (&self.solution, &self.cmd) {
            (Some(file), _) => {
                let flags = words(&self.compiler_flags.join(" "))?;
                anothers(compile_for(file, &Options { judge, flags })?)
            }
            (_, Some(command)) => anothers(Ok(command_line(command)?)),
            _ => home.solvers(problem)?,
        };
        for program in entrants.iter_mut().flat_map(|entrant| &mut entrant.built) {
            program.judge = judge;
            program.warnings().iter().for_each(|warning| note(format_args!("warning: {warning}")));
        }
        Ok(entrants)
    }

    /// The chosen program or, with no choice, our solver.
    pub fn build(&self, home: &dyn Home, problem: &Problem) -> Result<Built> {
        Ok(self.entrants(home, problem)?.swap_remove(0).built)
    }

    /// The judge's limits for the problem, but for those that `changes` gives.
    pub fn limits(&self, problem: &Problem, changes: &LimitFlags) -> Result<Limits> {
        let host = self.judge(problem).and_then(|judge| problem.judge.hosts.get(judge.key()));
        problem.judge.limits(
            changes.time_limit.or(host.and_then(|host| host.time_limit_seconds)),
            changes.memory_limit.or(host.and_then(|host| host.memory_limit_mb)),
        )
    }

    /// The flags that make this choice again, each with a space before it.
    pub fn flags(&self) -> String {
        let solution = self.solution.iter().map(|file| format!(" --solution {}", argument(file)));
        solution
            .chain(self.cmd.iter().map(|command| format!(" --cmd={}", quoted(command))))
            .chain(self.judge.iter().map(|judge| format!(" --judge {}", judge.key())))
            .chain(
                self.compiler_flags.iter().map(|all| format!(" --compiler-flags={}", quoted(all))),
            )
            .collect()
    }
}

/// Changes to the judge's limits.
#[derive(clap::Args)]
pub struct LimitFlags {
    /// CPU seconds for each input [default: the problem's]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// Megabytes of memory [default: the problem's]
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

/// A path as a word to paste into a shell, which cannot be taken for a flag.
pub fn argument(path: &Path) -> String {
    let path = shown(path);
    quoted(&if path.starts_with('-') { format!("./{path}") } else { path })
}
