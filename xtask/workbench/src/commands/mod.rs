//! A module for each command. Its `run` returns whether what it checked passed.

pub mod describe;
pub mod generate;
pub mod show;
pub mod stress;
pub mod test;
pub mod validate;

use crate::home::Home;
use anyhow::Result;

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
    pub fn run(&self, home: &dyn Home) -> Result<bool> {
        match self {
            Self::Test(arguments) => test::run(arguments, home),
            Self::Stress(arguments) => stress::run(arguments, home),
            Self::Gen(arguments) => generate::run(arguments, home),
            Self::Validate(arguments) => validate::run(arguments, home),
            Self::Show(arguments) => show::run(arguments, home),
            Self::Describe(arguments) => describe::run(arguments),
        }
    }
}
