//! The user's generator, which is run with a seed and a size.

use crate::{helper::Helper, settings::Making};
use anyhow::{ensure, Result};
use maze_compile::program::words;
use maze_runner::{
    files::clean,
    process::Ending,
    terminal::{argument, quoted},
};
use std::{ffi::OsString, iter::successors};

/// Seeds stay below this, so that they fit an `int`.
const SEEDS: u64 = 1_000_000_000;
const USUAL_MAX_SIZE: usize = 100;
/// Each size up to this is tried twice. From there they grow by a tenth.
const SMALL_SIZES: usize = 10;

pub struct Generator {
    program: Helper,
    /// Its file, as a word of a command.
    file: String,
    /// With `{seed}` and `{size}` in them.
    arguments: Vec<String>,
    /// `None` if it takes no size.
    pub max_size: Option<usize>,
}

/// An input that the generator printed.
#[derive(Clone)]
pub struct Generated {
    pub input: Vec<u8>,
    pub seed: u64,
    pub size: usize,
}

impl Generator {
    pub fn new(program: Helper, settings: &Making) -> Result<Self> {
        let template = settings.generator_arguments.as_deref().unwrap_or("{seed} {size}");
        let max_size = settings.max_size.map_or(USUAL_MAX_SIZE, usize::from);
        Ok(Self {
            program,
            file: settings.generator.as_deref().map(argument).unwrap_or_default(),
            arguments: words(template)?,
            max_size: template.contains("{size}").then_some(max_size),
        })
    }

    /// The size of each input in turn. After the largest they start again.
    pub fn lap(&self) -> Vec<usize> {
        let twice = |size| vec![size; if size <= SMALL_SIZES { 2 } else { 1 }];
        sizes_up_to(self.max_size.unwrap_or(1)).flat_map(twice).collect()
    }

    fn arguments(&self, seed: u64, size: usize) -> impl Iterator<Item = String> + '_ {
        let (seed, size) = ((seed % SEEDS).to_string(), size.to_string());
        self.arguments.iter().map(move |it| it.replace("{seed}", &seed).replace("{size}", &size))
    }

    /// Its file and its arguments, to paste.
    pub fn command(&self, seed: u64, size: usize) -> String {
        self.arguments(seed, size).fold(self.file.clone(), |all, word| all + " " + &quoted(&word))
    }

    pub fn run(&self, seed: u64, size: usize) -> Result<Generated> {
        let arguments: Vec<_> = self.arguments(seed, size).map(OsString::from).collect();
        let run = self.program.run(b"", &arguments, None)?;
        let occasion = format!("when it was run as {}", self.command(seed, size));
        ensure!(run.ending == Ending::Exited(0), self.program.failure(&run, &occasion));
        // It most likely wrote a file, and two right programs may well differ on no input at all.
        if run.output.trim_ascii().is_empty() {
            let did = format!("printed nothing {occasion}; it must print to standard output");
            return Err(self.program.fault(&did, &run));
        }
        Ok(Generated { input: clean(&run.output), seed, size })
    }

    /// Whether several seeds in a row give one input. One that is seeded by the clock may change once.
    pub fn ignores_its_seed(&self) -> bool {
        let size = self.max_size.unwrap_or(1).min(USUAL_MAX_SIZE);
        let inputs = (1..=8).map(|seed| self.run(seed * 7919, size).map(|made| made.input));
        inputs.collect::<Result<Vec<_>>>().is_ok_and(|all| all.chunk_by(|a, b| a == b).count() <= 2)
    }
}

/// From 1, and ending with `largest`.
pub fn sizes_up_to(largest: usize) -> impl Iterator<Item = usize> {
    let next = move |&size: &usize| {
        (size < largest).then(|| size.saturating_add((size / 10).max(1)).min(largest))
    };
    successors(Some(1), next)
}
