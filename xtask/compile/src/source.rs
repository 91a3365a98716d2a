//! The user's source file, and places in it.
//!
//! A compiler sees only a copy, so the places that it names have to be led back to the original.

use anyhow::{ensure, Context, Result};
use maze_runner::terminal::{clipped, shown};
use std::{
    fmt,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

/// Stands for the source's folder, among the copies.
pub const OWN_FOLDER: &str = "maze-own";
/// Stands for each folder above that one.
pub const UPPER_FOLDER: &str = "maze-up";

#[derive(Clone)]
pub struct Source {
    /// Absolute, so that it cannot be taken for a flag.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Bytes that are not UTF-8, as in a GBK comment, are replaced.
    pub text: String,
    /// The copy's name. Its own could be that of a library, or one that a compiler cannot open.
    pub copy_name: String,
}

impl Source {
    pub fn read(file: &Path) -> Result<Self> {
        Ok(Self::new(std::path::absolute(file)?, read_code(file)?))
    }

    pub fn new(path: PathBuf, bytes: Vec<u8>) -> Self {
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let copy_name = format!("maze_solution.{}", extension.display());
        Self { path, bytes, text, copy_name }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Whether `name` stands anywhere in it as a whole word.
    pub fn mentions(&self, name: &str) -> bool {
        self.text.contains(name) && identifiers(&self.text).any(|word| word == name)
    }

    /// The place that `PATH:LINE` or `PATH:LINE:COLUMN` names, if it is in the user's own code:
    /// this file, one near it that it includes, or a copy of either.
    pub fn place(&self, location: &str) -> Option<Place> {
        fn split_number(text: &str) -> Option<(&str, usize)> {
            let (rest, number) = text.rsplit_once(':')?;
            Some((rest, number.parse().ok()?))
        }
        let last = split_number(location)?;
        let (file, line) = split_number(last.0).unwrap_or(last);
        if file.rsplit(['/', '\\']).next() == Some(&self.copy_name) {
            return Some(self.line(line));
        }
        if let Some((_, rest)) = file.rsplit_once(OWN_FOLDER) {
            let file = self.folder().join(rest.trim_start_matches(['/', '\\']));
            return Some(Place { file, line });
        }
        let nearby = Path::new(file).strip_prefix(self.folder()).ok()?;
        let is_library = nearby.iter().any(|part| part.to_string_lossy().ends_with("include"));
        (!is_library).then(|| Place { file: file.into(), line })
    }

    pub fn line(&self, line: usize) -> Place {
        Place { file: self.path.clone(), line }
    }

    /// `text`, naming the user's files and not the copies.
    pub fn in_users_terms(&self, text: &str) -> String {
        let (file, mut text) = (shown(&self.path), text.to_string());
        let name = shown(Path::new(self.path.file_name().unwrap_or_default()));
        let folder = file.strip_suffix(&name).unwrap_or_default();
        for slash in ['/', '\\'] {
            text = text.replace(&format!("{UPPER_FOLDER}{slash}"), "");
            text = text.replace(&format!("{OWN_FOLDER}{slash}{}", self.copy_name), &self.copy_name);
        }
        text.replace(&self.copy_name, &file).replace(&format!("{OWN_FOLDER}/"), folder)
    }
}

pub fn read_code(file: &Path) -> Result<Vec<u8>> {
    const MOST_MB: usize = 16;
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take((MOST_MB << 20) as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", shown(file)))?;
    ensure!(bytes.len() <= MOST_MB << 20, "{} is over {MOST_MB} MB of source", shown(file));
    Ok(bytes)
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
        let line = String::from_utf8_lossy(line.unwrap_or_default());
        line.trim_start_matches('\u{feff}').trim().into()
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
