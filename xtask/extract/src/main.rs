//! `extract`: one problem's solver as something that a judge takes.

mod c;
mod cache;
mod index;
mod install;
mod judges;
mod one_file;
mod product;
mod rustc_wrapper;
mod sources;
mod standalone;
mod syntax;
mod verify;

use anyhow::{bail, ensure, Result};
use clap::Parser;
use maze_judge::judges::Judge;
use maze_judge::terminal::{emit, note, progress, quoted, say, shown};
use product::{Format, Method, Product};
use sources::{has_textbook, Sources};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};
use verify::Check;
use xtask::workspace::Workspace;

/// Write one problem's solver as something that a judge takes
#[derive(Parser)]
#[command(bin_name = "cargo xtask extract")]
struct Arguments {
    /// A problem's crate, such as poj3322
    problem: String,
    /// Which method a file holds. A crate keeps both, and is checked with this one
    #[arg(long, default_value = "fast")]
    method: Method,
    /// What to write [default: what the judge takes, or rs]
    #[arg(long)]
    format: Option<Format>,
    /// Check it against the limits of poj, uva or luogu, and say where to paste it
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
    maze_judge::process::supervise_if_asked();
    maze_workbench::commands::status(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<bool> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&arguments.problem)?;
    let method = arguments.method;
    ensure!(
        method == Method::Fast || has_textbook(problem),
        "{} has one method, so leave out --method. A second needs src/textbook.rs and `run_textbook`",
        problem.name
    );
    let destination = arguments
        .judge
        .map(|judge| judges::destination(judge, problem, arguments.format))
        .transpose()?;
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
            Some(out.join(format.default_name(problem, method)))
        }
        Some(out) => Some(out.clone()),
        None => Some(workspace.target.join("submit").join(format.default_name(problem, method))),
    };
    if format == Format::C {
        c::ensure_tools()?;
    }
    // From here on an error means that the solver, or its place, did not pass.
    let made = || -> Result<_> {
        let _progress = progress(format!("extracting {}", problem.name));
        let sources = &Sources::find(&workspace, problem)?;
        let product = match format {
            Format::Rs => Product::File(one_file::one_file(sources, method)?),
            Format::Crate => Product::Folder(standalone::standalone_crate(sources)?),
            Format::C => Product::File(c::one_file(sources, method)?),
        };
        let checked = Check { sources, format, method, limits }.verify(&product)?;
        path.iter().try_for_each(|path| install::install(&product, path, arguments.force))?;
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
    if format == Format::Rs {
        let default = PathBuf::from(format.default_name(problem, method));
        report += &format!("\nBuild it with: {}", build_command(path.as_ref().unwrap_or(&default)));
    }
    if let Some(destination) = &destination {
        report += &format!("\n{}", destination.directions);
    }
    if format != Format::Crate {
        let warnings = judges::size_warnings(arguments.judge, problem, format, product.size());
        warnings.iter().for_each(|warning| note(format_args!("warning: {warning}")));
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

fn build_command(file: &Path) -> String {
    // rustc names the crate after the file, and so refuses a name such as `my.answer.rs`.
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let is_name =
        stem.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) && !stem.starts_with('-');
    let name = if is_name { "" } else { " --crate-name solution" };
    let path = shown(file);
    let here = if path.starts_with('-') { "./" } else { "" };
    format!("{}{name} {here}{}", one_file::BUILD, quoted(&path))
}
