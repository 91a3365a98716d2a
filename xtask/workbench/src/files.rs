//! Writes files whole or not at all.

use anyhow::{Context, Result};
use std::{fs, path::PathBuf};

/// Writes every file beside its place before moving any, so a full disk damages nothing.
pub fn write_all(files: &[(PathBuf, &[u8])]) -> Result<()> {
    let mut staged = Vec::new();
    for (path, bytes) in files {
        if fs::read(path).is_ok_and(|old| old == *bytes) {
            continue;
        }
        // A link is written through, not replaced.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().context("it has no folder")?;
        fs::create_dir_all(folder)?;
        let file = tempfile::Builder::new()
            .make_in(folder, |path| fs::File::create_new(path))?
            .into_temp_path();
        fs::write(&file, bytes)?;
        staged.push((file, path));
    }
    staged
        .into_iter()
        .try_for_each(|(file, path)| Ok(file.persist(path).map_err(|failure| failure.error)?))
}
