//! Where the workbench runs: in a clone, as `cargo xtask`, or installed.

use crate::listing::Listing;
use anyhow::Result;
use maze_compile::program::Built;
use maze_runner::suite::Found;
use std::path::PathBuf;

/// What differs between a clone and the installed command.
pub trait Home: Sync {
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
    pub scope: InputScope,
}

/// The inputs that a program must get right.
#[derive(Clone, Copy, PartialEq)]
pub enum InputScope {
    /// Our solver reads files as they are, and refuses the invalid ones.
    Everything,
    /// So does its textbook method, but past the statement's limits it may run out or give up.
    Textbook,
    /// A user's program gets only inputs within the statement's limits.
    Statement,
}
