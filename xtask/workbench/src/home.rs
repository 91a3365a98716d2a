//! Where the workbench runs.

use crate::problem::Problem;
use anyhow::Result;
use maze_judge::program::Built;
use std::path::PathBuf;

/// What differs between a clone and the installed command.
pub trait Home {
    fn problem(&self, name: &str) -> Result<&Problem>;

    /// Our own solver.
    fn solver(&self, problem: &Problem) -> Result<Built>;

    /// Where `stress` saves a failure unless it is told otherwise.
    fn counterexamples(&self) -> PathBuf;
}
