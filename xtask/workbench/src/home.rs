//! Where the workbench runs: in a clone, as `cargo xtask`, or installed.

use crate::{listing::Listing, suite::Found, trial::Duty};
use anyhow::Result;
use maze_compile::program::Built;
use std::path::PathBuf;

/// What differs between a clone and the installed command.
pub trait Home {
    /// What the user types to start the workbench.
    fn command(&self) -> String;

    fn problems(&self) -> &[Listing];

    /// The problem's own suites.
    fn suites(&self, listing: &Listing) -> Found;

    /// Our solver, once for each of its methods, the default first.
    fn solvers(&self, listing: &Listing) -> Result<Vec<Entrant>>;

    /// Where failing inputs are saved unless the user says otherwise.
    fn counterexamples(&self) -> PathBuf;
}

/// A program to be tested.
pub struct Entrant {
    pub built: Built,
    pub duty: Duty,
}
