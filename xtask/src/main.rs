//! `cargo xtask`. Each command is handed to the crate that has it, which is built when first used.

use anyhow::{Context, Result};
use maze_runner::terminal::note;
use std::{
    env,
    ffi::OsString,
    path::Path,
    process::{Command, ExitCode},
};

fn main() -> ExitCode {
    maze_runner::process::supervise_if_asked();
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let status = match arguments.split_first() {
        Some((command, rest)) if command == "extract" => hand_over("extract", rest),
        _ => hand_over("workspace", &arguments),
    };
    status.unwrap_or_else(|error| {
        note(format_args!("error: {error:#}"));
        ExitCode::from(2)
    })
}

fn hand_over(folder: &str, arguments: &[OsString]) -> Result<ExitCode> {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join("Cargo.toml");
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(["run", "--quiet", "--manifest-path"]).arg(manifest).arg("--").args(arguments);
    let status = command.status().context("cannot run cargo")?;
    Ok(ExitCode::from(status.code().map_or(2, |status| status as u8)))
}
