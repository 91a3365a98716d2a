//! Compiles a product as a judge would, and runs it, before anyone is told that it works.

use crate::{
    destination::Destination,
    product::{Format, Method, Product},
    sources::Sources,
};
use anyhow::{anyhow, ensure, Result};
use maze_compile::{
    judges::Judge,
    program::{compile_for, complaints, Built, Options, Program, Tool},
};
use maze_runner::{
    files::{clean, write_all},
    process::{Ending, Limits, Runner},
    suite,
    terminal::{excerpt, megabytes, milliseconds, shown},
};
use maze_workbench::commands::test;
use maze_workspace::{by_textbook, cargo};
use std::{env::consts::EXE_SUFFIX, path::Path};
use tempfile::TempDir;

/// Returns what was checked, as sentences.
pub fn verify(
    sources: &Sources,
    to: &Destination,
    method: Method,
    product: &Product,
) -> Result<String> {
    let (problem, limits, folder) = (sources.problem, to.limits, TempDir::new()?);
    let path = folder.path().join(to.format.default_name(problem, Some(method)));
    write_all(&match product {
        Product::File(text) => vec![(path.clone(), text.as_bytes())],
        Product::Folder(files) => {
            files.iter().map(|(name, it)| (path.join(name), &it[..])).collect()
        }
    })?;
    // A file that is too long for its judge is still written, with a warning.
    let judge = to.judge.filter(|_| to.size_limit.allows(product));
    let (program, how) = match to.format {
        Format::Rs => build_rust(&path, judge)?,
        Format::C => build_c(&path, judge)?,
        Format::Crate => build_crate(sources, &path, method)?,
    };

    let data = problem.folder.join("data");
    let (mut cases, mut skipped) = (Vec::new(), 0);
    for case in suite::own(&data).cases {
        if !case.must_be_refused && is_in_unread_form(&case.read_input()?, &program, limits)? {
            skipped += 1;
        } else {
            cases.push(case);
        }
    }
    let passed = test::verify(sources.workspace, problem, &program, limits, &cases)
        .map_err(|error| anyhow!("the extracted code fails its suites: {error:#}"))?;
    let data = shown(&data);
    ensure!(
        passed.answered > 0,
        "{data} has no case to check its answers on, as a judge would send it"
    );

    let plural = if passed.cases == 1 { "" } else { "s" };
    let mut report = format!("{how}, and passes {} case{plural} of the suites.", passed.cases);
    if skipped > 0 {
        report += &format!("\nSkipped: {skipped} in UTF-16, with a title or with a blank outside ASCII. No judge sends those.");
    }
    if let Some(usage) = passed.largest {
        let (time, memory) = (milliseconds(usage.time), megabytes(usage.memory));
        report += &format!(
            "\nThe largest cases that the statement allows pass too, \
             in {time} and {memory} at most, of {:?} and {}.",
            limits.time,
            megabytes(limits.memory)
        );
    }
    report.extend(passed.lab_fault.map(|fault| format!("\nNo larger case was tried: {fault}")));
    Ok(report)
}

/// Whether the program refuses an input that only the `std` feature of `core` can read.
fn is_in_unread_form(input: &[u8], program: &Program, limits: Limits) -> Result<bool> {
    let is_refused = |input: &[u8]| -> Result<bool> {
        Ok(Runner::new(input)?.run(&program.invocation, limits)?.ending == Ending::Exited(1))
    };
    let text = String::from_utf8_lossy(&clean(input)).into_owned();
    if matches!(input, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) || text.contains(['\u{a0}', '\u{3000}'])
    {
        return is_refused(input);
    }
    // A first line that starts with a letter is a title only if the rest is an input without it.
    let (first, rest) = text.trim_start().split_once('\n').unwrap_or_default();
    Ok(first.starts_with(char::is_alphabetic)
        && is_refused(input)?
        && !is_refused(rest.as_bytes())?)
}

fn build_rust(file: &Path, judge: Option<Judge>) -> Result<(Program, &'static str)> {
    let program = as_judge_would(file, Options { judge, flags: vec!["--edition=2021".into()] })?;
    let mut rustc = Tool::RUST.command()?;
    rustc.args(["--edition=2024", "--emit=metadata", "-o"]).arg(file.with_extension("rmeta"));
    Ok(match complaints(rustc.arg(file))? {
        None => (program, "it builds with rustc -O as edition 2021, compiles as 2024"),
        Some(_) => (program, "it builds with rustc -O as edition 2021, but not as 2024"),
    })
}

/// POJ is believed not to optimise, so that is what must fit the limits.
fn build_c(file: &Path, judge: Option<Judge>) -> Result<(Program, &'static str)> {
    let program =
        compiled(Program::compiled_by(Tool::C.command()?.args(["-ansi", "-O0"]).arg(file))?)?;
    if judge.is_some() {
        as_judge_would(file, Options { judge, flags: Vec::new() })?;
    }
    Ok((program, "it builds as C89 at -O0"))
}

fn build_crate(
    sources: &Sources,
    folder: &Path,
    method: Method,
) -> Result<(Program, &'static str)> {
    // The dependencies are kept from one check to the next.
    let target = sources.workspace.target.join("xtask").join("crate");
    let flags = ["build", "--quiet", "--release", "--locked", "--target-dir"];
    let failure = complaints(cargo(folder).args(flags).arg(&target))?;
    let executable = target.join("release").join(format!("{}{EXE_SUFFIX}", sources.problem.name));
    let program = compiled(failure.map_or(Ok(Program::executable(executable, None)), Err))?;
    let program = if method == Method::Textbook { by_textbook(&program) } else { program };
    Ok((program, "it builds with cargo away from the workspace"))
}

fn as_judge_would(file: &Path, options: Options) -> Result<Program> {
    let program = compiled(compile_for(file, &options)?)?;
    if let Some(judge) = options.judge {
        let refusals = program.refusals().join("\n");
        ensure!(refusals.is_empty(), "{judge} would not take the extracted code\n{refusals}");
    }
    Ok(program)
}

fn compiled(built: Built) -> Result<Program> {
    built.map_err(|said| anyhow!("the extracted code does not compile\n{}", excerpt(&said, 30)))
}
