//! Tells inputs from answers, and which belong together, by their paths.
//!
//! An input and its answer are two paths that are the same but for the words that say which is which.
//! Such a word may be a folder (`in/1.txt`), an extension (`1.in`, `x.in.1a`) or part of the name
//! (`a_input0.txt`). What is left of a path without them is its key.

use std::path::{Path, PathBuf};

/// What a path says that its file is. Of two inputs, the earlier has more claim to an answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    /// Such as `1.txt` or `01`.
    Unstated,
    Answer,
    /// An answer, or else what some program once printed.
    Output,
    /// A `.diff` is an answer in some archives, and what `diff` printed elsewhere.
    Diff,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    Folder,
    Extension,
    Name,
}

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];
const BACKUPS: [&str; 5] = ["~", ".bak", ".orig", ".old", ".tmp"];

fn role_of(word: &[u8], position: Position) -> Option<Role> {
    Some(match (word, position) {
        (b"in" | b"inp" | b"input" | b"inputs", _) => Role::Input,
        (b"ans" | b"answer" | b"answers" | b"expected", _) => Role::Answer,
        (b"out" | b"output" | b"outputs", _) => Role::Output,
        (b"a" | b"sol" | b"ok" | b"exp", Position::Extension) => Role::Answer,
        (b"diff", Position::Extension) => Role::Diff,
        (b"txt" | b"dat", Position::Extension) => Role::Unstated,
        _ => return None,
    })
}

/// Bytes in lower case, since a name need not be UTF-8.
type Word = Vec<u8>;

pub struct Name {
    pub path: PathBuf,
    /// The other words of each folder, and last of the file's name.
    pub key: Vec<Vec<Word>>,
    /// The words that give a role, in order.
    markers: Vec<(Word, Position, Role)>,
}

impl Name {
    /// The folders above `root` say nothing.
    pub fn of(path: PathBuf, root: &Path) -> Self {
        let above = root.parent().unwrap_or(root);
        let parts: Vec<_> = path.strip_prefix(above).unwrap_or(&path).iter().collect();
        let (mut key, mut markers) = (Vec::new(), Vec::new());
        for (depth, part) in parts.iter().enumerate() {
            let is_folder = depth + 1 < parts.len();
            let mut own_key = Vec::new();
            for (word, position) in words(part.as_encoded_bytes(), is_folder) {
                match role_of(&word, position) {
                    Some(role) => markers.push((word, position, role)),
                    None => own_key.push(word),
                }
            }
            key.extend((!is_folder || !own_key.is_empty()).then_some(own_key));
        }
        Self { path, key, markers }
    }

    /// The role that it has by the first of `positions` that states one. The words with which all of
    /// `group` begin, as in `max_output.txt` and `max_output.ans`, tell none of them from another.
    pub fn role(&self, positions: &[Position], group: &[Name]) -> Role {
        let is_shared = |&(at, marker): &(usize, &_)| {
            group.len() > 1 && group.iter().all(|name| name.markers.get(at) == Some(marker))
        };
        let shared = self.markers.iter().enumerate().take_while(is_shared).count();
        // A name that ends with `.in` is an input even so.
        let ends_as_input =
            matches!(self.markers.last(), Some((_, Position::Extension, Role::Input)));
        let markers = &self.markers[shared.min(self.markers.len() - usize::from(ends_as_input))..];
        let stated_by = |&position: &Position| {
            let roles = markers.iter().filter(|it| it.1 == position && it.2 != Role::Unstated);
            // The last word counts, but an `expected_output` is an answer.
            roles.map(|marker| marker.2).reduce(|first, last| match (first, last) {
                (Role::Answer, Role::Output) => first,
                _ => last,
            })
        };
        positions.iter().find_map(stated_by).unwrap_or(Role::Unstated)
    }

    pub fn is_backup(&self) -> bool {
        BACKUPS.iter().any(|ending| self.file_name().ends_with(ending.as_bytes()))
    }

    /// Whether its extension is none that other kinds of file have, as `.tex` or `.md` are.
    pub fn has_plain_extension(&self) -> bool {
        let words = words(self.file_name(), false);
        let last = words.iter().rfind(|(_, position)| *position == Position::Extension);
        last.is_none_or(|(word, position)| {
            word[0].is_ascii_digit() || role_of(word, *position).is_some()
        })
    }

    /// Whether a file whose role is input is surely one. `sign in.txt` and `input_format.txt` are not.
    pub fn is_plainly_an_input(&self) -> bool {
        let words = words(self.file_name(), false);
        let is_a_word = |(word, position): &&(Word, _)| {
            *position == Position::Name && !word[0].is_ascii_digit()
        };
        let last = words.iter().rfind(is_a_word).and_then(|(word, at)| role_of(word, *at));
        let by_name = last == Some(Role::Input) && !self.file_name().contains(&b' ');
        by_name || self.markers.iter().any(|it| it.1 != Position::Name && it.2 == Role::Input)
    }

    /// Whether nothing tells it from other tests in its folder, as in `out.txt`.
    pub fn is_unnumbered(&self) -> bool {
        self.key.last().is_some_and(Vec::is_empty)
    }

    /// How unlike a pair two names with one key are. The least is best.
    pub fn distance(&self, other: &Self) -> impl Ord {
        let stem = |name: &Self| name.path.file_stem().map(|stem| stem.to_ascii_lowercase());
        // People keep to one style: `in` goes with `out`, and `input` with `output`.
        let is_in_full = |name: &Self| name.markers.iter().any(|marker| marker.0.len() > 3);
        let depth = |name: &Self| name.path.iter().count();
        (
            stem(self) != stem(other),
            self.path.file_stem() != other.path.file_stem(),
            self.path.parent() != other.path.parent(),
            depth(self) != depth(other),
            is_in_full(self) != is_in_full(other),
            self.path.extension() != other.path.extension(),
        )
    }

    fn file_name(&self) -> &[u8] {
        self.path.file_name().unwrap_or_default().as_encoded_bytes()
    }
}

/// The runs of letters, of digits and of other marks in a name, less those that only separate them.
fn words(name: &[u8], is_folder: bool) -> Vec<(Word, Position)> {
    let name = match name {
        // Older USACO's `I.1` and `O.1`.
        [b'I' | b'i', rest @ ..] if is_numbered(rest) => [b"in", rest].concat(),
        [b'O' | b'o', rest @ ..] if is_numbered(rest) => [b"out", rest].concat(),
        name => name.into(),
    };
    let kind = |byte: &u8| {
        let is_letter = byte.is_ascii_alphabetic() || !byte.is_ascii();
        (is_letter, byte.is_ascii_digit(), b" ._-".contains(byte))
    };
    let goes_on = |one: &u8, next: &u8| {
        kind(one) == kind(next) && !(one.is_ascii_lowercase() && next.is_ascii_uppercase())
    };
    let pieces: Vec<_> = name.chunk_by(goes_on).map(<[u8]>::to_ascii_lowercase).collect();
    let word = |(at, piece): (usize, &Word)| {
        // In `x.a.in` and `x.in.a`, the letter names a subtask and is not Polygon's `.a`.
        let follows_a_role = || at > 1 && role_of(&pieces[at - 2], Position::Name).is_some();
        let is_a_subtask = piece == b"a" && (at + 1 < pieces.len() || follows_a_role());
        let is_extension = at > 0 && pieces[at - 1] == b"." && !is_a_subtask;
        let position = match (is_folder, is_extension) {
            (true, _) => Position::Folder,
            (false, true) => Position::Extension,
            (false, false) => Position::Name,
        };
        (!kind(&piece[0]).2).then(|| (piece.to_vec(), position))
    };
    pieces.iter().enumerate().filter_map(word).collect()
}

fn is_numbered(rest: &[u8]) -> bool {
    matches!(rest, [b'.', digits @ ..] if digits.iter().all(u8::is_ascii_digit))
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|own| ARCHIVES.iter().any(|kind| own.eq_ignore_ascii_case(kind)))
}
