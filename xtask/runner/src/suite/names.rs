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
}

#[derive(Clone, Copy, PartialEq)]
enum Position {
    Folder,
    Extension,
    Name,
}

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

fn role_of(word: &[u8], position: Position) -> Option<Role> {
    Some(match (word, position) {
        (b"in" | b"inp" | b"input" | b"inputs", _) => Role::Input,
        (b"ans" | b"answer" | b"answers" | b"expected", _) => Role::Answer,
        (b"out" | b"output" | b"outputs", _) => Role::Output,
        (b"a" | b"sol" | b"ok" | b"exp" | b"diff" | b"res", Position::Extension) => Role::Answer,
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

    /// Its role among the names that have its key. A word that they all have, as in `max_output.txt`
    /// and `max_output.ans`, tells none from another.
    pub fn role(&self, group: &[Name]) -> Role {
        let stated_by = |position| {
            let is_shared = |marker: &_| group.iter().all(|name| name.markers.contains(marker));
            let roles = self.markers.iter().filter(|marker| {
                let says_nothing = position != Position::Extension && is_shared(marker);
                marker.1 == position && !(says_nothing && group.len() > 1)
            });
            let roles = roles.map(|marker| marker.2).filter(|&role| role != Role::Unstated);
            // The last word counts, but an `expected_output` is an answer.
            roles.reduce(|first, last| match (first, last) {
                (Role::Answer, Role::Output) => first,
                _ => last,
            })
        };
        let by_extension = stated_by(Position::Extension);
        // Some archives have `in/x.in` with `out/x.in`.
        (by_extension.filter(|&role| role != Role::Input))
            .or(stated_by(Position::Folder))
            .or(by_extension)
            .or(stated_by(Position::Name))
            .unwrap_or(Role::Unstated)
    }

    /// Whether its extension is none that other kinds of file have, as `.bak` or `.md` are.
    pub fn has_plain_extension(&self) -> bool {
        let words = words(self.file_name(), false);
        let last = words.iter().rfind(|(_, position)| *position == Position::Extension);
        last.is_none_or(|(word, position)| {
            word[0].is_ascii_digit() || role_of(word, *position).is_some()
        }) && !self.file_name().ends_with(b"~")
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
    let name = match &name.to_ascii_lowercase()[..] {
        // Older USACO's `I.1` and `O.1`.
        [b'i', rest @ ..] if is_numbered(rest) => [b"in", rest].concat(),
        [b'o', rest @ ..] if is_numbered(rest) => [b"out", rest].concat(),
        name => name.into(),
    };
    let kind = |byte: &u8| {
        let is_letter = byte.is_ascii_alphabetic() || !byte.is_ascii();
        (is_letter, byte.is_ascii_digit(), b" ._-".contains(byte))
    };
    let pieces: Vec<_> = name.chunk_by(|one, next| kind(one) == kind(next)).collect();
    let word = |(at, piece): (usize, &&[u8])| {
        // Polygon's `.a` is the last extension; in `x.a.in` it names a subtask.
        let is_extension =
            at > 0 && pieces[at - 1] == b"." && (*piece != b"a" || at + 1 == pieces.len());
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
