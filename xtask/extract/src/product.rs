//! What can be extracted.

use maze_workbench::listing::Listing;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// One Rust file
    Rs,
    /// A standalone crate
    Crate,
    /// One C file, generated from the Rust source
    C,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Method {
    /// The fastest that we know
    Fast,
    /// The one to learn, in a smaller file
    Textbook,
}

impl Format {
    /// It follows the request and not our choice of method, so that a script can know it.
    pub fn default_name(self, problem: &Listing, asked: Option<Method>) -> String {
        let stem = if asked == Some(Method::Textbook) { "-textbook" } else { "" };
        match self {
            Self::Rs => format!("{}{stem}.rs", problem.name),
            Self::Crate => problem.name.clone(),
            Self::C => format!("{}{stem}.c", problem.name),
        }
    }
}

impl Method {
    /// As in `--method`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Textbook => "textbook",
        }
    }

    /// The function of a solver's library that runs it.
    pub fn entry_point(self) -> &'static str {
        match self {
            Self::Fast => "run",
            Self::Textbook => "run_textbook",
        }
    }
}

/// Files by their paths within a folder, which are written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

pub enum Product {
    File(String),
    Folder(Files),
}

impl Product {
    pub fn size(&self) -> usize {
        match self {
            Self::File(text) => text.len(),
            Self::Folder(files) => files.values().map(Vec::len).sum(),
        }
    }
}
