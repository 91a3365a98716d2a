//! Compiles a product as a judge would, and runs it, before anyone is told that it works.

use super::{cache::cached, install::write_all, Format, Product};
use anyhow::{anyhow, ensure, Result};
use maze_judge::{
    process::{Limits, Usage},
    program::{complaints, Built, Program, Tool},
    terminal::{excerpt, megabytes, milliseconds, shown},
    verdict::Verdict,
};
use maze_lab::{Lab, Recipe};
use maze_workbench::{
    problem::Problem,
    scoreboard::Scoreboard,
    suite::{self, Case},
};
use std::{env::consts::EXE_SUFFIX, path::Path, process::Command};
use tempfile::TempDir;
use xtask::workspace::{cargo, Workspace};

/// Returns what was checked.
pub fn verify(
    workspace: &Workspace,
    problem: &Problem,
    format: Format,
    product: &Product,
    limits: Limits,
) -> Result<String> {
    let cases = suite::cases(&problem.folder.join("data"))?;
    ensure!(
        !cases.is_empty(),
        "{} has no case to check it on",
        shown(&problem.folder.join("data"))
    );
    let name = format.default_name(problem);
    let files = match product {
        Product::File(text) => vec![(name.as_str(), text.as_bytes())],
        Product::Folder(files) => {
            files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect()
        }
    };
    let compiler = if format == Format::C { Tool::C } else { Tool::RUST };
    let suites: Vec<_> =
        cases.iter().map(|case| (case.read_input().ok(), case.read_answer().ok())).collect();
    let trial = Trial { problem, cases: &cases, lab: maze_labs::find(&problem.name), limits };
    let inputs = (&files, suites, limits.time, limits.memory);
    let (checked, is_old) = cached(workspace, &compiler, inputs, || {
        check(workspace, format, &files, &compiler, &trial)
    })?;
    Ok(checked + if is_old { " Nothing has changed since that check." } else { "" })
}

fn check(
    workspace: &Workspace,
    format: Format,
    files: &[(&str, &[u8])],
    compiler: &Tool,
    trial: &Trial,
) -> Result<String> {
    let (problem, name) = (trial.problem, format.default_name(trial.problem));
    let folder = TempDir::new()?;
    write_all(
        &files.iter().map(|&(name, bytes)| (folder.path().join(name), bytes)).collect::<Vec<_>>(),
    )?;
    let command = |flags: &[&str]| -> Result<Command> {
        let mut command = compiler.command()?;
        command.current_dir(folder.path()).args(flags).arg(&name);
        Ok(command)
    };
    Ok(match format {
        Format::Rs => {
            let program =
                compiled(Program::compiled_by(&mut command(&["-O", "--edition=2021"])?)?)?;
            let failure = complaints(&mut command(&["--emit=metadata", "--edition=2024"])?)?;
            compiled(failure.map_or(Ok(()), Err))?;
            format!(
                "it builds with rustc -O as edition 2021, compiles as 2024, and {}",
                trial.run(&program, |_| true)?
            )
        }
        Format::Crate => {
            let program = compiled(build_crate(workspace, problem, folder.path())?)?;
            format!(
                "it builds with cargo away from the workspace, and {}",
                trial.run(&program, |_| true)?
            )
        }
        Format::C => {
            // POJ is believed not to optimise, so that is what must fit the limits.
            let program = compiled(Program::compiled_by(&mut command(&["-ansi", "-O0"])?)?)?;
            let is_not_utf16 = |input: &[u8]| !matches!(input, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
            format!("it builds as C89 at -O0, and {}", trial.run(&program, is_not_utf16)?)
        }
    })
}

fn compiled<T>(built: Result<T, String>) -> Result<T> {
    built.map_err(|complaints| {
        anyhow!("the extracted code does not compile\n{}", excerpt(&complaints, 30))
    })
}

fn build_crate(workspace: &Workspace, problem: &Problem, folder: &Path) -> Result<Built> {
    // The dependencies are kept from one check to the next.
    let target = workspace.target.join("xtask").join("crate");
    let failure = complaints(
        cargo(folder)
            .args(["build", "--quiet", "--release", "--locked", "--target-dir"])
            .arg(&target),
    )?;
    let executable = target.join("release").join(format!("{}{EXE_SUFFIX}", problem.name));
    Ok(failure.map_or(Ok(Program::executable(executable, None)), Err))
}

struct Trial<'a> {
    problem: &'a Problem,
    cases: &'a [Case],
    lab: Option<&'static dyn Lab>,
    limits: Limits,
}

impl Trial<'_> {
    /// Runs the suites, and the largest case of each of the lab's families.
    fn run(&self, program: &Program, is_owed: impl Fn(&[u8]) -> bool) -> Result<String> {
        let (referee, mut board) =
            (self.problem.referee(program, self.limits), Scoreboard::default());
        let cases = self
            .cases
            .iter()
            .filter(|case| case.read_input().map_or(true, |input| is_owed(&input)));
        board.judge(&self.problem.name, referee, cases.map(maze_workbench::trial::as_saved))?;
        let plain = |text: &str| anstream::adapter::strip_str(text).to_string();
        ensure!(
            board.failures().is_empty(),
            "the extracted code fails its suites\n{}",
            plain(&board.failures().join("\n"))
        );
        let passed = format!("passes {} cases of the suites", board.passed);
        let Some(lab) = self.lab else { return Ok(passed + ".") };
        let (most, mut usage) = (*lab.sides().end(), Usage::default());
        for family in lab.families() {
            let input = lab.generate(&Recipe {
                families: &[family.name],
                seed: 1,
                count: 1,
                sides: most..=most,
            })?;
            let judgement =
                referee.judge(input.as_bytes(), Some(lab.answers(input.as_bytes())?.as_bytes()))?;
            let failure = plain(&format!("{}: {}", judgement.verdict, judgement.reason));
            let source =
                format!("cargo xtask gen {} --family {} --size {most}", lab.name(), family.name);
            ensure!(
                judgement.verdict == Verdict::Accepted,
                "the extracted code fails on `{source}`\n{failure}"
            );
            usage = usage.max(judgement.usage);
        }
        let (time, memory) = (milliseconds(usage.time), megabytes(usage.memory));
        let allowed = format!("{:?} and {}", self.limits.time, megabytes(self.limits.memory));
        Ok(format!("{passed}.\nThe largest cases that the statement allows pass too, in {time} and {memory} at most, of {allowed}."))
    }
}
