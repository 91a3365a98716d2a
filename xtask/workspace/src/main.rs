//! The workbench in a clone. `cargo xtask` builds it, and hands its commands over.

mod bench;
mod new;

use anyhow::Result;
use clap::Parser;
use maze_workbench::commands::{self, test};
use maze_workspace::{methods, Workspace};
use std::process::ExitCode;

/// Test, stress, bench, draw and extract maze solutions.
///
/// The status is 0 on success, 1 when what was checked failed, and 2 when the command could not run.
#[derive(Parser)]
#[command(name = "xtask", bin_name = "cargo xtask", version)]
enum Command {
    /// Run every problem's solver on its suites
    TestAll(test::AllArguments),
    #[command(flatten)]
    Workbench(commands::Command),
    /// Race the solvers against tuned C, or against your own solution
    Bench(bench::Arguments),
    /// Add a problem crate to the workspace
    New(new::Arguments),
}

fn main() -> ExitCode {
    maze_runner::exit::main(|| run(Command::parse()))
}

fn run(command: Command) -> Result<bool> {
    match command {
        Command::TestAll(arguments) => test_all(&arguments),
        Command::Workbench(command) => command.run(&Workspace::find()?),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
    }
}

fn test_all(arguments: &test::AllArguments) -> Result<bool> {
    let workspace = Workspace::find()?;
    let problems: Vec<_> = workspace.problems.iter().collect();
    test::run_all(arguments, &workspace, methods(&workspace, &problems)?)
}
