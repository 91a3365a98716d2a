//! A program that is ready to run, with what was learnt in building it.

use super::{
    checked::CheckedBuild,
    review::Review,
    tool::{complaints, words},
    workshop::{side_by_side, Workshop},
};
use crate::{
    judges::{Judge, Language},
    source::Source,
};
use anyhow::{anyhow, Context, Result};
use maze_runner::{process::Invocation, terminal::excerpt};
use std::{
    borrow::Cow, env::consts::EXE_SUFFIX, path::PathBuf, process::Command, sync::Arc,
    time::Duration,
};
use tempfile::TempDir;

#[derive(Default)]
pub struct Program {
    pub invocation: Invocation,
    pub(crate) source: Option<Source>,
    pub(crate) language: Option<Language>,
    /// Whether `main` returns nothing, so that its status is whatever was in a register.
    pub(crate) has_no_status: bool,
    pub(crate) checked: Option<CheckedBuild>,
    pub(super) refusals: Vec<String>,
    pub(super) findings: Vec<String>,
    pub(super) suspicions: Vec<String>,
    /// Where it was compiled from source, which can be asked more about it.
    pub(super) workshop: Option<Arc<Workshop>>,
    /// Holds an executable that was compiled elsewhere, and removes it in the end.
    pub(super) _folder: Option<TempDir>,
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
        let Some(workshop) = &self.workshop else { return Ok(Vec::new()) };
        let line = |&judge: &Judge| Ok(Review::of(workshop, judge)?.in_one_line());
        side_by_side(judges, line).into_iter().collect()
    }

    /// What is worth saying once after its failures: the compiler's warnings that often explain
    /// one, and that the sanitizers were wanted but missing. Each is safe to print.
    pub fn remarks(&self) -> Vec<String> {
        let trouble = self.checked.as_ref().and_then(CheckedBuild::trouble);
        self.suspicions.iter().cloned().chain(trouble).collect()
    }

    /// Does the slow part of `Referee::cause` ahead of time.
    pub fn prepare_cause(&self) {
        self.checked.as_ref().map(CheckedBuild::ready);
    }

    /// More CPU time than a right program in its language needs for a tiny input.
    pub fn short_limit(&self) -> Duration {
        Duration::from_millis(match self.language {
            Some(Language::Java) => 600,
            Some(Language::Python) => 300,
            _ => 150,
        })
    }

    /// `text`, with the frames of a trace naming the user's file and not our copy.
    pub(crate) fn in_users_terms<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match &self.source {
            Some(source) => source.in_users_terms(text).into(),
            None => text.into(),
        }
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
