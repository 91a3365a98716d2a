//! Tests, on disk or in memory, each an input with its answer.

mod names;
mod pairing;
mod search;

pub use names::{is_archive, is_hidden};
pub use search::{entries, Finder};

use crate::{files, terminal::shown};
use anyhow::{Context, Result};
use pairing::Pairing;
use std::path::{Path, PathBuf};

const SAMPLE: &str = "sample";

/// Each file's path, written with `/`, and its bytes.
type BuiltIn = &'static [(&'static str, &'static [u8])];

pub struct Case {
    /// Its folder, within the one that was searched.
    pub suite: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    /// Whether it is in a suite called `invalid`.
    pub must_be_refused: bool,
    pub trust: Trust,
    pub content: Content,
}

/// How sure it is, by its name, that an answer's file holds the answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    Full,
    /// If it is empty, nothing may ever have been written there.
    UnlessEmpty,
    /// A lone `out.txt` is where people send a program's output.
    Scratch,
}

pub enum Content {
    Files,
    BuiltIn(BuiltIn),
    InOneFile { input: Vec<u8>, answer: Vec<u8> },
}

/// Accounts for everything that a search met.
#[derive(Default)]
pub struct Found {
    /// In order of suite and name, but with the sample first.
    pub cases: Vec<Case>,
    pub answers_without_input: Vec<PathBuf>,
    /// What is neither an input nor an answer.
    pub unused: Vec<PathBuf>,
}

/// A crate's own suites in `folder`.
pub fn own(folder: &Path) -> Found {
    Finder { is_excluded: &|_| false, reads_as_input: &|_| None }.below(folder)
}

pub fn built_in(files: BuiltIn) -> Found {
    let pairing = Pairing {
        root: Path::new(""),
        is_text: &|_| true,
        is_empty: &|_| false,
        reads_as_input: &|_| None,
    };
    let mut found = pairing.pair(files.iter().map(|(path, _)| path.into()));
    found.cases.iter_mut().for_each(|case| case.content = Content::BuiltIn(files));
    found
}

impl Found {
    /// Sample inputs that have no answers.
    pub fn of_samples(inputs: &[PathBuf]) -> Self {
        let cases = inputs.iter().map(|input| Case::new(SAMPLE.into(), input)).collect();
        Self { cases, ..Self::default() }
    }

    /// A failure is easiest to understand on the sample, so that comes first.
    fn sort(&mut self) {
        let order = |case: &Case| (!case.is_sample(), case.suite.clone(), case.input.clone());
        self.cases.sort_by_cached_key(order);
    }

    pub fn samples(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| case.is_sample())
    }
}

impl Case {
    /// A file with no answer.
    pub fn new(suite: String, input: &Path) -> Self {
        Self {
            suite,
            input: input.into(),
            answer: None,
            must_be_refused: false,
            trust: Trust::Full,
            content: Content::Files,
        }
    }

    pub fn is_sample(&self) -> bool {
        self.suite == SAMPLE
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.content, Content::BuiltIn(_))
    }

    /// The bytes as they were saved.
    pub fn read_input(&self) -> Result<Vec<u8>> {
        match &self.content {
            Content::InOneFile { input, .. } => Ok(input.clone()),
            _ => self.read(&self.input),
        }
    }

    /// The right output as clean text, or `None` if the input must be refused.
    pub fn read_answer(&self) -> Result<Option<Vec<u8>>> {
        if self.must_be_refused {
            return Ok(None);
        }
        let path = self.answer.as_ref().with_context(|| {
            format!("its answer, {}, is missing", shown(&self.input.with_extension("ans")))
        })?;
        Ok(Some(match &self.content {
            Content::InOneFile { answer, .. } => files::clean(answer),
            _ => files::clean(&self.read(path)?),
        }))
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let Content::BuiltIn(files) = self.content else { return files::read(path) };
        let file = files.iter().find(|(name, _)| path == Path::new(name));
        Ok(file.context("it is not built in")?.1.to_vec())
    }
}
