//! C and C++. Each standard is tried in turn, from the oldest that the judge has, since a newer
//! one takes names away. Under each, what the errors call for is remedied until none is left.

mod diagnostic;
mod remedy;

use super::{
    built::{Built, Program},
    checked::CheckedBuild,
    tool::{attempt, variable_words, Found, Reply, Tool},
    workshop::{has_flag, Workshop},
};
use crate::{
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

const SANITIZE: [&str; 7] = [
    "-O0",
    "-g1",
    "-w",
    "-fsanitize=address,undefined",
    // These find nothing that goes wrong on a judge, and would hide the finding that does.
    "-fno-sanitize=alignment,nonnull-attribute,vptr,bool,shift-base",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
const TRACE_FORMAT: &str = r##"stack_trace_format="#%n %s:%l""##;

struct Compiler<'a> {
    workshop: &'a Workshop<'a>,
    tool: Found,
    users_flags: Vec<String>,
    is_cpp: bool,
    is_windows: bool,
    remedies: BTreeSet<Remedy>,
    /// Those that would have helped, were the judge on Windows.
    denied: BTreeSet<String>,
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
    let denied = BTreeSet::new();
    Compiler { workshop, tool, users_flags, is_cpp, is_windows, remedies, denied }.build()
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
        let mut failures = Vec::new();
        for (index, &(_, standard)) in standards.iter().enumerate() {
            let (reply, said) = self.try_with_remedies(standard)?;
            if reply.is_success {
                let is_too_new = known
                    .is_some_and(|known| index > known || extends(&said, &standards[known + 1..]));
                return Ok(Ok(self.program(standard, &said, is_too_new)));
            } else if reply.was_stopped {
                return Ok(Err(reply.said));
            }
            // An old standard gives up at a new header, and an old compiler at a new standard.
            let count = said.iter().filter(|one| one.is_error).count();
            let is_beside_the_point = said.iter().all(|one| !one.is_error || one.place.is_none());
            failures
                .push(((is_beside_the_point, count), diagnostic::first_errors(&said, &reply.said)));
        }
        let (_, errors) = failures.into_iter().min_by_key(|&(rank, _)| rank).unwrap_or_default();
        let habits = self.denied.into_iter().collect::<Vec<_>>().join(", ");
        Ok(Err(match habits.is_empty() {
            true => errors,
            false => format!(
                "{errors}\nOnly a judge on Windows has {habits}; for one, give --judge poj."
            ),
        }))
    }

    fn try_with_remedies(&mut self, standard: &str) -> Result<(Reply, Vec<Diagnostic>)> {
        let source = self.workshop.source;
        loop {
            remedy::write_all(&self.remedies, source, &self.workshop.folder.join("include"))?;
            let reply = attempt(&(&self.command(standard, &[], "solution")).into())?;
            let said = diagnostic::read(&reply.said, source);
            let errors: Vec<_> = said.iter().filter(|one| one.is_error).collect();
            let mut is_changed = false;
            for remedy in remedy::called_for(&errors, source, self.is_cpp) {
                match remedy.windows_habit().filter(|_| !self.is_windows) {
                    Some(habit) => drop(self.denied.insert(habit)),
                    None => is_changed |= self.remedies.insert(remedy),
                }
            }
            // A renamed name could clash in its turn, so there must be an end.
            if reply.is_success || !is_changed || self.remedies.len() > 50 {
                return Ok((reply, said));
            }
        }
    }

    fn command(&self, standard: &str, last_flags: &[&str], name: &str) -> Command {
        let (mut command, include) = (self.tool.command(), self.workshop.folder.join("include"));
        // Solutions often read from a local file unless ONLINE_JUDGE is defined.
        command.args([standard, "-O2", "-DONLINE_JUDGE"]);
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
        let mut program = Program::running(&Command::new(workshop.executable("solution")));
        program.suspicions = diagnostic::suspicions(said);
        program.has_no_status = said.iter().any(Diagnostic::is_of_mains_status);

        let objections =
            self.remedies.iter().filter_map(|remedy| remedy.objection(self.is_windows));
        let objections = objections.filter_map(|reason| workshop.refusal(&printable(&reason)));
        program.warnings.extend(workshop.too_new().filter(|_| is_too_new));
        program.warnings.extend(objections);
        if self.is_windows && remedy::includes(workshop.source).any(|name| name == "bits/stdc++.h")
        {
            program.warnings.extend(workshop.refusal("it includes bits/stdc++.h"));
        }
        if let Some(judge) =
            workshop.options.judge.filter(|_| program.has_no_status && !self.is_windows)
        {
            program.warnings.push(format!("{judge} may give RE: main does not return 0"));
        }
        program.warnings.extend(diagnostic::windows_format(said));

        let mut checked = Command::new(workshop.executable("checked"));
        let quiet = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0";
        checked.env("ASAN_OPTIONS", format!("{quiet}:handle_abort=1:{TRACE_FORMAT}"));
        checked.env("UBSAN_OPTIONS", format!("print_stacktrace=1:{TRACE_FORMAT}"));
        program.checked =
            Some(CheckedBuild::new(&self.command(standard, &SANITIZE, "checked"), &checked));
        program
    }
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
