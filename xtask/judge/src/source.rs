//! The user's source file, and places in it.

use crate::terminal::{clipped, shown};
use anyhow::{Context, Result};
use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

#[derive(Clone)]
pub struct Source {
    /// Absolute, so that it cannot be taken for a flag.
    pub path: PathBuf,
    /// Bytes that are not UTF-8, as in a GBK comment, are replaced.
    pub text: String,
}

impl Source {
    pub fn read(file: &Path) -> Result<Self> {
        let bytes = fs::read(file).with_context(|| format!("cannot read {}", shown(file)))?;
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into();
        Ok(Self { path: std::path::absolute(file)?, text })
    }

    /// Whether `name` stands anywhere in it as a whole word.
    pub fn mentions(&self, name: &str) -> bool {
        identifiers(&self.text).any(|word| word == name)
    }

    /// The place that `PATH:LINE` or `PATH:LINE:COLUMN` names, if it is in the user's own code:
    /// this file, or one near it that it includes.
    pub fn place(&self, location: &str) -> Option<Place> {
        fn split_number(text: &str) -> Option<(&str, usize)> {
            let (rest, number) = text.rsplit_once(':')?;
            Some((rest, number.parse().ok()?))
        }
        let last = split_number(location)?;
        let (file, line) = split_number(last.0).unwrap_or(last);
        if Some(file.as_ref()) == self.path.file_name() {
            return Some(self.line(line));
        }
        let nearby = Path::new(file).strip_prefix(self.path.parent()?).ok()?;
        let is_library = nearby.iter().any(|folder| folder == "include");
        (!is_library).then(|| Place { file: file.into(), line })
    }

    pub fn line(&self, line: usize) -> Place {
        Place { file: self.path.clone(), line }
    }
}

pub fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[derive(Clone, PartialEq)]
pub struct Place {
    pub(crate) file: PathBuf,
    pub(crate) line: usize,
}

impl Place {
    pub fn code(&self) -> String {
        let text = fs::read(&self.file).unwrap_or_default();
        let line = text.split(|&byte| byte == b'\n').nth(self.line.wrapping_sub(1));
        String::from_utf8_lossy(line.unwrap_or_default()).trim().into()
    }

    /// `FILE:LINE: sentence`, with the line's text below. `sentence` must be safe to print.
    pub fn saying(&self, sentence: &str) -> String {
        format!("{self}: {sentence}\n    {}", clipped(&self.code())).trim_end().into()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", shown(&self.file), self.line)
    }
}
