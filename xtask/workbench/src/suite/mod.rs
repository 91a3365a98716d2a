//! Tests, on disk or built in, each an input with its answer.

mod cph;
mod names;
mod pairing;
mod search;

pub use names::is_archive;
pub use search::Search;

use crate::files;
use anyhow::{Context, Result};
use maze_runner::{process::Limits, terminal::shown};
use names::{Name, Role};
use pairing::{pair, Pairs, Sight};
use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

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
    content: Content,
}

/// How far the name of an answer's file vouches for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    Full,
    /// If it is empty, nothing may ever have been written there.
    UnlessEmpty,
    /// A lone `out.txt` is where people send a program's output.
    Scratch,
}

enum Content {
    Files,
    BuiltIn(BuiltIn),
    InOneFile { input: Vec<u8>, answer: Option<Vec<u8>> },
}

/// Accounts for everything that a search met.
#[derive(Default)]
pub struct Found {
    /// In order of suite and name, but with the sample first.
    pub cases: Vec<Case>,
    pub answers_without_input: Vec<PathBuf>,
    /// What is neither an input nor an answer.
    pub unused: Vec<PathBuf>,
    /// Those that are saved with the tests.
    pub limits: Option<Limits>,
}

/// A crate's own suites in `folder`.
pub fn own(folder: &Path) -> Found {
    Search::PLAIN.walk(folder).0
}

pub fn built_in(files: BuiltIn) -> Found {
    let sight =
        Sight { is_text: &|_| true, is_empty: &|_| false, reads_as_input: &|_| Some(false) };
    let names = files.iter().map(|(path, _)| Name::of(path.into()));
    let mut found = Found::of_pairs(Path::new(""), pair(names, &sight));
    found.cases.iter_mut().for_each(|case| case.content = Content::BuiltIn(files));
    found
}

impl Found {
    /// Sample inputs that have no answers.
    pub fn of_samples(inputs: &[PathBuf]) -> Self {
        let sample = |input: &PathBuf| Case {
            suite: SAMPLE.into(),
            input: input.clone(),
            answer: None,
            must_be_refused: false,
            trust: Trust::Full,
            content: Content::Files,
        };
        Self { cases: inputs.iter().map(sample).collect(), ..Self::default() }
    }

    fn of_pairs(root: &Path, Pairs { inputs, answers_without_input, unused }: Pairs) -> Self {
        let root_is_invalid = std::path::absolute(Path::new(".").join(root))
            .is_ok_and(|root| root.ends_with("invalid"));
        let case = |(input, answer): (Name, Option<Name>)| {
            let folder = input.path.parent().and_then(|folder| folder.strip_prefix(root).ok());
            let names: Vec<_> = folder.into_iter().flatten().map(OsStr::to_string_lossy).collect();
            let is_txt = |name: &Name| {
                name.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"))
            };
            let trust = match &answer {
                Some(name) if name.role == Role::Output && name.key.1.is_empty() => Trust::Scratch,
                Some(name) if name.role == Role::Output || is_txt(name) => Trust::UnlessEmpty,
                _ => Trust::Full,
            };
            Case {
                suite: if names.is_empty() { ".".into() } else { names.join("/") },
                must_be_refused: root_is_invalid || names.iter().any(|name| name == "invalid"),
                trust,
                answer: answer.map(|answer| answer.path),
                input: input.path.clone(),
                content: Content::Files,
            }
        };
        let mut cases: Vec<_> = inputs.into_iter().map(case).collect();
        // A failure is easiest to understand on the sample.
        cases
            .sort_by_cached_key(|case| (!case.is_sample(), case.suite.clone(), case.input.clone()));
        Self { cases, answers_without_input, unused, limits: None }
    }

    pub fn samples(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| case.is_sample())
    }
}

impl Case {
    pub fn is_sample(&self) -> bool {
        self.suite == SAMPLE
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.content, Content::BuiltIn(_))
    }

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
            Content::InOneFile { answer: Some(answer), .. } => files::clean(answer),
            _ => files::clean(&self.read(path)?),
        }))
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let Content::BuiltIn(files) = self.content else { return files::read(path) };
        let file = files.iter().find(|(name, _)| path == Path::new(name));
        Ok(file.context("it is not built in")?.1.to_vec())
    }
}
