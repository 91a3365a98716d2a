//! `validate`: whether an input is one that the judge could give.

use crate::{home::Home, problem::Subject};
use anyhow::{ensure, Context, Result};
use maze_runner::{
    files::{self, SIZE_LIMIT},
    terminal::{note, say, shown},
};
use std::{
    io::Read,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// The input; - is standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments, home: &dyn Home) -> Result<bool> {
    let format = arguments.subject.format(home)?;
    let (name, input) = read_input(&arguments.file)?;
    let result = format.validate(&input);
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
        let read = std::io::stdin().take(SIZE_LIMIT + 1).read_to_end(&mut bytes);
        let length = read.context("cannot read standard input")?;
        ensure!(
            length as u64 <= SIZE_LIMIT,
            "standard input is larger than {} MB",
            SIZE_LIMIT >> 20
        );
        return Ok(("<stdin>".into(), bytes));
    }
    Ok((shown(file), files::read(file)?))
}
