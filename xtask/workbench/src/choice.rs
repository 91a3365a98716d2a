//! The flags that choose a program and its limits, and the way to write them out again.

use crate::{
    home::{Entrant, Home},
    listing::Listing,
    trial::Duty,
};
use anyhow::{bail, Result};
use maze_compile::{
    judges::Judge,
    program::{command_line, compile_for, words, Built, Options},
};
use maze_runner::{
    process::Limits,
    terminal::{argument, quoted},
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
    /// Judge as poj, uva or luogu would: what that judge would refuse is CE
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

    pub fn solution(&self) -> Option<&Path> {
        self.solution.as_deref()
    }

    /// The judge that was named.
    pub fn judge(&self) -> Option<Judge> {
        self.judge
    }

    /// The chosen program or, with no choice, each method of our solver. `spacing` is the judge whose
    /// rule for white space applies.
    pub fn entrants(
        &self,
        home: &dyn Home,
        listing: Option<&Listing>,
        spacing: Option<Judge>,
    ) -> Result<Vec<Entrant>> {
        let anothers = |built| vec![Entrant { built, duty: Duty::Statement }];
        let mut entrants = match (&self.solution, &self.cmd, listing) {
            (Some(file), ..) => {
                let flags = words(&self.compiler_flags.join(" "))?;
                anothers(compile_for(file, &Options { judge: self.judge, flags })?)
            }
            (_, Some(command), _) => anothers(Ok(command_line(command)?)),
            (.., Some(listing)) => home.solvers(listing)?,
            _ => bail!("name your program with --solution FILE or --cmd COMMAND"),
        };
        for program in entrants.iter_mut().flat_map(|entrant| &mut entrant.built) {
            // Most judges of today let a program use all of its memory as stack.
            if spacing.is_none_or(Judge::has_large_stack) {
                program.use_large_stack();
            }
        }
        Ok(entrants)
    }

    /// The chosen program or, with no choice, our solver.
    pub fn build(&self, home: &dyn Home, listing: &Listing) -> Result<Built> {
        let spacing = self.judge.or_else(|| listing.own_judge(&listing.name));
        Ok(self.entrants(home, Some(listing), spacing)?.swap_remove(0).built)
    }

    /// The flags that make this choice again, each with a space before it.
    pub fn flags(&self) -> String {
        let command = self.cmd.iter().map(|command| format!(" --cmd {}", quoted(command)));
        let judge = self.judge.iter().map(|judge| format!(" --judge {}", judge.key()));
        let compiler =
            self.compiler_flags.iter().map(|all| format!(" --compiler-flags {}", quoted(all)));
        let others: String = command.chain(judge).chain(compiler).collect();
        path_flag("solution", self.solution.as_ref()) + &others
    }
}

/// Changes to the judge's limits.
#[derive(clap::Args)]
pub struct LimitFlags {
    /// CPU seconds for each input [default: the problem's, or 2]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// Megabytes of memory [default: the problem's, or 256]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<f64>,
}

impl LimitFlags {
    pub fn applied_to(&self, limits: Limits) -> Result<Limits> {
        Limits::new(
            self.time_limit.unwrap_or(limits.time.as_secs_f64()),
            self.memory_limit.unwrap_or(limits.memory as f64 / f64::from(1 << 20)),
        )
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

/// A flag to paste, with a space before it, if it was given.
pub fn path_flag(name: &str, path: Option<&PathBuf>) -> String {
    path.map_or(String::new(), |path| format!(" --{name} {}", argument(path)))
}
