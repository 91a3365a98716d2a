//! Saves a failing input with its answer, and overwrites nothing.

use crate::files::write_all;
use anyhow::{Context, Result};
use maze_runner::terminal::shown;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Saves `stem.in` and `stem.ans` in `folder`, with a number added if the name is taken by another
/// case. Returns the input's path.
pub fn save(folder: &Path, stem: &str, input: &[u8], answer: &[u8]) -> Result<PathBuf> {
    let named = |copy| {
        let name = if copy == 1 { stem.into() } else { format!("{stem}-{copy}") };
        // The input comes last, so that it never stands without its answer.
        [("ans", answer), ("in", input)]
            .map(|(kind, bytes)| (folder.join(format!("{name}.{kind}")), bytes))
    };
    let is_free = |files: &[(PathBuf, &[u8]); 2]| {
        files.iter().all(|(path, _)| path.symlink_metadata().is_err())
            || files.iter().all(|(path, bytes)| fs::read(path).is_ok_and(|old| old == *bytes))
    };
    let files = (1u64..).map(named).find(is_free).expect("a folder has only so many names");
    write_all(&files).with_context(|| format!("cannot save the failure in {}", shown(folder)))?;
    let [_, (input, _)] = files;
    Ok(input)
}

/// The line of a report that says what became of saving.
pub fn line(saved: &Result<PathBuf>) -> String {
    match saved {
        Ok(path) => format!("Saved:   {} and .ans", shown(path)),
        Err(error) => format!("warning: {error:#}"),
    }
}
