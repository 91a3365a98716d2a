//! `extract`: one problem's solver as something that a judge takes.

mod submission;

use crate::submission::{Format, JudgeName, Product, Sources};
use anyhow::{bail, Result};
use clap::Parser;
use maze_judge::terminal::{emit, note, progress, say, shown};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};
use xtask::workspace::Workspace;

/// Write one problem's solver as something that a judge takes
#[derive(Parser)]
#[command(bin_name = "cargo xtask extract")]
struct Arguments {
    /// A problem's crate, such as poj3322
    problem: String,
    /// What to write [default: what the judge takes, or rs]
    #[arg(long)]
    format: Option<Format>,
    /// Check it against this judge's limits, and say where to paste it
    #[arg(long)]
    judge: Option<JudgeName>,
    /// Where to write it; - prints a file [default: under target/submit/]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Overwrite files that you made or changed
    #[arg(long)]
    force: bool,
}

fn main() -> ExitCode {
    maze_judge::process::supervise_if_asked();
    maze_workbench::commands::status(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<bool> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&arguments.problem)?;
    let destination =
        arguments.judge.map(|judge| judge.destination(problem, arguments.format)).transpose()?;
    let format =
        destination.as_ref().map(|to| to.format).or(arguments.format).unwrap_or(Format::Rs);
    let limits = match &destination {
        Some(destination) => destination.limits,
        None => problem.judge.limits(None, None)?,
    };
    let path = match &arguments.out {
        Some(out) if out == Path::new("-") && format == Format::Crate => {
            bail!("a crate is a folder, so it cannot be printed")
        }
        Some(out) if out == Path::new("-") => None,
        Some(out) if is_folder(out) && format != Format::Crate => {
            Some(out.join(format.default_name(problem)))
        }
        Some(out) => Some(out.clone()),
        None => Some(workspace.target.join("submit").join(format.default_name(problem))),
    };
    // From here on an error means that the solver, or its place, did not pass.
    let made = || -> Result<_> {
        let _progress = progress(format!("extracting {}", problem.name));
        let product = submission::make(&Sources::find(&workspace, problem)?, format)?;
        let checked = submission::verify(&workspace, problem, format, &product, limits)?;
        path.as_ref()
            .map_or(Ok(()), |path| submission::install(&product, path, arguments.force))?;
        Ok((product, checked))
    };
    let (product, checked) = match made() {
        Ok(made) => made,
        Err(error) => {
            note(format_args!("error: {error:#}"));
            return Ok(false);
        }
    };
    let name = path.as_deref().map_or("<stdout>".into(), shown);
    let mut report = format!("{name}: {} bytes\nChecked: {checked}", product.size());
    if let Some(destination) = &destination {
        destination
            .size_warnings(product.size())
            .for_each(|warning| note(format_args!("warning: {warning}")));
        report += &format!("\n{}", destination.directions);
    }
    match (&product, path) {
        (Product::File(text), None) => {
            emit(text.as_bytes());
            note(report);
        }
        _ => say(report),
    }
    Ok(true)
}

/// One that exists, or that is written as one.
fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}
