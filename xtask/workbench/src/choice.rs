//! The flags that choose a program and its limits, and the way to write them out again.

use crate::{
    home::{Entrant, Home, InputScope},
    listing::Listing,
    settings::path_flag,
};
use anyhow::{bail, Result};
use maze_compile::{
    judges::Judge,
    program::{command_line, compile_for, words, Built, Options},
};
use maze_runner::terminal::quoted;
use std::path::{Path, PathBuf};

/// A program, and the judge that it is written for.
#[derive(clap::Args, Clone)]
#[command(group = clap::ArgGroup::new("other-program"))]
pub struct Choice {
    /// A solution in .c, .cpp, .go, .java, .pas, .py or .rs, compiled as needed
    #[arg(long, value_name = "FILE", group = "other-program")]
    solution: Vec<PathBuf>,
    /// A command that solves the problem; it is split into words, not given to a shell
    #[arg(long, value_name = "COMMAND", group = "other-program")]
    cmd: Option<String>,
    /// Judge as poj, uva, luogu, atcoder or codeforces would: what that judge would refuse is CE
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
        !self.solution.is_empty() || self.cmd.is_some()
    }

    pub fn solution(&self) -> Option<&Path> {
        self.solution.first().map(PathBuf::as_path)
    }

    /// `test` takes several.
    pub fn solutions(&mut self) -> &mut Vec<PathBuf> {
        &mut self.solution
    }

    /// The judge that was named.
    pub fn judge(&self) -> Option<Judge> {
        self.judge
    }

    /// The chosen program or, with no choice, each method of our solver. It gets the stack that `host`
    /// gives.
    pub fn entrants(
        &self,
        home: &dyn Home,
        listing: Option<&Listing>,
        host: Option<Judge>,
    ) -> Result<Vec<Entrant>> {
        let users = |built| vec![Entrant { built, scope: InputScope::Statement }];
        let mut entrants = match (&self.solution[..], &self.cmd, listing) {
            ([_, _, ..], ..) => bail!("only test takes more than one --solution"),
            ([file], ..) => {
                let flags = words(&self.compiler_flags.join(" "))?;
                users(compile_for(file, &Options { judge: self.judge, flags })?)
            }
            (_, Some(command), _) => users(Ok(command_line(command)?)),
            (.., Some(listing)) => home.solvers(listing)?,
            _ => bail!("name your program with --solution FILE or --cmd COMMAND"),
        };
        for program in entrants.iter_mut().flat_map(|entrant| &mut entrant.built) {
            // Most judges of today let a program use all of its memory as stack.
            if host.is_none_or(Judge::has_large_stack) {
                program.use_large_stack();
            }
        }
        Ok(entrants)
    }

    /// The chosen program or, with no choice, our solver.
    pub fn build(&self, home: &dyn Home, listing: &Listing) -> Result<Built> {
        let host = self.judge.or_else(|| listing.own_judge(&listing.name));
        Ok(self.entrants(home, Some(listing), host)?.swap_remove(0).built)
    }

    /// The flags that make this choice again, each with a space before it.
    pub fn flags(&self) -> String {
        let command = self.cmd.iter().map(|command| format!(" --cmd {}", quoted(command)));
        let judge = self.judge.iter().map(|judge| format!(" --judge {}", judge.key()));
        let compiler =
            self.compiler_flags.iter().map(|all| format!(" --compiler-flags {}", quoted(all)));
        let others: String = command.chain(judge).chain(compiler).collect();
        path_flag("solution", self.solution.first()) + &others
    }
}
