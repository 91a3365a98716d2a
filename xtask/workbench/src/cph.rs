//! The tests that the cph editor extension keeps, in `.cph/.SOURCE_HASH.prob`.

use crate::settings::LimitFlags;
use anyhow::{bail, Context, Result};
use maze_runner::{
    files,
    suite::{entries, Case, Content, Found, Trust},
    terminal::shown,
};
use serde::Deserialize;
use std::{
    fs,
    path::{self, Path, PathBuf},
};

const FOLDER: &str = ".cph";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedProblem {
    tests: Vec<SavedTest>,
    /// In milliseconds.
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    src_path: Option<PathBuf>,
}

#[derive(Deserialize)]
struct SavedTest {
    input: String,
    #[serde(default)]
    output: String,
}

pub fn is_problem(path: &Path) -> bool {
    path.extension().is_some_and(|kind| kind == "prob")
}

/// Takes the tests for `solution` from among the files that a search did not use. Returns the limits
/// that were saved with them.
pub fn add(found: &mut Found, solution: Option<&Path>) -> Result<LimitFlags> {
    let folders: Vec<_> = found.unused.extract_if(.., |path| path.ends_with(FOLDER)).collect();
    found
        .unused
        .extend(folders.iter().flat_map(|folder| entries(folder)).filter(|it| is_problem(it)));
    let mut candidates: Vec<_> =
        found.unused.iter().filter(|file| is_problem(file)).cloned().collect();
    candidates.retain(|file| solution.map_or(found.cases.is_empty(), |it| may_be_for(file, it)));
    // A folder that was copied keeps the files for the source's old paths.
    let by_path = candidates.iter().find(|file| solution.is_some_and(|it| is_for_path(file, it)));
    let own = match (by_path, &candidates[..]) {
        (Some(own), _) | (None, [own]) => own,
        (None, []) => return Ok(LimitFlags::default()),
        (None, several) => {
            let mut names: Vec<_> = several.iter().map(|file| shown(file)).collect();
            names.sort();
            bail!(
                "give --cases the one of these that is for this problem:\n  {}",
                names.join("\n  ")
            )
        }
    };
    found.unused.retain(|file| file != own);
    add_file(found, own)
}

pub fn add_file(found: &mut Found, file: &Path) -> Result<LimitFlags> {
    let SavedProblem { tests, time_limit, memory_limit, .. } = read(file)?;
    // cph keeps a test that was added and never filled in.
    for (test, number) in tests.into_iter().zip(1..).filter(|(test, _)| !test.input.is_empty()) {
        let mut name = file.as_os_str().to_owned();
        name.push(format!(", test {number}"));
        found.cases.push(Case {
            answer: Some(name.clone().into()),
            trust: Trust::UnlessEmpty,
            content: Content::InOneFile { input: test.input.into(), answer: test.output.into() },
            ..Case::new(FOLDER.into(), name.as_ref())
        });
    }
    let is_set = |limit: &f64| *limit > 0.0;
    Ok(LimitFlags {
        time_limit: time_limit.filter(is_set).map(|milliseconds| milliseconds / 1e3),
        memory_limit: memory_limit.filter(is_set),
    })
}

fn read(file: &Path) -> Result<SavedProblem> {
    serde_json::from_slice(&files::clean(&files::read(file)?))
        .with_context(|| format!("{} is not as cph writes it", shown(file)))
}

/// Whether `file` has the source's name, and lies beside no other source of that name.
fn may_be_for(file: &Path, source: &Path) -> bool {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let name = name.trim_start_matches('.');
    let name = name.rsplit_once('_').map_or(name, |(name, _hash)| name);
    let beside = file.parent().unwrap_or(file).with_file_name(name);
    source.ends_with(name) && (!beside.exists() || is_same_file(&beside, source))
}

/// The hash in its name is the MD5 of the source's absolute path, as the editor spelt that.
fn is_for_path(file: &Path, source: &Path) -> bool {
    let has_hash_of = |path: PathBuf| {
        let hash = md5::compute(path.as_os_str().as_encoded_bytes());
        file.to_string_lossy().ends_with(&format!("_{hash:x}.prob"))
    };
    let saved_path = read(file).ok().and_then(|problem| problem.src_path);
    [path::absolute(source), fs::canonicalize(source)].into_iter().flatten().any(has_hash_of)
        || saved_path.is_some_and(|path| path.is_absolute() && is_same_file(&path, source))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}
