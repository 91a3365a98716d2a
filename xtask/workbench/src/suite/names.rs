//! Tells inputs from answers, and which belong together, by their names.
//!
//! A name says what a file is by its extension (`1.in`, `A.ans1`), by a word in it (`input1.txt`,
//! `a_output0.txt`) or by its folder (`in/1.txt`). What is left of the name is its key, which an
//! input shares with its answer.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

/// What a file's name says that it is. Of two inputs, the earlier has more claim to an answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    /// Such as `a_input0.txt`, or `sign in.txt`.
    LikelyInput,
    /// Such as `1.txt` or `01`.
    Text,
    Answer,
    /// An answer, or else what some program once printed.
    Output,
    Other,
}

/// Each word that gives a role, and whether it is written in full. People keep to one style.
const WORDS: [(&str, Role, bool); 11] = [
    ("in", Role::Input, false),
    ("ans", Role::Answer, false),
    ("out", Role::Output, false),
    ("input", Role::Input, true),
    ("answer", Role::Answer, true),
    ("expected", Role::Answer, true),
    ("output", Role::Output, true),
    ("inputs", Role::Input, true),
    ("answers", Role::Answer, true),
    ("outputs", Role::Output, true),
    // Polygon's, and only as an extension.
    ("a", Role::Answer, false),
];

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

pub struct Name {
    pub path: PathBuf,
    pub role: Role,
    pub key: (PathBuf, Vec<u8>),
    pub is_in_full: bool,
}

impl Name {
    pub fn of(path: PathBuf) -> Self {
        let (mut stem, mut extension) =
            (lower_case(path.file_stem()), lower_case(path.extension()));
        // In `example.01` and `task.in.1`, the number is part of the name.
        if extension.iter().all(u8::is_ascii_digit) {
            (stem, extension) = (lower_case(path.file_name()), Vec::new());
        }
        let (word, number) =
            extension.split_at(extension.iter().take_while(|byte| !byte.is_ascii_digit()).count());
        let by_extension = meaning(word).filter(|_| number.iter().all(u8::is_ascii_digit));
        let (mut key, by_stem) = without_role_words(&stem);
        let folder = path.parent().unwrap_or(&path);
        let by_folder = folder_meaning(folder);
        let (role, is_in_full) = match (by_extension, by_stem.or(by_folder)) {
            // Some archives have `in/x.in` with `out/x.in`.
            (Some((Role::Input, _)), Some(meaning @ (Role::Output, _)))
                if folder.with_file_name("in").is_dir() && by_stem.is_none() =>
            {
                meaning
            }
            (Some(meaning), _) => {
                key.extend(number.iter().flat_map(|&digit| [b'/', digit]));
                meaning
            }
            (None, None) if extension.is_empty() || extension == b"txt" => (Role::Text, false),
            (None, Some((Role::Input, is_in_full))) if extension == b"txt" => {
                let is_sure = by_stem.is_some() && key.iter().all(u8::is_ascii_digit);
                (if is_sure { Role::Input } else { Role::LikelyInput }, is_in_full)
            }
            (None, Some((Role::Input, is_in_full))) if extension.is_empty() => {
                (Role::LikelyInput, is_in_full)
            }
            (None, Some(meaning)) if extension.is_empty() || extension == b"txt" => meaning,
            _ => (Role::Other, false),
        };
        let folder = folder.parent().filter(|_| by_folder.is_some()).unwrap_or(folder);
        Self { key: (folder.into(), key), role, is_in_full, path }
    }

    pub fn is_answer(&self) -> bool {
        matches!(self.role, Role::Answer | Role::Output)
    }

    /// How unlike a pair two names with one key are. The least is best.
    pub fn distance(&self, answer: &Self) -> impl Ord {
        let differ = |part: fn(&Path) -> Option<&OsStr>| {
            lower_case(part(&self.path)) != lower_case(part(&answer.path))
        };
        let is_other_style = self.is_in_full != answer.is_in_full;
        let is_apart = self.path.parent() != answer.path.parent();
        (differ(Path::file_stem), is_apart, self.role, is_other_style, differ(Path::extension))
    }
}

/// The role that a folder such as `in` or `output` gives to its files.
pub fn folder_role(folder: &Path) -> Option<Role> {
    folder_meaning(folder).map(|(role, _)| role)
}

fn folder_meaning(folder: &Path) -> Option<(Role, bool)> {
    word_meaning(&lower_case(folder.file_name()))
}

fn meaning(word: &[u8]) -> Option<(Role, bool)> {
    WORDS.iter().find(|known| known.0.as_bytes() == word).map(|known| (known.1, known.2))
}

fn word_meaning(word: &[u8]) -> Option<(Role, bool)> {
    meaning(word).filter(|_| word.len() > 1)
}

/// A stem without the words that give it a role or the marks beside them, and the role that they
/// give. A word counts at the start, or with no other word after it.
fn without_role_words(stem: &[u8]) -> (Vec<u8>, Option<(Role, bool)>) {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let kind = |byte: &u8| (is_letter(byte), byte.is_ascii_digit());
    let pieces: Vec<_> = stem.chunk_by(|a, b| kind(a) == kind(b)).collect();
    let is_word = |at: usize| is_letter(&pieces[at][0]);
    let is_mark = |at: usize| kind(&pieces[at][0]) == (false, false);
    let gives_role = |at: usize| pieces.get(at).and_then(|piece| word_meaning(piece));
    let last_word = (0..pieces.len()).rfind(|&at| is_word(at));
    // In `expected_output`, the first says more.
    let said = last_word.and_then(gives_role).map(|last| {
        (0..pieces.len())
            .find_map(gives_role)
            .filter(|first| first.0 == Role::Answer)
            .unwrap_or(last)
    });
    let role = match (said, gives_role(0)) {
        (Some(role), _) => role,
        // `input_big.txt` may be an input, and `in progress.txt` may not.
        (None, Some((Role::Input, is_in_full))) => (Role::Text, is_in_full),
        (None, Some(role)) => role,
        (None, None) => return (stem.into(), None),
    };
    let is_dropped = |at: usize| {
        gives_role(at).is_some()
            || (is_mark(at) && (gives_role(at + 1).or(gives_role(at.wrapping_sub(1))).is_some()))
    };
    let kept = (0..pieces.len()).filter(|&at| !is_dropped(at)).flat_map(|at| pieces[at]);
    (kept.copied().collect(), Some(role))
}

/// The stem of the source file that a test is for, where its name says so. cpbooster's `A.in1` and
/// CompetiTest's `a_input0.txt` lie in one folder with the tests of a whole contest.
pub fn source_stem(input: &Path) -> Option<&str> {
    let name = input.file_name()?.to_str()?;
    let numbered = name.strip_suffix(".txt").unwrap_or(name);
    let rest = numbered.trim_end_matches(|c: char| c.is_ascii_digit());
    let stem = rest.strip_suffix(".in").or(rest.strip_suffix("_input"));
    stem.filter(|_| rest.len() < numbered.len())
}

pub fn is_hidden(path: &Path) -> bool {
    lower_case(path.file_name()).starts_with(b".")
}

pub fn is_archive(path: &Path) -> bool {
    ARCHIVES.iter().any(|kind| kind.as_bytes() == lower_case(path.extension()))
}

/// Bytes, since a name need not be UTF-8.
fn lower_case(name: Option<&OsStr>) -> Vec<u8> {
    name.unwrap_or_default().as_encoded_bytes().to_ascii_lowercase()
}
