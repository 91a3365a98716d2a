//! A module for each command. Its `run` returns whether what it checked passed.

pub mod bench;
pub mod extract;
pub mod generate;
pub mod new;
pub mod show;
pub mod stress;
pub mod test;
pub mod validate;

use anyhow::{Context, Result};
use maze_lab::Lab;
use std::{fs, io::Read, path::Path};

/// The lab of a problem, for the commands that cannot work without one.
fn lab(problem: &str) -> Result<&'static dyn Lab> {
    maze_lab::find(problem).with_context(|| {
        let known: Vec<_> = maze_lab::LABS.iter().map(|lab| lab.name()).collect();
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
    let name = crate::terminal::shown(file);
    let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
    Ok((name, bytes))
}
