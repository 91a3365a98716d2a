//! A module for each command. Its `run` returns whether what it checked passed.

pub mod generate;
pub mod show;
pub mod stress;
pub mod test;
pub mod validate;

use anyhow::{Context, Result};
use maze_lab::Lab;
use std::{fs, io::Read, path::Path, process::ExitCode};

/// 0 if what was checked passed, 1 if it failed, and 2, with the reason, if the command could not run.
pub fn status(passed: Result<bool>) -> ExitCode {
    match passed {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            maze_judge::terminal::note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

/// The lab of a problem, for the commands that cannot work without one.
pub fn lab(problem: &str) -> Result<&'static dyn Lab> {
    maze_labs::find(problem).with_context(|| {
        let known: Vec<_> = maze_labs::LABS.iter().map(|lab| lab.name()).collect();
        format!(
            "there is no lab for {problem:?}; the problems that have one are {}",
            known.join(", ")
        )
    })
}

/// The name of a FILE argument for messages, and its bytes. `-` is standard input.
fn read_input(file: &Path) -> Result<(String, Vec<u8>)> {
    if file == Path::new("-") {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes).context("cannot read standard input")?;
        return Ok(("<stdin>".into(), bytes));
    }
    let name = maze_judge::terminal::shown(file);
    let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
    Ok((name, bytes))
}
