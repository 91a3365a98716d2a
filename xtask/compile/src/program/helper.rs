//! Generators, references, checkers and validators, as contest packages keep them.

use super::{built::Built, compile::compile, context::Options};
use crate::{
    judges::Language,
    source::Source,
    tokens::{find_any, tokens},
};
use anyhow::{Context, Result};
use maze_runner::terminal::shown;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Compiles a source file, or a folder of them, in whatever dialect it needs.
pub fn compile_helper(path: &Path) -> Result<Built> {
    let (file, others) = if path.is_dir() { sources_in(path)? } else { (path.into(), Vec::new()) };
    let mut flags: Vec<_> = others.iter().map(|other| other.display().to_string()).collect();
    if Language::of_file(&file).is_some_and(Language::is_c_family) {
        // Without it, testlib's validators demand CRLF on Windows.
        flags.push("-DFOR_LINUX".into());
        flags.extend(testlib_folder(&file).map(|it| format!("-idirafter{}", it.display())));
    }
    compile(&file, true, &Options { judge: None, flags })
}

/// The folder's main source, and the others that must be compiled with it.
fn sources_in(folder: &Path) -> Result<(PathBuf, Vec<PathBuf>)> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", shown(folder)))?;
    let mut sources: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    sources.retain(|file| file.is_file() && Language::of_file(file).is_some());
    sources.sort_by_cached_key(|file| {
        let is_named_main =
            ["main", "Main", "__main__"].iter().any(|it| file.file_stem() == Some(it.as_ref()));
        let has_main =
            |source: Source| find_any(&tokens(&source.text), "main (, __name__").is_some();
        let has_main = Source::read(file).is_ok_and(has_main);
        (!is_named_main, !has_main, file.clone())
    });
    let (main, others) =
        sources.split_first().with_context(|| format!("{} holds no source file", shown(folder)))?;
    let language = Language::of_file(main);
    // In the other languages, a program names the files that it needs.
    let lists_files = matches!(language, Some(Language::C | Language::CPP | Language::JAVA));
    let others = others.iter().filter(|file| lists_files && Language::of_file(file) == language);
    Ok((main.clone(), others.cloned().collect()))
}

/// Polygon keeps `testlib.h` in `files`, and Library Checker in `common`, some folders up.
fn testlib_folder(file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    let mut folders =
        file.ancestors().flat_map(|up| [up.into(), up.join("files"), up.join("common")]);
    folders.find(|folder: &PathBuf| folder.join("testlib.h").is_file())
}
