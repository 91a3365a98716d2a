//! Remembers a slow result under `target`, so that extracting again is quick.

use crate::install::checksum;
use anyhow::Result;
use maze_compile::program::Tool;
use maze_runner::files::write_all;
use maze_workspace::Workspace;
use std::{fmt::Debug, fs};

/// The result of `work`, which is run again when the `inputs`, rustc or the extractor have changed.
pub fn cached(
    workspace: &Workspace,
    inputs: impl Debug,
    work: impl FnOnce() -> Result<String>,
) -> Result<String> {
    let version = Tool::RUST.command()?.arg("--version").output()?.stdout;
    let extractor = std::env::current_exe().and_then(|path| path.metadata()?.modified()).ok();
    let key = checksum(format!("{:?}", (inputs, version, extractor)).as_bytes());
    let record = workspace.target.join("xtask").join("cache").join(format!("{key:016x}"));
    if let Ok(old) = fs::read_to_string(&record) {
        return Ok(old);
    }
    let new = work()?;
    write_all(&[(record, new.as_bytes())])?;
    Ok(new)
}
