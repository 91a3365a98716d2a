//! `describe`: what a grid problem's samples show of its inputs.

use crate::problem::described;
use anyhow::Result;
use maze_runner::terminal::emit;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A grid problem's sample inputs
    #[arg(required = true, value_name = "SAMPLE")]
    samples: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    emit(described(&arguments.samples)?.to_toml().as_bytes());
    Ok(true)
}
