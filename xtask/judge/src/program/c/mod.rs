//! C and C++. Each standard is tried in turn, from the oldest that the judge has, since a newer
//! one takes names away. Under each, what the errors call for is remedied until none is left.

mod diagnostic;
mod prelude;
mod remedy;

use super::{
    built::{Built, Program},
    checked::CheckedBuild,
    tool::{attempt, variable_words, Found, Reply, Tool},
    workshop::{has_flag, Workshop},
};
use crate::{
    cause::checks,
    judges::{Judge, Language},
    terminal::printable,
};
use anyhow::Result;
use diagnostic::Diagnostic;
use remedy::Remedy;
use std::{collections::BTreeSet, process::Command};

/// A standard's name, and the option that chooses it.
type Standard = (&'static str, &'static str);

const C: [Standard; 3] = [("C89", "-ansi"), ("C99", "-std=gnu99"), ("C23", "-std=gnu2x")];
const CPP: [Standard; 5] = [
    ("C++98", "-std=gnu++98"),
    ("C++11", "-std=gnu++11"),
    ("C++14", "-std=gnu++14"),
    ("C++17", "-std=gnu++17"),
    ("C++23", "-std=gnu++2b"),
];

/// Keeps what GCC 14 made errors as warnings, and `inline` as it was in old compilers.
const OLD_C: [&str; 5] = [
    "-Wno-error=implicit-int",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-fgnu89-inline",
];

/// For a judge whose stack only the memory limit bounds, or a `#pragma` that asks for one.
const LARGE_STACK: u64 = 256 << 20;

struct Compiler<'a> {
    workshop: &'a Workshop<'a>,
    tool: Found,
    users_flags: Vec<String>,
    is_cpp: bool,
    is_windows: bool,
    remedies: BTreeSet<Remedy>,
    /// Those that would have helped, were the judge on Windows.
    denied: BTreeSet<String>,
    /// The errors of each attempt, after its rank. The least is the most useful.
    failures: Vec<((bool, usize), String)>,
}

pub(super) fn build(workshop: &Workshop) -> Result<Built> {
    let is_cpp = workshop.language == Language::Cpp;
    let tool = if is_cpp { Tool::CPP } else { Tool::C }.find()?;
    let variable = variable_words(if is_cpp { "CXXFLAGS" } else { "CFLAGS" })?;
    let users_flags = [&tool.options[..], &variable, &workshop.options.flags].concat();
    let is_windows = workshop.options.judge.is_some_and(Judge::runs_windows);
    let remedies = remedy::foreseen(workshop.source)
        .filter(|remedy| is_windows || remedy.windows_habit().is_none())
        .collect();
    let (denied, failures) = Default::default();
    Compiler { workshop, tool, users_flags, is_cpp, is_windows, remedies, denied, failures }.build()
}

impl Compiler<'_> {
    fn build(mut self) -> Result<Built> {
        let newest = self.workshop.judges_standard();
        let standards = match newest {
            // The user's option comes later, and wins.
            _ if has_flag(&self.users_flags, &["-std=", "--std", "-ansi"]) => &[("", "-O2")][..],
            _ if self.is_cpp => &CPP,
            Some("C89") => &C,
            _ => &C[1..],
        };
        let known = standards.iter().position(|&(name, _)| Some(name) == newest);
        for (index, &(name, standard)) in standards.iter().enumerate() {
            let (reply, said) = self.try_with_remedies(standard)?;
            if reply.was_stopped {
                return Ok(Err(reply.said));
            } else if !reply.is_success {
                continue;
            }
            let is_too_new =
                known.is_some_and(|known| index > known || extends(&said, &standards[known + 1..]));
            // GCC lets braces through as C++98, but then `vector<int>{2, 3}` is two threes.
            let has_braces =
                name == "C++98" && said.iter().any(|one| one.says(&["initializer lists"]));
            let is_newer_too = has_braces && self.try_once(CPP[1].1)?.0.is_success;
            let standard = if is_newer_too { CPP[1].1 } else { standard };
            return Ok(Ok(self.program(standard, &said, is_too_new)));
        }
        let (_, errors) =
            self.failures.into_iter().min_by_key(|&(rank, _)| rank).unwrap_or_default();
        let habits = self.denied.into_iter().collect::<Vec<_>>().join(", ");
        Ok(Err(match habits.is_empty() {
            true => errors,
            false => format!(
                "{errors}\nOnly a judge on Windows has {habits}; for one, give --judge poj."
            ),
        }))
    }

    fn try_with_remedies(&mut self, standard: &str) -> Result<(Reply, Vec<Diagnostic>)> {
        loop {
            let (reply, said) = self.try_once(standard)?;
            let errors: Vec<_> = said.iter().filter(|one| one.is_error).collect();
            let mut added = remedy::called_for(&errors, self.workshop.source, self.is_cpp);
            if !self.is_windows {
                self.denied.extend(added.iter().filter_map(Remedy::windows_habit));
                added.retain(|remedy| remedy.windows_habit().is_none());
            }
            added.retain(|remedy| self.remedies.insert(remedy.clone()));
            // Renaming `end` breaks `v.end()`, and then the clash itself is the error to show.
            if added.iter().all(|remedy| matches!(remedy, Remedy::RenameFromStd(_))) {
                let is_of_renaming =
                    self.remedies.iter().any(|remedy| remedy.is_blamed_by(&errors));
                let rank = (is_of_renaming || diagnostic::blame_the_standard(&said), errors.len());
                self.failures.push((rank, diagnostic::first_errors(&said, &reply.said)));
            }
            // A renamed name could clash in its turn, so there must be an end.
            if reply.is_success || added.is_empty() || self.remedies.len() > 50 {
                return Ok((reply, said));
            }
        }
    }

    fn try_once(&self, standard: &str) -> Result<(Reply, Vec<Diagnostic>)> {
        let source = self.workshop.source;
        prelude::write(&self.remedies, source, &self.workshop.folder.join("include"))?;
        let reply = attempt(&(&self.command(standard, &[], &name_for(standard))).into())?;
        let said = diagnostic::read(&reply.said, source);
        Ok((reply, said))
    }

    fn command(&self, standard: &str, last_flags: &[&str], name: &str) -> Command {
        let (mut command, include) = (self.tool.command(), self.workshop.folder.join("include"));
        // Solutions often read from a local file unless ONLINE_JUDGE is defined.
        command.args([standard, "-O2", "-DONLINE_JUDGE", "-Wno-error=return-type"]);
        command.args((!self.users_flags.contains(&"-Werror".into())).then_some("-Wall"));
        command.args(if self.is_cpp { &[][..] } else { &OLD_C });
        command.args(self.remedies.contains(&Remedy::Permit).then_some("-fpermissive"));
        command.arg("-include").arg(include.join("prelude.h")).arg("-idirafter").arg(include);
        command.args(["-x", if self.is_cpp { "c++" } else { "c" }]).arg(&self.workshop.source.path);
        // A library of the user's must follow the source.
        command.args(["-x", "none"]).args(&self.users_flags).args(last_flags);
        command.arg("-lm").arg("-o").arg(self.workshop.executable(name));
        command
    }

    fn program(&self, standard: &str, said: &[Diagnostic], is_too_new: bool) -> Program {
        let workshop = self.workshop;
        let mut program = Program::running(&Command::new(workshop.executable(&name_for(standard))));
        let has_large_stack = match self.is_windows {
            true => workshop.source.text.to_ascii_lowercase().contains("/stack:"),
            false => workshop.options.judge.is_some_and(Judge::has_large_stack),
        };
        program.invocation.stack = if has_large_stack { LARGE_STACK } else { 0 };
        program.suspicions = diagnostic::suspicions(said);
        program.has_no_status = said.iter().any(Diagnostic::is_of_mains_status);

        program.warnings.extend(workshop.too_new().filter(|_| is_too_new));
        if let Some(judge) = workshop.options.judge {
            let objections = remedy::objections(&self.remedies, workshop.source, self.is_windows);
            program.warnings.extend(
                objections.map(|reason| format!("{judge} may refuse it: {}", printable(&reason))),
            );
            if program.has_no_status && !self.is_windows {
                program.warnings.push(format!("{judge} may give RE: main does not return 0"));
            }
        }
        program.warnings.extend(diagnostic::windows_format(said));

        let (checks, watch) = (&checks::for_c()[0], workshop.folder.join("watch.c"));
        let (_, object) = (std::fs::write(&watch, checks::WATCH_C), watch.with_extension("o"));
        let mut watcher = self.tool.command();
        watcher.args(&self.users_flags).args(checks.watch_flags).arg("-c").arg(watch);
        watcher.arg("-o").arg(&object);
        let mut compiler = self.command(standard, checks.flags, "checked");
        let checked = Command::new(workshop.executable("checked"));
        program.checked = Some(CheckedBuild::new(&[&watcher, compiler.arg(object)], &checked));
        program
    }
}

/// Each standard has its own executable, so that a failed attempt cannot spoil a good one.
fn name_for(standard: &str) -> String {
    format!("solution{}", standard.replace(|c: char| !c.is_ascii_digit(), ""))
}

/// Whether the compiler let through something of `later` standards, as an older one would not.
fn extends(said: &[Diagnostic], later: &[Standard]) -> bool {
    // GCC 4.4 took these as well.
    let features = said
        .iter()
        .filter(|one| one.place.is_some() && !one.says(&["initializer lists", "variadic"]));
    let mut features = features.filter(|one| one.says(&["only available with", "extension"]));
    features.any(|one| later.iter().any(|(name, _)| one.says(&[&name.to_ascii_lowercase()])))
}
