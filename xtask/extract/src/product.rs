//! What can be extracted.

use maze_workbench::problem::Problem;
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
    pub fn default_name(self, problem: &Problem, method: Method) -> String {
        let stem = if method == Method::Textbook { "-textbook" } else { "" };
        match self {
            Self::Rs => format!("{}{stem}.rs", problem.name),
            Self::Crate => problem.name.clone(),
            Self::C => format!("{}{stem}.c", problem.name),
        }
    }
}

impl Method {
    /// How `core` is built for one file: with no messages, and for the textbook a simpler reader.
    pub fn cfgs(self) -> &'static [&'static str] {
        match self {
            Self::Fast => &["maze_lean"],
            Self::Textbook => &["maze_lean", "maze_plain"],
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
