//! Compiles a product as a judge would, and runs it, before anyone is told that it works.

use crate::{
    cache::cached,
    destination::Destination,
    product::{Format, Method, Product},
    sources::Sources,
};
use anyhow::{anyhow, bail, ensure, Result};
use maze_compile::{
    judges::Judge,
    program::{compile_for, complaints, Options, Program, Tool},
    verdict::{Judgement, Referee},
};
use maze_runner::{
    files::write_all,
    process::Usage,
    suite::{self, Case},
    terminal::{excerpt, megabytes, milliseconds, shown},
    Verdict,
};
use maze_workspace::{by_textbook, cargo};
use std::{env::consts::EXE_SUFFIX, path::Path, process::Command};
use tempfile::TempDir;

pub struct Check<'a> {
    pub sources: &'a Sources<'a>,
    pub destination: &'a Destination,
    pub method: Method,
}

impl Check<'_> {
    /// Returns what was checked.
    pub fn verify(&self, product: &Product) -> Result<String> {
        let Self { sources, destination, method } = *self;
        let Destination { format, limits, size_limit, .. } = *destination;
        // A file that is too long for its judge is still written, with a warning.
        let judge = destination.judge.filter(|_| product.fits(size_limit));
        let cases = suite::own(&sources.problem.folder.join("data")).cases;
        let name = format.default_name(sources.problem, Some(method));
        let files = match product {
            Product::File(text) => vec![(&name, text.as_bytes())],
            Product::Folder(files) => files.iter().map(|(name, it)| (name, &it[..])).collect(),
        };
        let compiler = if format == Format::C { Tool::C } else { Tool::RUST };
        let read =
            |case: &Case| (case.suite.clone(), case.read_input().ok(), case.read_answer().ok());
        let suites: Vec<_> = cases.iter().map(read).collect();
        let inputs = (&files, method.name(), judge, suites, limits.time, limits.memory);
        let (checked, is_old) = cached(sources.workspace, &compiler, inputs, || {
            let folder = TempDir::new()?;
            let placed = files.iter().map(|&(name, bytes)| (folder.path().join(name), bytes));
            write_all(&placed.collect::<Vec<_>>())?;
            let (program, built) = self.build(&compiler, folder.path(), &name)?;
            judge.map_or(Ok(()), |judge| ensure_taken_by(judge, &folder.path().join(&name)))?;
            let comparison = maze_workbench::comparison::Comparison::new(
                maze_runner::difference::Spacing::Exact,
                sources.problem.lab(),
            );
            let referee = Referee { program: &program, checker: &comparison, limits };
            Ok(format!(
                "{built}, and {}{}",
                self.suites(referee, &cases)?,
                self.largest(referee, &cases)?
            ))
        })?;
        Ok(checked + if is_old { " Nothing has changed since that check." } else { "" })
    }

    fn build(&self, compiler: &Tool, folder: &Path, name: &str) -> Result<(Program, &str)> {
        let command = |flags: &[&str]| -> Result<Command> {
            let mut command = compiler.command()?;
            command.current_dir(folder).args(flags).arg(name);
            Ok(command)
        };
        let (built, how) = match self.destination.format {
            Format::Rs => {
                let built = Program::compiled_by(&mut command(&["-O", "--edition=2021"])?)?;
                let failure = complaints(&mut command(&["--emit=metadata", "--edition=2024"])?)?;
                let how = "it builds with rustc -O as edition 2021, compiles as 2024";
                (built.and_then(|program| failure.map_or(Ok(program), Err)), how)
            }
            Format::Crate => {
                // The dependencies are kept from one check to the next.
                let target = self.sources.workspace.target.join("xtask").join("crate");
                let flags = ["build", "--quiet", "--release", "--locked", "--target-dir"];
                let failure = complaints(cargo(folder).args(flags).arg(&target))?;
                let executable = target.join("release").join(format!("{name}{EXE_SUFFIX}"));
                let mut program = Program::executable(executable, None);
                if self.method == Method::Textbook {
                    program = by_textbook(&program);
                }
                (failure.map_or(Ok(program), Err), "it builds with cargo away from the workspace")
            }
            // POJ is believed not to optimise, so that is what must fit the limits.
            Format::C => {
                (Program::compiled_by(&mut command(&["-ansi", "-O0"])?)?, "it builds as C89 at -O0")
            }
        };
        let refused =
            |said: String| anyhow!("the extracted code does not compile\n{}", excerpt(&said, 30));
        Ok((built.map_err(refused)?, how))
    }

    fn suites(&self, referee: Referee, cases: &[Case]) -> Result<String> {
        let (mut passed, mut answered) = (0, 0);
        for case in cases {
            let (input, answer) = (case.read_input()?, case.read_answer()?);
            let judgement = referee.judge(&input, answer.as_deref())?;
            // One file has no decoder, so it may refuse UTF-16, if all that it printed was right.
            let is_optional = self.destination.format != Format::Crate
                && matches!(input[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
                && answer.as_ref().is_some_and(|answer| answer.starts_with(&judgement.output));
            if !is_optional || referee.judge(&input, None)?.verdict != Verdict::Accepted {
                ensure_accepted(&judgement, &format!("its suites, on {}", shown(&case.input)))?;
                passed += 1;
                answered += usize::from(answer.is_some());
            }
        }
        let data = shown(&self.sources.problem.folder.join("data"));
        ensure!(
            answered > 0,
            "{data} has no case to check its answers on, as a judge would send it"
        );
        let plural = if passed == 1 { "" } else { "s" };
        Ok(match cases.len() - passed {
            0 => format!("passes {passed} case{plural} of the suites."),
            rest => format!("passes {passed} case{plural} of the suites. It refuses {rest} that no judge would send."),
        })
    }

    /// The largest case of each of the lab's families.
    fn largest(&self, referee: Referee, cases: &[Case]) -> Result<String> {
        let name = &self.sources.problem.name;
        let Some(lab) = maze_labs::find(name) else { return Ok(String::new()) };
        // A new problem's solver may be written while its lab is still the starter's.
        for case in cases.iter().filter(|case| case.suite == "sample") {
            let (input, answer) = (case.read_input()?, case.read_answer()?.unwrap_or_default());
            let agrees = |its: String| lab.check(&input, &answer, its.as_bytes()).is_none();
            if !lab.answers(&input).is_ok_and(agrees) {
                return Ok(format!(
                    "\n{name}/lab does not answer the sample, so no larger case was tried."
                ));
            }
        }
        let mut usage = Usage::default();
        for family in lab.families() {
            let input = lab.largest(family.name)?.into_bytes();
            let judgement = referee.judge(&input, Some(lab.answers(&input)?.as_bytes()))?;
            let flags = format!("--family {} --size {}", family.name, lab.sides().end());
            ensure_accepted(&judgement, &format!("on `cargo xtask gen {name} {flags}`"))?;
            usage = usage.max(judgement.usage);
        }
        let (time, memory) = (milliseconds(usage.time), megabytes(usage.memory));
        let allowed = format!(
            "{:?} and {}",
            self.destination.limits.time,
            megabytes(self.destination.limits.memory)
        );
        Ok(format!(
            "\nThe largest cases that the statement allows pass too, \
             in {time} and {memory} at most, of {allowed}."
        ))
    }
}

fn ensure_taken_by(judge: Judge, file: &Path) -> Result<()> {
    let refusals = match compile_for(file, &Options { judge: Some(judge), ..Options::default() })? {
        Ok(program) => program.refusals().join("\n"),
        Err(said) => excerpt(&said, 30),
    };
    ensure!(refusals.is_empty(), "{judge} would not take the extracted code\n{refusals}");
    Ok(())
}

fn ensure_accepted(judgement: &Judgement, what: &str) -> Result<()> {
    if judgement.verdict != Verdict::Accepted {
        let failure = format!("{}: {}", judgement.verdict, judgement.reason);
        bail!("the extracted code fails {what}\n{}", anstream::adapter::strip_str(&failure));
    }
    Ok(())
}
