//! A module for each command. Its `run` returns whether what it checked passed.

pub mod describe;
pub mod generate;
pub mod show;
pub mod stress;
pub mod test;
pub mod validate;

use crate::{
    choice::Choice,
    home::{Entrant, Home},
    interrupt,
    listing::Listing,
    problem::{Answering, Making, Problem},
};
use anyhow::{anyhow, Context, Result};
use maze_lab::Lab;
use maze_runner::{
    process::is_interrupted,
    terminal::{could_not_write, note},
};
use std::process::ExitCode;

/// The commands that need no clone.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Run a solution on the suites, or on your own tests
    Test(Box<test::Arguments>),
    /// Find a small input on which a solution is wrong, and say why
    Stress(Box<stress::Arguments>),
    /// Print a generated input
    Gen(generate::Arguments),
    /// Check that an input keeps to the statement's exact format and limits
    Validate(validate::Arguments),
    /// Draw a case with its solution
    Show(show::Arguments),
    /// Print what a grid problem's sample shows of its inputs, as a file for the other commands
    Describe(describe::Arguments),
}

impl Command {
    /// `home` is called only by the commands that need one.
    pub fn run<H: Home>(&self, home: impl FnOnce() -> Result<H>) -> Result<bool> {
        match self {
            Self::Test(arguments) => test::run(arguments, &home()?),
            Self::Stress(arguments) => stress::run(arguments, &home()?),
            Self::Gen(arguments) => generate::run(arguments),
            Self::Validate(arguments) => validate::run(arguments),
            Self::Show(arguments) => show::run(arguments),
            Self::Describe(arguments) => describe::run(arguments),
        }
    }
}

/// 0 if what was checked passed, 1 if it failed, and 2, with the reason, if the command could not run.
pub fn status(passed: Result<bool>) -> ExitCode {
    let unwritten = could_not_write().map(|reason| anyhow!(reason));
    match passed.and_then(|passed| unwritten.map_or(Ok(passed), Err)) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(if is_interrupted() { interrupt::STATUS } else { 2 })
        }
    }
}

/// Builds the programs under test and, meanwhile, the problem's helpers.
fn prepare(
    home: &dyn Home,
    problem: &mut Problem,
    listing: Option<&Listing>,
    choice: &Choice,
    answering: &Answering,
    making: &Making,
) -> Result<Vec<Entrant>> {
    interrupt::catch()?;
    let judge = problem.judge;
    problem.equip(answering, making, || choice.entrants(home, listing, judge))
}

/// The lab of a problem, for the commands that cannot work without one.
pub fn lab(problem: &str) -> Result<&'static dyn Lab> {
    maze_labs::find(problem).with_context(|| {
        let known: Vec<_> = maze_labs::LABS.iter().map(|lab| lab.name()).collect();
        format!(
            "there is no lab for {problem:?}; the problems that have one are {}",
            known.join(", ")
        )
    })
}
