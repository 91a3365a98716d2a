//! The workbench. Run it as `cargo xtask`.

mod commands;
mod difference;
mod process;
mod program;
mod scoreboard;
mod submission;
mod suite;
mod terminal;
mod verdict;
mod workspace;

use clap::Parser;
use commands::{bench, extract, generate, new, show, stress, test, validate};
use std::process::ExitCode;

/// Test, stress, bench, draw and extract maze solutions.
///
/// The status is 0 on success, 1 when what was checked failed, and 2 when the command could not run.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
enum Command {
    /// Run every problem's solver on its suites
    TestAll(test::AllArguments),
    /// Run one problem's solver, or your own solution, on the suites
    Test(test::Arguments),
    /// Write one problem's solver as something that a judge takes
    Extract(extract::Arguments),
    /// Find a small input on which a solution is wrong
    Stress(stress::Arguments),
    /// Race the solvers against tuned C, or against your own solution
    Bench(bench::Arguments),
    /// Print a generated input
    Gen(generate::Arguments),
    /// Check that an input keeps to the statement's exact format and limits
    Validate(validate::Arguments),
    /// Draw a case with its solution
    Show(show::Arguments),
    /// Add a problem crate to the workspace
    New(new::Arguments),
}

fn main() -> ExitCode {
    process::supervise_if_asked();
    let passed = match Command::parse() {
        Command::TestAll(arguments) => test::run_all(&arguments),
        Command::Test(arguments) => test::run(&arguments),
        Command::Extract(arguments) => extract::run(&arguments),
        Command::Stress(arguments) => stress::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
    };
    match passed {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            terminal::note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
