//! Turns a problem's real sources into something to submit, checks it, and puts it in place.

mod c;
mod cache;
mod install;
mod judges;
mod rust;
mod sources;
mod verify;

pub use install::install;
pub use judges::JudgeName;
pub use sources::Sources;
pub use verify::verify;

use anyhow::Result;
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

impl Format {
    pub fn default_name(self, problem: &Problem) -> String {
        let extension = match self {
            Self::Rs => ".rs",
            Self::Crate => "",
            Self::C => ".c",
        };
        format!("{}{extension}", problem.name)
    }
}

/// Files by their paths within a folder, which are written with `/`.
type Files = BTreeMap<String, Vec<u8>>;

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

pub fn make(sources: &Sources, format: Format) -> Result<Product> {
    Ok(match format {
        Format::Rs => Product::File(install::sealed(rust::one_file(sources)?)),
        Format::Crate => Product::Folder(rust::standalone_crate(sources)?),
        Format::C => Product::File(install::sealed(c::one_file(sources)?)),
    })
}

/// FNV-1a. Users' files hold it, and std's hashers may change between releases.
fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |sum, &byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
