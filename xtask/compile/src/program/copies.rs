//! All that a compiler sees of the user's folder: the source, and the files that it asks for.

use super::{c, review::Objection, tokens::tokens};
use crate::{
    judges::Language,
    source::{read_code, Source, OWN_FOLDER, UPPER_FOLDER},
};
use anyhow::Result;
use std::path::{Component, Path, PathBuf};

/// Links can lead to the same file by ever longer paths.
const MOST_FILES: usize = 1000;

pub struct Copies {
    /// The path of the source's copy, which is the first of `files`.
    pub main: String,
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// The first line that asks for another file, whether or not it is compiled.
    pub neighbour: Option<Objection>,
}

impl Copies {
    pub fn of(source: &Source, language: Language) -> Result<Self> {
        let mut files = vec![(PathBuf::from(&source.copy_name), source.bytes.clone())];
        let (mut neighbour, mut read) = (None, 0);
        while read < files.len().min(MOST_FILES) {
            let (path, bytes) = files[read].clone();
            for (line, name) in asked_for(&String::from_utf8_lossy(&bytes), &path, language) {
                let wanted = without_dots(&path.with_file_name(&name));
                let original = source.folder().join(&wanted);
                let is_new = files.iter().all(|(known, _)| *known != wanted);
                if is_new && !wanted.has_root() && original.is_file() {
                    files.push((wanted, read_code(&original)?));
                    neighbour.get_or_insert_with(|| Objection::neighbour(source.line(line), &name));
                }
            }
            read += 1;
        }
        let climbs = |path: &Path| path.iter().take_while(|part| *part == "..").count();
        let depth = files.iter().map(|(path, _)| climbs(path)).max().unwrap_or(0);
        let folder = format!("{UPPER_FOLDER}/").repeat(depth) + OWN_FOLDER;
        for (path, _) in &mut files {
            *path = without_dots(&Path::new(&folder).join(&path));
        }
        Ok(Self { main: format!("{folder}/{}", source.copy_name), files, neighbour })
    }
}

/// The files that `code` may need, each with its line, and relative to the folder of `path`.
fn asked_for(code: &str, path: &Path, language: Language) -> Vec<(usize, String)> {
    let lines = (1..).zip(code.split('\n'));
    match language {
        Language::C | Language::Cpp => {
            let includes = lines.filter_map(|(number, line)| Some((number, c::include(line)?)));
            let own = includes.filter(|(_, include)| include.may_be_beside());
            own.map(|(number, include)| (number, include.name.into())).collect()
        }
        Language::Pascal => {
            let included = |line: &str| {
                let (directive, name) = line.split_once("{$")?.1.split_once(' ')?;
                let name = name.split_once('}')?.0.trim().trim_matches('\'');
                ["i", "include"].contains(&&*directive.to_lowercase()).then(|| name.to_string())
            };
            lines.filter_map(|(number, line)| Some((number, included(line)?))).collect()
        }
        Language::Rust => {
            let (stem, mut all) = (path.file_stem().unwrap_or_default().display(), Vec::new());
            for run in tokens(code).windows(4) {
                let names = match [run[0].text, run[1].text, run[2].text, run[3].text] {
                    ["mod", name, ";", _] | [_, "mod", name, ";"] => {
                        let forms = [format!("{name}.rs"), format!("{name}/mod.rs")];
                        forms
                            .iter()
                            .flat_map(|one| [one.clone(), format!("{stem}/{one}")])
                            .collect()
                    }
                    ["include" | "include_str" | "include_bytes", "!", _, name]
                    | ["[", "path", "=", name] => vec![name.trim_matches('"').to_string()],
                    _ => Vec::new(),
                };
                all.extend(names.into_iter().map(|name| (run[2].line, name)));
            }
            all
        }
        // Python finds its modules as it runs, and a judge takes one Java file.
        Language::Java | Language::Python => Vec::new(),
    }
}

/// With `..` only at its start.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}
