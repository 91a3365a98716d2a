//! Reads users' files as they were saved, and writes files whole or not at all.

pub use maze_core::clean_text as clean;

use crate::terminal::shown;
use anyhow::{ensure, Context, Result};
use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

/// A test is held in memory, a few times over.
pub const SIZE_LIMIT: u64 = 256 << 20;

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
        if let Ok(old) = fs::metadata(&path) {
            fs::set_permissions(&file, old.permissions())?;
        }
        staged.push((file, path));
    }
    staged
        .into_iter()
        .try_for_each(|(file, path)| Ok(file.persist(path).map_err(|failure| failure.error)?))
}

/// A file's bytes. A stream that never ends is refused, as a file that is too large is.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let whole = || {
        let (file, mut bytes) = (fs::File::open(path)?, Vec::new());
        let is_too_large = file.metadata()?.len() > SIZE_LIMIT
            || file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > SIZE_LIMIT;
        ensure!(!is_too_large, "it is larger than {} MB", SIZE_LIMIT >> 20);
        Ok(bytes)
    };
    whole().with_context(|| format!("cannot read {}", shown(path)))
}

/// In UTF-16 too.
pub fn has_crlf(saved: &[u8]) -> bool {
    let after_cr = saved.iter().position(|&byte| byte == b'\r').map(|at| &saved[at + 1..]);
    matches!(after_cr, Some([b'\n', ..] | [0, b'\n', ..]))
}

/// Whether a file could be a test, judged by its size and its start. A program or a core dump cannot.
pub fn is_text(path: &Path) -> bool {
    let start = || {
        let (file, mut bytes) = (fs::File::open(path).ok()?, Vec::new());
        (file.metadata().ok()?.len() <= SIZE_LIMIT).then_some(())?;
        file.take(512).read_to_end(&mut bytes).ok().map(|_| bytes)
    };
    start().is_some_and(|bytes| !clean(&bytes).contains(&0))
}
