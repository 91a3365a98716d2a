//! Finds test files, on disk or built in, and pairs each input with its answer.

mod names;

use anyhow::{bail, Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use maze_judge::{process::with_line_feeds, terminal::shown};
use names::{key, lower_case, role, Role};
use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    fs,
    io::Read,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// Each file's path, written with `/`, and its bytes.
type BuiltIn = &'static [(&'static str, &'static [u8])];

pub struct Case {
    /// Its folder, within the one that was searched.
    pub suite: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    /// Whether it is in a suite called `invalid`.
    pub must_be_refused: bool,
    built_in: Option<BuiltIn>,
}

/// Accounts for everything that a search met.
#[derive(Default)]
pub struct Found {
    /// In order of suite and name, but with `sample` first.
    pub cases: Vec<Case>,
    pub answers_without_input: Vec<PathBuf>,
    /// What is neither an input nor an answer.
    pub unused: Vec<PathBuf>,
    /// Each folder or link that could not be read, with the reason.
    pub unreadable: Vec<(PathBuf, String)>,
}

/// The cases of every suite in `folder`.
pub fn cases(folder: &Path) -> Result<Vec<Case>> {
    let found = in_folder(folder, |_| false, |_| false);
    match found.unreadable.first() {
        Some((path, reason)) => bail!("cannot read {}: {reason}", shown(path)),
        None => Ok(found.cases),
    }
}

/// Searches `root` and all below it, but for the folders that `is_foreign`. `is_input` decides for
/// a text file whose name does not tell.
pub fn in_folder(
    root: &Path,
    is_foreign: impl Fn(&Path) -> bool,
    is_input: impl Fn(&Path) -> bool,
) -> Found {
    let (mut found, mut files) = (Found::default(), Vec::new());
    if !root.exists() {
        return found;
    }
    let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        match entry {
            Ok(entry) => {
                let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
                let kind = entry.file_type();
                if kind.is_dir() && (is_hidden || is_foreign(entry.path())) {
                    walk.skip_current_dir();
                    found.unused.push(entry.into_path());
                } else if kind.is_file() && !is_hidden {
                    files.push(entry.into_path());
                } else if !kind.is_dir() {
                    found.unused.push(entry.into_path());
                }
            }
            Err(error) => {
                let path = error.path().unwrap_or(root).into();
                match error.io_error() {
                    Some(reason) => found.unreadable.push((path, reason.to_string())),
                    // A link to a folder that is being searched already.
                    None => found.unused.push(path),
                }
            }
        }
    }
    found.pair(root, files, None, |path| match role(path) {
        Role::Input => true,
        Role::Text => is_input(path),
        Role::Answer | Role::Other => false,
    });
    found
}

/// One input of any name, with the answer beside it if there is one.
pub fn single(input: &Path) -> Found {
    let folder = input.parent().unwrap_or(input);
    let beside = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let answers = beside.map(|entry| input.with_file_name(entry.file_name()));
    let answers = answers.filter(|path| role(path) == Role::Answer && path != input);
    let mut found = Found::default();
    found.pair(folder, answers.chain([input.into()]).collect(), None, |path| path == input);
    Found { cases: found.cases, ..Found::default() }
}

pub fn built_in(files: BuiltIn) -> Found {
    let (mut found, paths) = (Found::default(), files.iter().map(|(path, _)| path.into()));
    found.pair(Path::new(""), paths.collect(), Some(files), |path| role(path) == Role::Input);
    found
}

impl Found {
    fn pair(
        &mut self,
        root: &Path,
        mut files: Vec<PathBuf>,
        built_in: Option<BuiltIn>,
        is_input: impl Fn(&Path) -> bool,
    ) {
        // `.ans` sorts before `.out`, which may be what a program printed.
        files.sort_by_cached_key(|path| (key(path), lower_case(path.extension()), path.clone()));
        let (inputs, others): (Vec<_>, Vec<_>) = files.into_iter().partition(|path| is_input(path));
        let mut answers = BTreeMap::<_, Vec<_>>::new();
        for path in others.iter().filter(|path| role(path) == Role::Answer) {
            answers.entry(key(path)).or_default().push(path);
        }
        let root_is_invalid = std::path::absolute(Path::new(".").join(root))
            .is_ok_and(|root| root.ends_with("invalid"));
        let (mut paired, mut used) = (BTreeSet::new(), BTreeSet::new());
        for input in inputs {
            let candidates = answers.get(&key(&input)).map_or(&[][..], Vec::as_slice);
            let same_stem = candidates.iter().find(|path| path.file_stem() == input.file_stem());
            let answer = same_stem.or(candidates.first()).copied();
            paired.insert(key(&input));
            used.extend(answer);
            let folder = input.parent().and_then(|folder| folder.strip_prefix(root).ok());
            let names: Vec<_> = folder.into_iter().flatten().map(OsStr::to_string_lossy).collect();
            self.cases.push(Case {
                suite: if names.is_empty() { ".".into() } else { names.join("/") },
                must_be_refused: root_is_invalid || names.iter().any(|name| name == "invalid"),
                answer: answer.cloned(),
                input,
                built_in,
            });
        }
        for path in others.iter().filter(|path| !used.contains(path)) {
            if role(path) == Role::Answer && !paired.contains(&key(path)) {
                self.answers_without_input.push(path.clone());
            } else {
                self.unused.push(path.clone());
            }
        }
        // A failure is easiest to understand on the sample.
        self.cases.sort_by_cached_key(|case| {
            (case.suite != "sample", case.suite.clone(), case.input.clone())
        });
    }
}

impl Case {
    pub fn is_built_in(&self) -> bool {
        self.built_in.is_some()
    }

    pub fn read_input(&self) -> Result<Vec<u8>> {
        self.read(&self.input)
    }

    /// The right output, without the byte-order mark, UTF-16 or CRLF that Windows tools may have
    /// saved it with, or `None` if the input must be refused.
    pub fn read_answer(&self) -> Result<Option<Vec<u8>>> {
        if self.must_be_refused {
            return Ok(None);
        }
        let path = self.answer.as_ref().with_context(|| {
            format!("its answer, {}, is missing", shown(&self.input.with_extension("ans")))
        })?;
        let (saved, mut text) = (self.read(path)?, Vec::new());
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true).build(&saved[..]).read_to_end(&mut text)?;
        Ok(Some(with_line_feeds(&text)))
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        match self.built_in.into_iter().flatten().find(|(name, _)| path == Path::new(name)) {
            Some((_, bytes)) => Ok(bytes.to_vec()),
            None => fs::read(path).with_context(|| format!("cannot read {}", shown(path))),
        }
    }
}
