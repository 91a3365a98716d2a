//! Makes the workspace a home for the workbench.

use crate::{methods, Workspace};
use anyhow::Result;
use maze_runner::suite::{self, Found};
use maze_workbench::{
    home::{Entrant, Home},
    listing::Listing,
};
use std::path::PathBuf;

impl Home for Workspace {
    fn command(&self) -> String {
        "cargo xtask".into()
    }

    fn problems(&self) -> &[Listing] {
        &self.problems
    }

    fn suites(&self, problem: &Listing) -> Found {
        suite::own(&problem.folder.join("data"))
    }

    fn solvers(&self, problem: &Listing) -> Result<Vec<Entrant>> {
        Ok(methods(self, &[problem])?.remove(0))
    }

    fn counterexamples(&self) -> PathBuf {
        self.target.join("counterexamples")
    }
}
