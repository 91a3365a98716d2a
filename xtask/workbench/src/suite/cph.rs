//! The tests that the cph editor extension keeps, in `.cph/.SOURCE_HASH.prob`.

use super::{Case, Content, Found, Trust};
use crate::files;
use anyhow::{bail, Context, Result};
use maze_runner::{process::Limits, terminal::shown};
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
};

pub const FOLDER: &str = ".cph";

pub fn is_problem(path: &Path) -> bool {
    path.extension().is_some_and(|kind| kind == "prob")
}

/// The files in a `.cph` folder.
pub fn problems(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| is_problem(path)).collect()
}

impl Found {
    /// Adds the tests that are kept for `solution`. Each file is for another source, and so most
    /// likely for another problem: one that is not the solution's counts only if there is nothing else.
    pub(super) fn add_cph(&mut self, files: Vec<PathBuf>, solution: Option<&Path>) -> Result<()> {
        let (mut own, mut others): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| solution.is_some_and(|source| is_for(file, source)));
        if own.is_empty() && self.cases.is_empty() {
            if others.len() > 1 {
                others.sort();
                let names: Vec<_> = others.iter().map(|file| shown(file)).collect();
                bail!(
                    "give --cases the one of these that is for this problem:\n  {}",
                    names.join("\n  ")
                );
            }
            own.append(&mut others);
        }
        own.sort();
        for file in own {
            self.add_problem(&file)
                .with_context(|| format!("{} is not as cph writes it", shown(&file)))?;
        }
        self.unused.append(&mut others);
        Ok(())
    }

    fn add_problem(&mut self, file: &Path) -> Result<()> {
        let problem: Value = serde_json::from_slice(&files::decoded(&files::read(file)?))?;
        let tests = problem["tests"].as_array().context("it has no tests")?;
        for (test, number) in tests.iter().zip(1..) {
            let text = |key: &str| test[key].as_str().map(|text| text.as_bytes().to_vec());
            let input = text("input").with_context(|| format!("test {number} has no input"))?;
            // cph keeps a test that was added and never filled in.
            if input.is_empty() {
                continue;
            }
            let mut name = file.as_os_str().to_owned();
            name.push(format!(", test {number}"));
            let answer = text("output");
            self.cases.push(Case {
                suite: FOLDER.into(),
                answer: answer.as_ref().map(|_| name.clone().into()),
                input: name.into(),
                must_be_refused: false,
                trust: Trust::UnlessEmpty,
                content: Content::InOneFile { input, answer },
            });
        }
        let (time, memory) = (problem["timeLimit"].as_f64(), problem["memoryLimit"].as_f64());
        if let Some(limits) = time.zip(memory).and_then(|(ms, mb)| Limits::new(ms / 1e3, mb).ok()) {
            self.limits = Some(limits);
        }
        Ok(())
    }
}

/// cph names its file after the source, and keeps it in the source's folder.
fn is_for(file: &Path, source: &Path) -> bool {
    let source_name = source.file_name().unwrap_or_default().to_string_lossy();
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let name = name.trim_start_matches('.');
    let real = |folder: Option<&Path>| fs::canonicalize(Path::new(".").join(folder?)).ok();
    (name == source_name || name.rsplit_once('_').is_some_and(|(name, _)| name == source_name))
        && real(file.parent().and_then(Path::parent)) == real(source.parent())
}
