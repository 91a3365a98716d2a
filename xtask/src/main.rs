//! The workbench. Run it as `cargo xtask`.

mod bench;
mod new;

use anyhow::{bail, Context, Result};
use clap::Parser;
use maze_judge::{program::complaints, terminal::progress};
use maze_workbench::commands::{self, status, test};
use maze_workspace::{cargo, methods, Workspace};
use std::{ffi::OsString, path::Path, process::ExitCode};

/// Test, stress, bench, draw and extract maze solutions.
///
/// The status is 0 on success, 1 when what was checked failed, and 2 when the command could not run.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
enum Command {
    /// Run every problem's solver on its suites
    TestAll(test::AllArguments),
    #[command(flatten)]
    Workbench(commands::Command),
    /// Write one problem's solver as something that a judge takes
    #[command(disable_help_flag = true)]
    Extract {
        /// See `cargo xtask extract --help`
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Race the solvers against tuned C, or against your own solution
    Bench(bench::Arguments),
    /// Add a problem crate to the workspace
    New(new::Arguments),
}

fn main() -> ExitCode {
    maze_judge::process::supervise_if_asked();
    status(run(Command::parse()))
}

fn run(command: Command) -> Result<bool> {
    match command {
        Command::TestAll(arguments) => test_all(&arguments),
        Command::Workbench(command) => command.run(Workspace::find),
        Command::Extract { arguments } => extract(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
    }
}

fn test_all(arguments: &test::AllArguments) -> Result<bool> {
    let workspace = Workspace::find()?;
    let problems: Vec<_> = workspace.problems.iter().collect();
    test::run_all(arguments, &workspace, methods(&workspace, &problems)?)
}

/// The extractor is a compiler that no other command needs, so it is built only here.
fn extract(arguments: &[OsString]) -> Result<bool> {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("extract").join("Cargo.toml");
    let extractor = |verb| {
        let mut command = cargo(Path::new("."));
        command.args([verb, "--quiet", "--manifest-path"]).arg(&manifest);
        command
    };
    let building = progress("building the extractor");
    if let Some(said) = complaints(&mut extractor("build"))? {
        bail!("the extractor does not compile\n{said}");
    }
    drop(building);
    match extractor("run").arg("--").args(arguments).status().context("cannot run cargo")?.code() {
        Some(status @ (0 | 1)) => Ok(status == 0),
        _ => std::process::exit(2),
    }
}
