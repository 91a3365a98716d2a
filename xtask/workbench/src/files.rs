//! Reads users' files as they were saved, and writes files whole or not at all.

use anyhow::{ensure, Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use maze_runner::{process::with_line_feeds, terminal::shown};
use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

/// A test is held in memory, a few times over.
const SIZE_LIMIT: u64 = 256 << 20;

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

/// Without the byte-order mark or the UTF-16 that Windows tools may have saved it with.
pub fn decoded(saved: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    let mut decoder =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(saved);
    decoder.read_to_end(&mut text).expect("bytes in memory can be read");
    text
}

/// Decoded, with line feeds, and without the Ctrl-Z that ends a file that was typed on Windows.
pub fn clean(saved: &[u8]) -> Vec<u8> {
    let mut text = with_line_feeds(&decoded(saved));
    if let Some(rest) = text.trim_ascii_end().strip_suffix(b"\x1a") {
        text.truncate(rest.len());
    }
    if !text.contains(&b'\n') {
        text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    text
}

pub fn has_crlf(saved: &[u8]) -> bool {
    decoded(saved).windows(2).any(|pair| pair == b"\r\n")
}

/// Whether a file could be a test, judged by its size and its start. A program or a core dump cannot.
pub fn is_text(path: &Path) -> bool {
    let start = || {
        let (file, mut bytes) = (fs::File::open(path).ok()?, Vec::new());
        (file.metadata().ok()?.len() <= SIZE_LIMIT).then_some(())?;
        file.take(512).read_to_end(&mut bytes).ok().map(|_| bytes)
    };
    start().is_some_and(|bytes| !decoded(&bytes).contains(&0))
}
