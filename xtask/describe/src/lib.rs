//! A grid problem's input, described well enough to make, check, shrink and draw more like it.
//!
//! A [`Description`] is inferred from samples or read from its TOML file. It has a *layout*, which
//! says how cases are written, and *rules*, which every case keeps. It cannot answer an input.

mod case;
mod cells;
mod check;
mod edits;
mod file;
mod generate;
mod guesses;
mod infer;
mod inputs;
mod layout;
mod model;
mod picture;
mod read;
mod rule;
mod text;
mod words;

use anyhow::{anyhow, ensure, Result};
use case::Case;
use maze_lab::{printable, Dice, Size};
use model::{Model, MOST_SIDE};

pub use guesses::Agreement;
pub use infer::SAMPLE_LIMIT;

/// How often a case is made again because it keeps the rule that it is meant to break.
const RETRIES: usize = 20;

/// The layout and the rules of a grid problem's inputs. It implements [`maze_lab::Inputs`].
#[derive(Clone)]
pub struct Description {
    model: Model,
    /// A small case that keeps the rules. It proves that they can be kept, so making one never fails.
    example: Case,
    /// If this one has dropped some guesses, what the samples had suggested.
    guessed: Option<Box<Model>>,
    /// The dropped rule, which its cases are meant to break.
    to_break: Option<rule::Rule>,
}

impl Description {
    fn new(model: Model, example: Case) -> Self {
        Self { model, example, guessed: None, to_break: None }
    }

    /// Guesses the layout that all the samples share, and assumes every rule that holds in them.
    /// Each sample comes with its name, for messages.
    pub fn infer(samples: &[(&str, &[u8])]) -> Result<Self> {
        let model = infer::model(samples)?;
        let example = generate::example(&model).map_err(|breach| {
            let reason = format!("no more grids like it could be made ({})", breach.sentence);
            infer::refusal(samples[0].0, 1, &reason)
        })?;
        Ok(Self::new(model, example))
    }

    /// Reads a file that [`Description::to_toml`] wrote, and that a person may have changed.
    pub fn from_toml(name: &str, bytes: &[u8]) -> Result<Self> {
        let name = printable(name);
        ensure!(bytes.len() <= SAMPLE_LIMIT, "{name}:1: a description is far shorter than 1 MB");
        let text = String::from_utf8_lossy(&maze_core::clean_text(bytes)).into_owned();
        let (model, example) = file::read(&text).map_err(|file::FileError(at, message)| {
            let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            anyhow!("{name}:{line}: {}", printable(&message))
        })?;
        Ok(Self::new(model, example))
    }

    /// The file, with a comment beside each guess.
    pub fn to_toml(&self) -> String {
        file::write(&self.model)
    }

    /// Whether no line of an input gives a grid's size.
    pub fn has_fixed_size(&self) -> bool {
        self.model.layout.fixed.is_some()
    }

    /// The same, with sides of up to `side`.
    pub fn with_longest_side(&self, side: usize) -> Result<Self> {
        ensure!(!self.has_fixed_size(), "no line gives the grid's size, so it is fixed");
        let least = *self.model.heights.start().max(self.model.widths.start());
        ensure!((least..=MOST_SIDE).contains(&side), "a side must be from {least} to {MOST_SIDE}");
        let model = self.model.with_longest_side(side);
        let example = generate::example(&model)
            .map_err(|breach| anyhow!("no grid that small keeps the rule: {}", breach.sentence))?;
        Ok(Self::new(model, example))
    }

    fn make(&self, family: &generate::Family, dice: &mut Dice, size: Size) -> Case {
        let size = (family.resize)(size);
        let mut make = || generate::near(&self.model, &self.example, dice, family, size);
        let found = (0..RETRIES).map(|_| make()).find(|case| self.breaks_its_rule(case));
        found.unwrap_or_else(make)
    }
}
