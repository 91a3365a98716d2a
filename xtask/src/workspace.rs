//! The workspace around the current folder, as `cargo metadata` describes it.

use crate::process::Limits;
use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package};
use serde::Deserialize;
use std::{
    collections::BTreeMap,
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

/// A member with a `[package.metadata.judge]` table.
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub judge: Judge,
}

/// Users' crates hold this table, so a new key must have a default.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Judge {
    pub title: String,
    time_limit_seconds: f64,
    memory_limit_mb: f64,
    /// By the name that `--judge` takes.
    #[serde(default)]
    pub hosts: BTreeMap<String, Host>,
}

impl Judge {
    /// The problem's limits, but for those that are given.
    pub fn limits(&self, seconds: Option<f64>, megabytes: Option<f64>) -> Result<Limits> {
        Limits::new(
            seconds.unwrap_or(self.time_limit_seconds),
            megabytes.unwrap_or(self.memory_limit_mb),
        )
    }
}

/// A judge that has the problem, with its limits where they differ.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Host {
    pub url: String,
    pub time_limit_seconds: Option<f64>,
    pub memory_limit_mb: Option<f64>,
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
