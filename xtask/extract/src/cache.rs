//! Remembers slow results under `target`, so that extracting again is quick.

use crate::install::checksum;
use anyhow::Result;
use maze_compile::program::Tool;
use maze_runner::files::write_all;
use maze_workspace::Workspace;
use std::{fmt::Debug, fs};

/// The result of `work`, and whether it is an old one. It is worked out afresh when the `inputs`,
/// the compiler or the extractor have changed. Errors are not remembered.
pub fn cached(
    workspace: &Workspace,
    compiler: &Tool,
    inputs: impl Debug,
    work: impl FnOnce() -> Result<String>,
) -> Result<(String, bool)> {
    let version = compiler.command()?.arg("--version").output()?.stdout;
    let extractor = std::env::current_exe().and_then(|path| path.metadata()?.modified()).ok();
    let key = checksum(format!("{:?}", (inputs, version, extractor)).as_bytes());
    let record = workspace.target.join("xtask").join("cache").join(format!("{key:016x}"));
    if let Ok(old) = fs::read_to_string(&record) {
        return Ok((old, true));
    }
    let new = work()?;
    write_all(&[(record, new.as_bytes())])?;
    Ok((new, false))
}
