//! The workspace around the current folder, as `cargo metadata` describes it.

use crate::solvers::build_solvers;
use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package};
use maze_judge::program::Built;
use maze_workbench::{
    home::Home,
    problem::{Judge, Problem},
};
use serde::Deserialize;
use std::{
    path::{Path, PathBuf},
    process::Command,
};

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    /// In order of name.
    pub problems: Vec<Problem>,
    pub members: Vec<Package>,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let metadata =
            MetadataCommand::new().no_deps().exec().context("cannot read the workspace")?;
        let mut problems = Vec::new();
        for package in &metadata.packages {
            if let Some(table) = package.metadata.get("judge") {
                let judge = Judge::deserialize(table).with_context(|| {
                    format!("{}: bad [package.metadata.judge]", package.manifest_path)
                })?;
                problems.push(Problem {
                    name: package.name.to_string(),
                    folder: folder_of(package).into(),
                    judge,
                });
            }
        }
        problems.sort_by(|a, b| a.name.cmp(&b.name));
        let (root, target) = (metadata.workspace_root.into(), metadata.target_directory.into());
        Ok(Self { root, target, problems, members: metadata.packages })
    }

    pub fn problem(&self, name: &str) -> Result<&Problem> {
        self.problems.iter().find(|problem| problem.name == name).with_context(|| {
            let known: Vec<_> = self.problems.iter().map(|problem| problem.name.as_str()).collect();
            format!("unknown problem {name:?}; the known ones are {}", known.join(", "))
        })
    }
}

impl Home for Workspace {
    fn problem(&self, name: &str) -> Result<&Problem> {
        self.problem(name)
    }

    fn solver(&self, problem: &Problem) -> Result<Built> {
        Ok(build_solvers(self, &[problem])?.remove(0))
    }

    fn counterexamples(&self) -> PathBuf {
        self.target.join("counterexamples")
    }
}

pub fn folder_of(package: &Package) -> &Path {
    let manifest = package.manifest_path.as_std_path();
    manifest.parent().unwrap_or(manifest)
}

/// The Cargo that started us, to be run in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder).env("CARGO_TERM_COLOR", "never");
    command
}
