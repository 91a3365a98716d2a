//! A program that is ready to run, with what was learnt in building it.

use super::{context::side_by_side, BuildContext, Review};
use crate::{
    tool::{complaints, words},
    Judge, Language, Remark, Source,
};
use anyhow::{anyhow, Context, Result};
use maze_runner::{
    process::Invocation,
    terminal::{clipped, excerpt},
};
use std::{
    env::consts::EXE_SUFFIX,
    path::PathBuf,
    process::Command,
    sync::{Arc, OnceLock},
    time::Duration,
};
use tempfile::TempDir;

#[derive(Default)]
pub struct Program {
    pub invocation: Invocation,
    /// Whether `main` returns nothing, so that its status is whatever was in a register.
    pub(crate) has_no_status: bool,
    pub(crate) warnings: Warnings,
    /// The first other file that it needs.
    pub(super) neighbour: Option<Remark>,
    pub(super) refusals: Vec<String>,
    pub(super) findings: Vec<String>,
    /// Makes the second build, which has run-time checks or a watcher.
    pub(super) build_checked: Option<Box<dyn Fn() -> Result<Invocation> + Send + Sync>>,
    pub(super) checked: OnceLock<Result<Invocation>>,
    /// Present if it was compiled from source.
    pub(super) context: Option<Arc<BuildContext>>,
    /// Holds an executable that was compiled elsewhere, and removes it in the end.
    pub(super) _folder: Option<TempDir>,
}

/// The compiler's warnings that may explain a failure.
#[derive(Default)]
pub(crate) struct Warnings {
    /// Calls of `scanf` with an argument that is no pointer.
    pub bad_scans: Vec<Remark>,
    /// "May be used uninitialized". Most are at a variable that is in fact always set.
    pub maybe_unset: Vec<Remark>,
    pub others: Vec<Remark>,
}

/// A program, or what its compiler said.
pub type Built = Result<Program, String>;

impl Program {
    pub fn executable(path: impl Into<PathBuf>, folder: Option<TempDir>) -> Self {
        Self { _folder: folder, ..Self::running(&Command::new(path.into())) }
    }

    pub(super) fn running(command: &Command) -> Self {
        Self { invocation: command.into(), ..Self::default() }
    }

    /// Runs `compiler` with `-o` and a file in a new temporary folder.
    pub fn compiled_by(compiler: &mut Command) -> Result<Built> {
        let folder = TempDir::new()?;
        let executable = folder.path().join(format!("solution{EXE_SUFFIX}"));
        let failure = complaints(compiler.arg("-o").arg(&executable))?;
        Ok(failure.map_or(Ok(Self::executable(executable, Some(folder))), Err))
    }

    /// What the judge that was named would refuse. Any of these is a CE. Each is safe to print.
    pub fn refusals(&self) -> Vec<String> {
        self.refusals.clone()
    }

    /// The risks that were seen in compiling it. Each is safe to print.
    pub fn findings(&self) -> Vec<String> {
        self.findings.clone()
    }

    /// A line for each of `judges`: under which name it would take the file, or why it would not.
    pub fn where_to_submit(&self, judges: &[Judge]) -> Result<Vec<String>> {
        let Some(context) = &self.context else { return Ok(Vec::new()) };
        let review = |&judge: &Judge| Review::of(context, self.neighbour.as_ref(), judge);
        side_by_side(judges, review).into_iter().map(|it| Ok(it?.in_one_line())).collect()
    }

    /// What is worth saying once after its failures: the compiler's warnings that often explain
    /// one, and why there is no checked build. Each is safe to print.
    pub fn remarks(&self) -> Vec<String> {
        let trouble = self.checked.get().and_then(|built| built.as_ref().err()).map(|error| {
            let error = error.to_string();
            let reason = clipped(error.lines().find(|line| !line.ends_with(':')).unwrap_or(""));
            format!("No checked build can be made here, so no line can be named: {reason}")
        });
        self.warnings.others.iter().take(3).map(Remark::in_full).chain(trouble).collect()
    }

    /// Does the slow part of finding a cause ahead of time.
    pub fn prepare_cause(&self) {
        self.checked();
    }

    /// The checked build, which is made when it is first wanted.
    pub(crate) fn checked(&self) -> Option<&Invocation> {
        let build = self.build_checked.as_ref()?;
        let with_stack = || self.with_stack(build()?, self.invocation.stack);
        self.checked.get_or_init(with_stack).as_ref().ok()
    }

    /// More CPU time than a right program in its language needs for a tiny input.
    pub fn short_limit(&self) -> Duration {
        Duration::from_millis(self.language().unwrap_or(Language::C).start_milliseconds)
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.context.as_ref().map(|context| context.language)
    }

    pub(crate) fn source(&self) -> Option<&Source> {
        self.context.as_ref().map(|context| &context.source)
    }

    /// `text`, with the frames of a trace naming the user's file and not our copy.
    pub(crate) fn in_users_terms(&self, text: &str) -> String {
        self.source().map_or_else(|| text.into(), |source| source.with_own_name(text))
    }
}

/// For the commands that cannot go on without the program called `name`.
pub fn compiled(built: Built, name: &str) -> Result<Program> {
    built.map_err(|complaints| anyhow!("CE: {name} does not compile\n{}", excerpt(&complaints, 20)))
}

pub fn command_line(command: &str) -> Result<Program> {
    let words = words(command).context("--cmd has an unclosed quote")?;
    let (name, arguments) = words.split_first().context("--cmd is empty")?;
    let mut program = Program::running(Command::new(name).args(arguments));
    program.invocation.stays_here = true;
    Ok(program)
}
