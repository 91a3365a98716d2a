//! Finds the tests at a path.

use super::{
    cph,
    names::{folder_role, is_archive, is_hidden, source_stem, Name, Role},
    pairing::{pair, Sight},
    Case, Found,
};
use crate::files;
use anyhow::{bail, ensure, Context, Result};
use maze_runner::terminal::shown;
use std::{
    fs,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// Whether a folder is for another problem.
    pub is_foreign: &'a dyn Fn(&Path) -> bool,
    /// Decides for a text file whose name does not tell. `None` if the format is not known.
    pub reads_as_input: &'a dyn Fn(&Path) -> Option<bool>,
    /// The program under test, which tells which of an editor's tests are meant.
    pub solution: Option<&'a Path>,
}

impl Search<'_> {
    /// For a crate's own suites.
    pub const PLAIN: Search<'static> =
        Search { is_foreign: &|_| false, reads_as_input: &|_| Some(false), solution: None };

    /// One input, or a folder with tests at any depth.
    pub fn at(self, path: &Path) -> Result<Found> {
        let kind = fs::metadata(path).with_context(|| format!("cannot read {}", shown(path)))?;
        let mut found = Found::default();
        if kind.is_dir() {
            fs::read_dir(path).with_context(|| format!("cannot read {}", shown(path)))?;
            let cph_files;
            (found, cph_files) = self.walk(path);
            found.add_cph(cph_files, self.solution)?;
            self.leave_out_other_sources(&mut found);
        } else if cph::is_problem(path) {
            found.add_cph(vec![path.into()], None)?;
        } else if is_archive(path) {
            found.unused.push(path.into());
        } else {
            // A pipe can be read only once.
            let is_text = !kind.is_file() || files::is_text(path);
            ensure!(is_text, "{} is not a text file of a size that can be a test", shown(path));
            found = self.single(path);
        }
        match found.unused.iter().find(|path| is_archive(path)) {
            Some(archive) if found.cases.is_empty() => {
                bail!("{} is an archive: unpack it, and give --cases the folder", shown(archive))
            }
            _ => Ok(found),
        }
    }

    /// If some tests are named after the solution, those named after another file are not its own.
    fn leave_out_other_sources(self, found: &mut Found) {
        let own = self.solution.and_then(|solution| solution.file_stem()?.to_str());
        if own.is_some() && found.cases.iter().any(|case| source_stem(&case.input) == own) {
            let is_anothers =
                |case: &mut Case| source_stem(&case.input).is_some_and(|it| Some(it) != own);
            let others = found.cases.extract_if(.., is_anothers);
            found
                .unused
                .extend(others.flat_map(|case| case.answer.into_iter().chain([case.input])));
        }
    }

    /// All that is below `root`, and the files of cph among that.
    pub(super) fn walk(self, root: &Path) -> (Found, Vec<PathBuf>) {
        let (mut files, mut cph_files, mut unused) = (Vec::new(), Vec::new(), Vec::new());
        let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
        while let Some(entry) = walk.next() {
            let (path, kind) = match entry {
                Ok(entry) => (entry.path().to_owned(), Some(entry.file_type())),
                // A link to nothing or in a circle, or a folder that may not be read.
                Err(error) if error.depth() > 0 => (error.path().unwrap_or(root).into(), None),
                Err(_) => continue,
            };
            if kind.is_some_and(|kind| kind.is_dir()) {
                if path.ends_with(cph::FOLDER) {
                    walk.skip_current_dir();
                    cph_files.extend(cph::problems(&path));
                } else if is_hidden(&path) || (self.is_foreign)(&path) {
                    walk.skip_current_dir();
                    unused.push(path);
                }
            } else if cph::is_problem(&path) && root.ends_with(cph::FOLDER) {
                cph_files.push(path);
            } else if is_hidden(&path) || path.is_dir() || kind.is_some_and(|kind| !kind.is_file())
            {
                unused.push(path);
            } else {
                files.push(Name::of(path));
            }
        }
        files.extend(answers_beside(root));
        let mut found = self.paired(root, files);
        found.unused.append(&mut unused);
        (found, cph_files)
    }

    /// One input of any name. The other inputs beside it count, since an answer may be theirs.
    fn single(self, input: &Path) -> Found {
        let folder = input.parent().unwrap_or(input);
        let mut own = Name::of(input.into());
        if own.role > Role::Text {
            own = Name { key: Name::of(input.with_extension("txt")).key, ..own };
        }
        let is_rival = |name: &Name| name.key == own.key && name.path != own.path;
        let beside = names_in(folder).chain(answers_beside(folder));
        let mut names: Vec<_> = beside.filter(is_rival).collect();
        own.role = own.role.min(Role::Text);
        names.push(own);
        let reads_as_input = |path: &Path| Some(path == input);
        let mut cases = Search { reads_as_input: &reads_as_input, ..self }
            .paired_with(folder, names, &|name| name.path == input || files::is_text(&name.path))
            .cases;
        cases.retain(|case| case.input == input);
        Found { cases, ..Found::default() }
    }

    fn paired(self, root: &Path, names: Vec<Name>) -> Found {
        self.paired_with(root, names, &|name| files::is_text(&name.path))
    }

    fn paired_with(self, root: &Path, names: Vec<Name>, is_text: &dyn Fn(&Name) -> bool) -> Found {
        let sight = Sight {
            is_text,
            is_empty: &|name| fs::metadata(&name.path).is_ok_and(|file| file.len() == 0),
            reads_as_input: &|name| (self.reads_as_input)(&name.path),
        };
        Found::of_pairs(root, pair(names, &sight))
    }
}

/// The files in one folder.
fn names_in(folder: &Path) -> impl Iterator<Item = Name> {
    entries(folder).filter(|path| path.is_file() && !is_hidden(path)).map(Name::of)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let folder = folder.to_owned();
    let entries = fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten();
    entries.map(move |entry| folder.join(entry.file_name()))
}

/// For a folder such as `in`, the answers in `out` beside it.
fn answers_beside(folder: &Path) -> Vec<Name> {
    let parent = folder.parent().filter(|_| folder_role(folder) == Some(Role::Input));
    let holds_answers =
        |other: &PathBuf| folder_role(other).is_some_and(|role| role != Role::Input);
    let folders = parent.into_iter().flat_map(entries).filter(holds_answers);
    folders.flat_map(|other| names_in(&other).collect::<Vec<_>>()).filter(Name::is_answer).collect()
}
