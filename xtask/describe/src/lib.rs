//! A grid problem's input, described well enough to make, check, shrink and draw more like it.
//!
//! A [`Description`] is inferred from samples or read from its TOML file. It has a *shape*, which
//! says how cases are written, and *rules*, which every case keeps. It cannot answer an input.

mod case;
mod cells;
mod check;
mod edits;
mod file;
mod generate;
mod infer;
mod inputs;
mod model;
mod picture;
mod read;
mod rule;
mod shape;
mod text;
mod words;

use anyhow::{anyhow, Result};
use maze_lab::printable;

/// The most bytes that a sample may have.
pub const SAMPLE_LIMIT: usize = 1_000_000;

/// The shape and the rules of a grid problem's inputs. It implements [`maze_lab::Inputs`].
pub struct Description {
    model: model::Model,
    /// A small case that keeps the rules. It proves that they can be kept, so making one never fails.
    example: case::Case,
}

impl Description {
    /// Guesses the shape that all the samples share, and assumes every rule that holds in them.
    /// Each sample comes with its name, for messages.
    pub fn infer(samples: &[(&str, &[u8])]) -> Result<Self> {
        let model = infer::model(samples)?;
        let example = generate::example(&model).map_err(|breach| {
            let reason = format!("no more grids like it could be made ({})", breach.sentence);
            infer::refusal(samples[0].0, 1, &reason)
        })?;
        Ok(Self { model, example })
    }

    /// Reads a file that [`Description::to_toml`] wrote, and that a person may have changed.
    pub fn from_toml(name: &str, bytes: &[u8]) -> Result<Self> {
        file::read(bytes)
            .map_err(|(line, message)| anyhow!(printable(&format!("{name}:{line}: {message}"))))
    }

    /// The file, with a comment beside each guess.
    pub fn to_toml(&self) -> String {
        file::write(&self.model)
    }

    /// What every generated input keeps to, a sentence for each thing. They are safe to print.
    pub fn assumptions(&self) -> Vec<String> {
        self.model.assumptions()
    }
}
