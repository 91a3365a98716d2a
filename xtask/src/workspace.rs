//! The workspace around the current folder, as `cargo metadata` describes it.

use anyhow::{ensure, Context, Result};
use jzon::JsonValue;
use maze_workbench::problem::{self, Problem};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    /// In order of name.
    pub problems: Vec<Problem>,
    pub member_names: Vec<String>,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        Self::read().context("cannot read the workspace")
    }

    fn read() -> Result<Self> {
        let arguments = ["metadata", "--no-deps", "--format-version=1"];
        let reply = cargo(Path::new(".")).args(arguments).output().context("cannot run cargo")?;
        ensure!(reply.status.success(), "{}", String::from_utf8_lossy(&reply.stderr).trim());
        let metadata = jzon::parse(&String::from_utf8_lossy(&reply.stdout))?;
        let (mut problems, mut member_names) = (Vec::new(), Vec::new());
        for package in metadata["packages"].members() {
            let (name, manifest) =
                (text(package, "name")?, Path::new(text(package, "manifest_path")?));
            if !package["metadata"]["judge"].is_null() {
                let folder = manifest.parent().unwrap_or(manifest).into();
                problems.push(Problem::new(name, folder, &fs::read_to_string(manifest)?)?);
            }
            member_names.push(name.into());
        }
        problems.sort_by(|a, b| a.name.cmp(&b.name));
        let root = text(&metadata, "workspace_root")?.into();
        Ok(Self {
            root,
            target: text(&metadata, "target_directory")?.into(),
            problems,
            member_names,
        })
    }

    pub fn problem(&self, name: &str) -> Result<&Problem> {
        problem::find(&self.problems, name)
    }
}

fn text<'a>(object: &'a JsonValue, key: &str) -> Result<&'a str> {
    object[key].as_str().with_context(|| format!("cargo gave no {key}"))
}

/// The Cargo that started us, to be run in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder).env("CARGO_TERM_COLOR", "never");
    command
}
