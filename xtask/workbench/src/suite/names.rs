//! Tells inputs from answers, and which belong together, by their names alone.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

/// What a file's name says that it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
    Text,
    Other,
}

/// How `.txt` files are told apart, as in `input1.txt` and `output1.txt`.
const PREFIXES: [(&str, Role); 6] = [
    ("input", Role::Input),
    ("in", Role::Input),
    ("answer", Role::Answer),
    ("ans", Role::Answer),
    ("output", Role::Answer),
    ("out", Role::Answer),
];

pub fn role(path: &Path) -> Role {
    role_and_name(path).0
}

/// What an input and its answer have in common.
pub fn key(path: &Path) -> PathBuf {
    path.parent().unwrap_or(path).join(role_and_name(path).1)
}

fn role_and_name(path: &Path) -> (Role, String) {
    let stem = lower_case(path.file_stem());
    let by_prefix = |&(prefix, role): &(&str, Role)| {
        let rest =
            stem.strip_prefix(prefix).filter(|rest| !rest.starts_with(char::is_alphabetic))?;
        Some((role, format!("input{rest}")))
    };
    let (text_role, name) = PREFIXES.iter().find_map(by_prefix).unwrap_or((Role::Text, stem));
    let role = match lower_case(path.extension()).as_str() {
        "in" => Role::Input,
        "ans" | "out" => Role::Answer,
        "txt" => text_role,
        "" => Role::Text,
        _ => Role::Other,
    };
    (role, name)
}

pub fn lower_case(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}
