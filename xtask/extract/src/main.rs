//! `extract`: one problem's solver as something that a judge takes.

mod c;
mod cache;
mod destination;
mod install;
mod one_file;
mod product;
mod prune;
mod rustc_wrapper;
mod sources;
mod standalone;
mod submission;
mod syntax;
mod verify;

use anyhow::{bail, ensure, Result};
use clap::Parser;
use destination::Destination;
use maze_compile::{judges::Judge, progress};
use maze_runner::terminal::{argument, emit, note, say, shown};
use maze_workspace::Workspace;
use product::{Format, Method, Product};
use sources::Sources;
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};
use submission::Submission;

/// Write one problem's solver as something that a judge takes
#[derive(Parser)]
#[command(bin_name = "cargo xtask extract")]
struct Arguments {
    /// A problem's crate, such as poj3322
    problem: String,
    /// Which method a file holds, or a crate is checked with [default: fast if it fits the judge]
    #[arg(long)]
    method: Option<Method>,
    /// What to write [default: what the judge takes, or rs]
    #[arg(long)]
    format: Option<Format>,
    /// Check it against the limits of a judge that has the problem, and say where to paste it
    #[arg(long)]
    judge: Option<Judge>,
    /// Where to write it; - prints a file [default: under target/submit/]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Overwrite files that you made or changed
    #[arg(long)]
    force: bool,
}

fn main() -> ExitCode {
    rustc_wrapper::run_if_asked();
    maze_runner::exit::main(|| run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<bool> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&arguments.problem)?;
    let destination = &match arguments.judge {
        Some(judge) => Destination::at(judge, problem, arguments.format)?,
        None => Destination::any_judge(problem, arguments.format)?,
    };
    let format = destination.format;
    let default_name = PathBuf::from(format.default_name(problem, arguments.method));
    let path = match &arguments.out {
        Some(out) if out == Path::new("-") && format == Format::Crate => {
            bail!("a crate is a folder, so it cannot be printed")
        }
        Some(out) if out == Path::new("-") => None,
        Some(out) if is_folder(out) && format != Format::Crate => Some(out.join(&default_name)),
        Some(out) => Some(out.clone()),
        None => Some(workspace.target.join("submit").join(&default_name)),
    };
    let Some(sources) = &passed(Sources::find(&workspace, problem)) else { return Ok(false) };
    ensure!(
        sources.has_textbook || arguments.method != Some(Method::Textbook),
        "{} has one method, so leave out --method. A second needs `run_textbook` in the library, \
         and `maze_core::main_with_textbook` in main.rs",
        problem.name
    );
    if format == Format::C {
        c::ensure_possible(sources)?;
    }
    let made = || {
        let _progress = progress(format!("extracting {}", problem.name));
        let submission = Submission::make(sources, destination, arguments.method)?;
        let Submission { ref product, method, .. } = submission;
        let checked = verify::verify(sources, destination, method, product)?;
        path.iter().try_for_each(|path| install::install(product, path, arguments.force))?;
        Ok((submission, checked))
    };
    let Some((Submission { product, method, reason }, checked)) = passed(made()) else {
        return Ok(false);
    };

    let name = path.as_deref().map_or("<stdout>".into(), shown);
    let mut report = vec![format!("{name}: {} bytes", product.size())];
    report.extend(reason.map(|reason| format!("Method: {}, because {reason}.", method.name())));
    report.push(format!("Checked: {checked}"));
    if format == Format::Rs {
        let file = path.as_ref().unwrap_or(&default_name);
        report.push(format!("Build it with: {}", build_command(file)));
    }
    report.extend(destination.directions.clone());
    if !destination.size_limit.allows(&product) {
        note(format_args!("warning: it is larger than {}", destination.size_limit));
    }
    match (&product, path) {
        (Product::File(text), None) => {
            emit(text.as_bytes());
            note(report.join("\n"));
        }
        _ => say(report.join("\n")),
    }
    Ok(true)
}

/// Reports an error in the solver or in writing the output, which has status 1.
fn passed<T>(result: Result<T>) -> Option<T> {
    result.map_err(|error| note(format_args!("error: {error:#}"))).ok()
}

/// One that exists, or that is written as one.
fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn build_command(file: &Path) -> String {
    // rustc names the crate after the file, and so refuses a name such as `my.answer.rs`.
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let is_name =
        stem.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) && !stem.starts_with('-');
    let name = if is_name { "" } else { " --crate-name solution" };
    format!("{}{name} {}", one_file::BUILD, argument(file))
}
