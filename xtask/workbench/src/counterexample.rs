//! Saves a failing input with its answer, and overwrites nothing.

use anyhow::{Context, Result};
use maze_judge::terminal::shown;
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

/// Saves `stem.in` and `stem.ans` in `folder`, with a number added if the name is taken by another
/// case. Returns the input's path.
pub fn save(folder: &Path, stem: &str, input: &[u8], answer: &[u8]) -> Result<PathBuf> {
    under_a_free_name(folder, stem, [("in", input), ("ans", answer)])
        .with_context(|| format!("cannot save the failure in {}", shown(folder)))
}

fn under_a_free_name(folder: &Path, stem: &str, parts: [(&str, &[u8]); 2]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut copy = 1;
    loop {
        let name = if copy == 1 { stem.into() } else { format!("{stem}-{copy}") };
        let files = parts.map(|(kind, bytes)| (folder.join(format!("{name}.{kind}")), bytes));
        if files.iter().all(|(path, _)| path.symlink_metadata().is_err()) {
            for (path, bytes) in &files {
                fs::File::create_new(path)?.write_all(bytes)?;
            }
        }
        if files.iter().all(|(path, bytes)| fs::read(path).is_ok_and(|old| old == *bytes)) {
            return Ok(files[0].0.clone());
        }
        copy += 1;
    }
}
