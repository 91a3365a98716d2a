//! Finds the tests at a path.

use super::{
    names::{is_archive, is_hidden, Name, Position, Role},
    pairing::Pairing,
    Case, Found,
};
use crate::{files, terminal::shown};
use anyhow::{ensure, Context, Result};
use std::{
    fs,
    path::{Path, PathBuf},
    slice,
};
use walkdir::WalkDir;

#[derive(Clone, Copy)]
pub struct Finder<'a> {
    /// Whether a file or a folder is known to hold no test of this problem.
    pub is_excluded: &'a dyn Fn(&Path) -> bool,
    /// Decides for a text file whose name does not tell. `None` if the format is not known.
    pub reads_as_input: &'a dyn Fn(&Path) -> Option<bool>,
}

impl<'a> Finder<'a> {
    /// One input, or a folder with tests at any depth.
    pub fn at(self, path: &Path) -> Result<Found> {
        let kind = fs::metadata(path).with_context(|| format!("cannot read {}", shown(path)))?;
        if kind.is_dir() {
            fs::read_dir(path).with_context(|| format!("cannot read {}", shown(path)))?;
            return Ok(self.below(path));
        }
        if is_archive(path) {
            return Ok(Found { unused: vec![path.into()], ..Found::default() });
        }
        // A pipe can be read only once.
        let is_text = !kind.is_file() || files::is_text(path);
        ensure!(is_text, "{} is not a text file of a size that can be a test", shown(path));
        Ok(self.single(path))
    }

    pub(super) fn below(self, root: &Path) -> Found {
        let (mut files, mut unused) = (answers_beside(root), Vec::new());
        let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            let (path, kind) = match entry {
                Ok(entry) => (entry.path().to_owned(), Some(entry.file_type())),
                // A link to nothing or in a circle, or a folder that may not be read.
                Err(error) if error.depth() > 0 => (error.path().unwrap_or(root).into(), None),
                Err(_) => continue,
            };
            let is_left_out = is_hidden(&path) || is_archive(&path) || (self.is_excluded)(&path);
            match kind {
                Some(kind) if kind.is_dir() && !is_left_out => {}
                Some(kind) if kind.is_dir() => {
                    walk.skip_current_dir();
                    unused.push(path);
                }
                _ if is_left_out || path.is_dir() || kind.is_some_and(|it| !it.is_file()) => {
                    unused.push(path);
                }
                _ => files.push(path),
            }
        }
        let mut found = self.pairing(root).pair(files);
        found.unused.append(&mut unused);
        found
    }

    /// One input of any name. The other inputs beside it count, since an answer may be theirs.
    fn single(self, input: &Path) -> Found {
        let folder = input.parent().unwrap_or(input);
        // `a.maze` takes the answer that `a.txt` would.
        let is_plain = Name::of(input.into(), folder).has_plain_extension();
        let candidates = [Some(input.into()), (!is_plain).then(|| input.with_extension("txt"))];
        let paired_as = |name: PathBuf| {
            let key = Name::of(name.clone(), folder).key;
            let beside = entries(folder)
                .filter(|it| it.is_file() && !is_hidden(it))
                .chain(answers_beside(folder));
            let rivals = beside.filter(|it| *it != name && Name::of(it.clone(), folder).key == key);
            let is_text = |path: &Path| path == name || files::is_text(path);
            let pairing = Pairing { is_text: &is_text, ..self.pairing(folder) };
            let cases = pairing.pair(rivals.chain([name.clone()])).cases;
            cases.into_iter().find(|case| case.input == name)
        };
        let case = candidates.into_iter().flatten().find_map(paired_as);
        let case = Case { input: input.into(), ..case.unwrap_or(Case::new(".".into(), input)) };
        Found { cases: vec![case], ..Found::default() }
    }

    fn pairing(self, root: &'a Path) -> Pairing<'a> {
        Pairing {
            root,
            is_text: &|path| files::is_text(path),
            is_empty: &|path| fs::metadata(path).is_ok_and(|file| file.len() == 0),
            reads_as_input: self.reads_as_input,
        }
    }
}

/// What is in a folder, each with the folder's path as it was given.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let folder = folder.to_owned();
    let entries = fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten();
    entries.map(move |entry| folder.join(entry.file_name()))
}

/// For a folder such as `in`, the files of `out` beside it.
fn answers_beside(folder: &Path) -> Vec<PathBuf> {
    let name = |folder: &Path| Name::of(folder.join("1"), folder);
    let role = |name: &Name| name.role(&[Position::Folder], slice::from_ref(name));
    let own = name(folder);
    let holds_answers = |other: &PathBuf| {
        let other = name(other);
        other.key == own.key && role(&other) >= Role::Answer
    };
    let parent = folder.parent().filter(|_| role(&own) == Role::Input);
    let folders = parent.into_iter().flat_map(entries).filter(holds_answers);
    let below = folders.flat_map(WalkDir::new).flatten().map(|entry| entry.into_path());
    below.filter(|path| path.is_file() && !is_hidden(path)).collect()
}
