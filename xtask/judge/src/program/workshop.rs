//! What compiling needs in every language.

use super::tool::Found;
use crate::{
    judges::{Judge, Language},
    source::Source,
};
use std::{
    env::consts::EXE_SUFFIX,
    path::{Path, PathBuf},
};

#[derive(Clone, Default)]
pub struct Options {
    pub judge: Option<Judge>,
    /// More options for the compiler. They win over ours and over the environment's.
    pub flags: Vec<String>,
}

pub(super) struct Workshop<'a> {
    pub source: &'a Source,
    pub language: Language,
    pub options: &'a Options,
    /// A temporary folder, which lives as long as the program.
    pub folder: &'a Path,
}

impl Workshop<'_> {
    pub fn executable(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{EXE_SUFFIX}"))
    }

    pub fn users_flags(&self, tool: &Found) -> Vec<String> {
        [&tool.options[..], &self.options.flags].concat()
    }

    pub fn judges_standard(&self) -> Option<&'static str> {
        self.options.judge?.newest_standard(self.language)
    }

    /// A warning, if there is a judge to refuse it.
    pub fn refusal(&self, reason: &str) -> Option<String> {
        Some(format!("{} would refuse it: {reason}", self.options.judge?))
    }

    /// A warning, if the judge is known to lack a standard past its newest.
    pub fn too_new(&self) -> Option<String> {
        self.refusal(&format!("it needs a newer standard than {}", self.judges_standard()?))
    }
}

pub(super) fn has_flag(flags: &[String], starts: &[&str]) -> bool {
    flags.iter().any(|flag| starts.iter().any(|start| flag.starts_with(start)))
}
