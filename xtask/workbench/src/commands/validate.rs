//! `validate`: whether an input is one that the judge could give.

use anyhow::Result;
use maze_judge::terminal::{note, say};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem, such as poj3322
    problem: String,
    /// The input; - is standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let lab = super::lab(&arguments.problem)?;
    let (name, input) = super::read_input(&arguments.file)?;
    let result = lab.validate(&input);
    match &result {
        Ok(1) => say(format_args!("{name}: valid, 1 case")),
        Ok(count) => say(format_args!("{name}: valid, {count} cases")),
        Err(violation) => note(format_args!("{name}:{violation}")),
    }
    Ok(result.is_ok())
}
