//! What flags, a crate's `[package.metadata.judge]` and a package say of a problem.

use anyhow::{ensure, Result};
use maze_runner::{
    comparison::Tolerance,
    process::Limits,
    terminal::{argument, quoted},
};
use serde::Deserialize;
use std::{
    fmt::Display,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

/// The keys that the three parts of `Settings` read. Users' crates hold them, so each has a default.
pub const KEYS: [&str; 12] = [
    "time-limit-seconds",
    "memory-limit-mb",
    "reference",
    "tokens",
    "ignore-case",
    "tolerance",
    "checker",
    "generator",
    "generator-arguments",
    "max-size",
    "validator",
    "description",
];

#[derive(Clone, Default)]
pub struct Settings {
    pub limits: LimitFlags,
    pub answering: Answering,
    pub making: Making,
}

/// Changes to the judge's limits.
#[derive(clap::Args, Clone, Copy, Default, Deserialize)]
pub struct LimitFlags {
    /// CPU seconds for each input [default: the problem's, or 2]
    #[arg(long, value_name = "SECONDS")]
    #[serde(rename = "time-limit-seconds")]
    pub time_limit: Option<f64>,
    /// Megabytes of memory [default: the problem's, or 256]
    #[arg(long, value_name = "MB")]
    #[serde(rename = "memory-limit-mb")]
    pub memory_limit: Option<f64>,
}

/// How answers are had and compared.
#[derive(clap::Args, Clone, Default, Deserialize)]
#[command(next_help_heading = "For a problem of your own")]
#[serde(default, rename_all = "kebab-case")]
pub struct Answering {
    /// A right program, which answers the inputs that have no answer
    #[arg(long, value_name = "FILE")]
    pub reference: Option<PathBuf>,
    /// Compare words, whatever white space is between them
    #[arg(long)]
    pub tokens: bool,
    /// Ignore the case of letters
    #[arg(long)]
    pub ignore_case: bool,
    /// Accept numbers within this absolute or relative error, such as 1e-6; it implies --tokens
    #[arg(long, value_name = "ERROR")]
    pub tolerance: Option<f64>,
    /// A program that is run as CHECKER INPUT OUTPUT ANSWER, and has testlib's statuses
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tokens", "ignore_case", "tolerance"])]
    pub checker: Option<PathBuf>,
}

/// How inputs are made.
#[derive(clap::Args, Clone, Default, Deserialize)]
#[command(next_help_heading = "For a problem of your own")]
#[serde(default, rename_all = "kebab-case")]
pub struct Making {
    /// A program that is run as GENERATOR SEED SIZE, and prints an input
    #[arg(long, value_name = "FILE", conflicts_with = "sample")]
    pub generator: Option<PathBuf>,
    /// The generator's own arguments, such as '{size} 100 {seed}' [default: '{seed} {size}']
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
    pub generator_arguments: Option<String>,
    /// The largest size for a generator [default: 100], or the longest side of a grid
    #[arg(long, value_name = "N")]
    pub max_size: Option<NonZeroUsize>,
    /// A program that reads an input, and has status 0 or 42 if it is legal
    #[arg(long, value_name = "FILE")]
    pub validator: Option<PathBuf>,
    /// A file that `describe` printed.
    #[arg(skip)]
    pub description: Option<PathBuf>,
}

impl Settings {
    /// These settings, with those of `weaker` where they are silent.
    pub fn or(self, weaker: &Self) -> Self {
        let (own, weaker) = (self, weaker.clone());
        let compares_text = own.answering.compares_text();
        Self {
            limits: own.limits.or(weaker.limits),
            answering: Answering {
                reference: own.answering.reference.or(weaker.answering.reference),
                tokens: own.answering.tokens || weaker.answering.tokens,
                ignore_case: own.answering.ignore_case || weaker.answering.ignore_case,
                tolerance: own.answering.tolerance.or(weaker.answering.tolerance),
                checker: own
                    .answering
                    .checker
                    .or(weaker.answering.checker.filter(|_| !compares_text)),
            },
            making: Making {
                generator_arguments: (own.making.generator_arguments).or(weaker
                    .making
                    .generator_arguments
                    .filter(|_| own.making.generator.is_none())),
                generator: own.making.generator.or(weaker.making.generator),
                max_size: own.making.max_size.or(weaker.making.max_size),
                validator: own.making.validator.or(weaker.making.validator),
                description: weaker.making.description,
            },
        }
    }

    /// A crate names its files from its own folder.
    pub fn in_folder(mut self, folder: &Path) -> Self {
        let Self { answering: Answering { reference, checker, .. }, making, .. } = &mut self;
        let Making { generator, validator, description, .. } = making;
        for file in [reference, checker, generator, validator, description].into_iter().flatten() {
            *file = folder.join(&file);
        }
        self
    }
}

impl LimitFlags {
    pub fn or(self, weaker: Self) -> Self {
        Self {
            time_limit: self.time_limit.or(weaker.time_limit),
            memory_limit: self.memory_limit.or(weaker.memory_limit),
        }
    }

    pub fn limits(&self) -> Result<Limits> {
        Limits::new(self.time_limit.unwrap_or(2.0), self.memory_limit.unwrap_or(256.0))
    }

    /// The flags that make these changes again, each with a space before it.
    pub fn flags(&self) -> String {
        flag("time-limit", self.time_limit) + &flag("memory-limit", self.memory_limit)
    }
}

impl Answering {
    fn compares_text(&self) -> bool {
        self.tokens || self.ignore_case || self.tolerance.is_some()
    }

    /// Clap checks the flags, but not a crate's keys.
    pub fn ensure_consistent(&self) -> Result<()> {
        ensure!(
            self.checker.is_none() || !self.compares_text(),
            "a checker cannot be used with tokens, ignore-case or tolerance"
        );
        self.tolerance.map(Tolerance::new).transpose().map(drop)
    }

    pub fn reference_flag(&self) -> String {
        path_flag("reference", self.reference.as_ref())
    }

    pub fn comparison_flags(&self) -> String {
        let switch = |name, is_on| if is_on { format!(" --{name}") } else { String::new() };
        switch("tokens", self.tokens)
            + &switch("ignore-case", self.ignore_case)
            + &flag("tolerance", self.tolerance.map(scientific))
            + &path_flag("checker", self.checker.as_ref())
    }
}

impl Making {
    pub fn flags(&self) -> String {
        path_flag("generator", self.generator.as_ref())
            + &flag("generator-arguments", self.generator_arguments.as_deref().map(quoted))
            + &flag("max-size", self.max_size)
            + &path_flag("validator", self.validator.as_ref())
    }
}

/// Such as `1e-6`, or `0`.
pub fn scientific(number: f64) -> String {
    format!("{number:e}").replace("e0", "")
}

/// A flag to paste, with a space before it, if it was given.
pub fn flag(name: &str, value: Option<impl Display>) -> String {
    value.map_or(String::new(), |value| format!(" --{name} {value}"))
}

pub fn path_flag(name: &str, path: Option<&PathBuf>) -> String {
    flag(name, path.map(|path| argument(path)))
}
