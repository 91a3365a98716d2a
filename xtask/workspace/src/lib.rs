//! The workspace around the current folder, and its solvers. It is not a stable interface.

#![allow(missing_docs)]

mod home;
mod solvers;

pub use solvers::{build_solvers, by_textbook, has_textbook, methods, Build};

use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package};
use maze_workbench::listing::{self, Listing};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    /// In order of name.
    pub problems: Vec<Listing>,
    members: Vec<Package>,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        Self::read().context("cannot read the workspace")
    }

    fn read() -> Result<Self> {
        let metadata = MetadataCommand::new().no_deps().env("CARGO_TERM_COLOR", "never").exec()?;
        let mut problems = Vec::new();
        for package in metadata.packages.iter().filter(|it| it.metadata.get("judge").is_some()) {
            let manifest = package.manifest_path.as_std_path();
            let folder = manifest.parent().unwrap_or(manifest).into();
            problems.push(Listing::new(&package.name, folder, &fs::read_to_string(manifest)?)?);
        }
        problems.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self {
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
            problems,
            members: metadata.packages,
        })
    }

    pub fn problem(&self, name: &str) -> Result<&Listing> {
        listing::find(&self.problems, name)
    }

    pub fn member(&self, name: &str) -> Result<&Package> {
        let found = self.members.iter().find(|member| member.name == name);
        found.with_context(|| format!("the workspace has no package {name}"))
    }
}

/// The Cargo that started us, to be run in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut command = maze_runner::solver::cargo();
    command.current_dir(folder).env("CARGO_TERM_COLOR", "never");
    command
}
