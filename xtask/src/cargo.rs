//! The two things that are asked of Cargo.

use anyhow::{Context, Result};
use maze_runner::solver::cargo;
use serde_json::Value;
use std::{
    ffi::OsStr,
    io::{self, BufRead, BufReader},
    path::PathBuf,
    process::Stdio,
    thread,
};

/// The members of the workspace around the current folder. There are none if it cannot be read.
pub fn members() -> Result<Vec<Value>> {
    let reply = cargo().args(["metadata", "--no-deps", "--format-version=1"]).output();
    let metadata: Value =
        serde_json::from_slice(&reply.context("cannot run cargo")?.stdout).unwrap_or_default();
    Ok(metadata["packages"].as_array().cloned().unwrap_or_default())
}

/// Runs `cargo build` with its progress shown. Returns each executable, after its package's id.
pub fn build<'a>(
    arguments: impl IntoIterator<Item = &'a OsStr>,
    shows_errors: bool,
) -> Result<Vec<(Value, PathBuf)>> {
    let format = if shows_errors { "json-render-diagnostics" } else { "json" };
    let mut command = cargo();
    command.args(["build", "--color=never", "--message-format", format]).args(arguments);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = child.context("cannot run cargo")?;
    let progress = BufReader::new(child.stderr.take().context("cargo has no standard error")?);
    let reply = thread::scope(|scope| {
        // A build that had nothing to do should print nothing.
        let lines = progress.lines().map_while(io::Result::ok);
        let is_news = |line: &String| match line.trim_start() {
            line if shows_errors => !line.starts_with("Finished"),
            line => line.starts_with("Compiling"),
        };
        scope.spawn(move || lines.filter(is_news).for_each(maze_runner::terminal::note));
        child.wait_with_output()
    })?;
    let messages = serde_json::Deserializer::from_slice(&reply.stdout).into_iter::<Value>();
    let executable = |message: Value| {
        Some((message["package_id"].clone(), message["executable"].as_str()?.into()))
    };
    Ok(messages.map_while(Result::ok).filter_map(executable).collect())
}
