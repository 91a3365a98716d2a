//! `validate`: whether an input is one that the judge could give.

use anyhow::{Context, Result};
use maze_judge::terminal::{note, say, shown};
use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem, such as poj3322
    problem: String,
    /// The input; - is standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let lab = super::lab(&arguments.problem)?;
    let (name, input) = read_input(&arguments.file)?;
    let result = lab.validate(&input);
    match &result {
        Ok(1) => say(format_args!("{name}: valid, 1 case")),
        Ok(count) => say(format_args!("{name}: valid, {count} cases")),
        Err(violation) => note(format_args!("{name}:{violation}")),
    }
    Ok(result.is_ok())
}

/// The name of a FILE argument for messages, and its bytes. `-` is standard input.
fn read_input(file: &Path) -> Result<(String, Vec<u8>)> {
    if file == Path::new("-") {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes).context("cannot read standard input")?;
        return Ok(("<stdin>".into(), bytes));
    }
    let name = shown(file);
    let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
    Ok((name, bytes))
}
