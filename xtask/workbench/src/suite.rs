//! Test suites on disk: `<suite>/NAME.in`, with the right output in `NAME.ans`.

use anyhow::{Context, Result};
use maze_judge::{process::with_line_feeds, terminal::shown};
use std::{
    fs,
    path::{Path, PathBuf},
};

pub struct Case {
    pub suite: String,
    pub input: PathBuf,
}

/// The cases of every suite in `folder`, in order. Inputs in `folder` itself are the suite `.`.
pub fn cases(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    if folder.is_dir() {
        collect(folder, ".", &mut cases)?;
    }
    cases.sort_by(|a, b| (&a.suite, &a.input).cmp(&(&b.suite, &b.input)));
    Ok(cases)
}

fn collect(folder: &Path, suite: &str, cases: &mut Vec<Case>) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", shown(folder)))? {
        let entry = entry?;
        let path = entry.path();
        // A suite may be a link, but links within one are not followed: they could loop.
        if suite == "." && path.is_dir() {
            collect(&path, &entry.file_name().to_string_lossy(), cases)?;
        } else if entry.file_type()?.is_dir() {
            collect(&path, suite, cases)?;
        } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
            cases.push(Case { suite: suite.into(), input: path });
        }
    }
    Ok(())
}

impl Case {
    pub fn read_input(&self) -> Result<Vec<u8>> {
        fs::read(&self.input).with_context(|| format!("cannot read {}", shown(&self.input)))
    }

    /// The right output, or `None` if the input must be refused.
    pub fn read_answer(&self) -> Result<Option<Vec<u8>>> {
        if self.suite == "invalid" {
            return Ok(None);
        }
        let path = self.input.with_extension("ans");
        let saved =
            fs::read(&path).with_context(|| format!("cannot read its answer, {}", shown(&path)))?;
        Ok(Some(with_line_feeds(&decoded(saved))))
    }
}

/// Without the byte-order mark or the UTF-16 that Windows tools may have saved it with.
fn decoded(saved: Vec<u8>) -> Vec<u8> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into_bytes()
    };
    match &saved[..] {
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.into(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => saved,
    }
}
