//! Saves a failing input with its answer, and overwrites nothing.

use anyhow::{Context, Result};
use maze_runner::{files::write_all, terminal::shown};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Saves `stem.in` and any answer, as `stem.ans`, in `folder`, with a number added if the name is taken by another
/// case. Returns the input's path.
pub fn save(folder: &Path, stem: &str, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
    let named = |copy| {
        let name = if copy == 1 { stem.into() } else { format!("{stem}-{copy}") };
        // The input comes last, so that it never stands without its answer.
        [("ans", answer), ("in", Some(input))]
            .map(|(kind, bytes)| (folder.join(format!("{name}.{kind}")), bytes))
    };
    let is_free = |files: &[(PathBuf, Option<&[u8]>); 2]| {
        files.iter().all(|(path, _)| path.symlink_metadata().is_err())
            || files.iter().all(|(path, bytes)| fs::read(path).ok().as_deref() == *bytes)
    };
    let files = (1u64..).map(named).find(is_free).expect("a folder has only so many names");
    let input = files[1].0.clone();
    let files: Vec<_> =
        files.into_iter().filter_map(|(path, bytes)| Some((path, bytes?))).collect();
    write_all(&files).with_context(|| format!("cannot save the failure in {}", shown(folder)))?;
    Ok(input)
}

/// The line of a report that says what became of saving.
pub fn line(saved: &Result<PathBuf>) -> String {
    match saved {
        Ok(path) if path.with_extension("ans").exists() => {
            format!("Saved:   {} and .ans", shown(path))
        }
        Ok(path) => format!("Saved:   {}", shown(path)),
        Err(error) => format!("warning: {error:#}"),
    }
}
