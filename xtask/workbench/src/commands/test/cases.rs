//! The tests that `--cases` names, less those that are for another problem or another source.

use crate::{cph, home::Home, problem::Problem, settings::LimitFlags};
use anyhow::{bail, Result};
use maze_compile::program::is_source_file;
use maze_runner::{
    files,
    suite::{entries, is_archive, Case, Finder, Found},
    terminal::{note, shown},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// A larger file is not read just to see whether it is an input.
const MOST_BYTES_TRIED: u64 = 32 << 20;

const POLYGONS_HELPERS_TESTS: [&str; 2] = ["checker-tests", "validator-tests"];
/// The extensions of headers, and of sources in languages that we do not have.
const OTHER_SOURCES: [&str; 12] =
    ["h", "hpp", "kt", "cs", "js", "ts", "rb", "hs", "ml", "scala", "swift", "php"];

#[derive(Clone, Copy)]
pub struct UsersCases<'a> {
    pub home: &'a dyn Home,
    pub problem: &'a Problem,
    /// The program under test, which tells which of an editor's tests are meant.
    pub solution: Option<&'a Path>,
}

impl UsersCases<'_> {
    /// Also returns the limits that an editor saved with them.
    pub fn at(self, path: &Path) -> Result<(Found, LimitFlags)> {
        let mut found = Found::default();
        if cph::is_problem(path) {
            let limits = cph::add_file(&mut found, path)?;
            return Ok((found, limits));
        }
        found = self.search(path)?;
        let limits = cph::add(&mut found, self.solution)?;
        if path.is_dir() {
            self.leave_out_other_sources(&mut found);
        }
        if let Some(file) = found.unused.iter().find(|path| path.ends_with("problem.yaml")) {
            note(format_args!("warning: {} counts only if --cases is its package", shown(file)));
        }
        found.unused.retain(|path| !is_source(path));
        if found.cases.is_empty() {
            if let Some(archive) = found.unused.iter().find(|path| is_archive(path)) {
                bail!("{} is an archive: unpack it, and give --cases the folder", shown(archive));
            }
            if found.unused.iter().any(|path| is_bare_number(path)) {
                note("a file such as 01 is an input if it has an answer, 01.a, or with --reference FILE");
            }
            let whose = self.solution.map_or(String::new(), |it| format!(" for {}", shown(it)));
            note(format_args!("no case was found{whose} in {}", shown(path)));
        }
        Ok((found, limits))
    }

    fn search(self, path: &Path) -> Result<Found> {
        if let Some(package) = &self.problem.package {
            let mut found = self.all_below(&package.test_folder(path))?;
            found.unused.retain(|path| !package.is_auxiliary(path));
            found.cases.iter_mut().for_each(|case| case.must_be_refused = false);
            return Ok(found);
        }
        let own_folder = path.join(&self.problem.name);
        if self.problem.is_listed && own_folder.is_dir() {
            let mut found = self.all_below(&own_folder)?;
            if !found.cases.is_empty() {
                // The folder is laid out by problem, so the rest of it is not for this one.
                found.unused.extend(entries(path).filter(|it| self.named_problem(it).is_none()));
                return Ok(found);
            }
        }
        self.all_below(path)
    }

    fn all_below(self, path: &Path) -> Result<Found> {
        let Self { home, problem, .. } = self;
        let saved_failures = home.counterexamples();
        let is_excluded = |path: &Path| {
            let is_anothers = self.named_problem(path).is_some_and(|name| name != problem.name);
            let is_saved = path.parent().is_some_and(|parent| parent.ends_with(&saved_failures));
            is_source(path)
                || POLYGONS_HELPERS_TESTS.iter().any(|name| path.ends_with(name))
                || (is_anothers && problem.is_listed)
                || (is_saved && !path.ends_with(&problem.name))
                || problem
                    .package
                    .as_ref()
                    .is_some_and(|it| it.is_auxiliary(path) || it.is_outside_tests(path))
        };
        let reads_as_input = |file: &Path| {
            let Some(format) = problem.format() else {
                return Some(
                    is_bare_number(file) && problem.settings.answering.reference.is_some(),
                );
            };
            let is_modest = fs::metadata(file).is_ok_and(|file| file.len() <= MOST_BYTES_TRIED);
            let tidied = is_modest.then(|| format.tidy(&files::read(file).ok()?).ok()).flatten();
            Some(tidied.is_some_and(|tidied| tidied.cases > 0))
        };
        Finder { is_excluded: &is_excluded, reads_as_input: &reads_as_input }.at(path)
    }

    fn named_problem(&self, path: &Path) -> Option<&str> {
        let mut names = self.home.problems().iter().map(|listing| listing.name.as_str());
        names.find(|name| path.ends_with(name))
    }

    /// Editors keep a whole contest's tests in one folder, each named after its source.
    fn leave_out_other_sources(self, found: &mut Found) {
        let Some(own) = self.solution.and_then(|it| it.file_stem()?.to_str()) else { return };
        let mut sources = BTreeMap::<_, BTreeSet<_>>::new();
        for source in found.unused.iter().filter(|path| is_source(path)) {
            let stem = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            sources.entry(source.parent().map(Path::to_owned)).or_default().insert(stem);
        }
        let has_own = found.cases.iter().any(|it| owner(&it.input).is_some_and(|it| it.0 == own));
        let is_anothers = |case: &mut Case| {
            let Some((stem, naming)) = owner(&case.input) else { return false };
            let beside = sources.get(&case.input.parent().map(Path::to_owned));
            let has_source = beside.is_some_and(|stems| stems.contains(stem));
            stem != own
                && match naming {
                    Naming::EditorsOwn => has_source || has_own,
                    Naming::Numbered => has_source,
                    Naming::Bare => has_source && has_own,
                }
        };
        let others: Vec<_> = found.cases.extract_if(.., is_anothers).collect();
        if let Some(other) = others.first().filter(|_| found.cases.is_empty()) {
            note(format_args!("{} is named after another source file", shown(&other.input)));
        }
        found.unused.extend(
            others.into_iter().flat_map(|case| case.answer.into_iter().chain([case.input])),
        );
    }
}

fn is_source(path: &Path) -> bool {
    is_source_file(path)
        || path.extension().is_some_and(|own| OTHER_SOURCES.iter().any(|it| own == *it))
}

/// Polygon's `01` often has no `01.a`.
fn is_bare_number(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().parse::<u32>().is_ok())
}

/// How a test's name is made from a source's stem. The earlier is the less likely to be chance.
enum Naming {
    /// cpbooster's `a.in1` and CompetiTest's `a_input0.txt`.
    EditorsOwn,
    /// CP Editor's `a_1.in`.
    Numbered,
    /// `a.in`.
    Bare,
}

/// The stem of the source that a test would be for.
fn owner(input: &Path) -> Option<(&str, Naming)> {
    fn before_number<'a>(name: &'a str, lead: &str) -> Option<&'a str> {
        let rest = name.trim_end_matches(|c: char| c.is_ascii_digit());
        rest.strip_suffix(lead).filter(|_| rest.len() < name.len())
    }
    let name = input.file_name()?.to_str()?;
    if let Some(stem) = name.strip_suffix(".in") {
        return Some(
            before_number(stem, "_").map_or((stem, Naming::Bare), |it| (it, Naming::Numbered)),
        );
    }
    let name = name.strip_suffix(".txt").unwrap_or(name);
    Some((before_number(name, ".in").or(before_number(name, "_input"))?, Naming::EditorsOwn))
}
