//! Generators, references, checkers and validators, as contest packages keep them.

use super::{compile::compile, Built, Options};
use crate::{
    tokens::{find_any, tokens},
    Language, Source,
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
        let folders = header_folders(&std::path::absolute(&file)?);
        flags.extend(folders.iter().map(|folder| format!("-idirafter{}", folder.display())));
    }
    compile(&file, true, &Options { judge: None, flags })
}

/// The folder's main source, and the others that must be compiled with it.
fn sources_in(folder: &Path) -> Result<(PathBuf, Vec<PathBuf>)> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", shown(folder)))?;
    let mut sources: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    sources.retain(|file| file.is_file() && Language::of_file(file).is_some());
    let text = |file: &Path| Source::read(file).map(|source| source.text).unwrap_or_default();
    let has = |text: &str, phrases: &str| find_any(&tokens(text), phrases).is_some();
    let texts: Vec<_> = sources.iter().map(|file| text(file)).collect();
    sources.sort_by_cached_key(|file| {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let imports = format!("import {stem}, from {stem}, mod {stem}");
        let is_imported = texts.iter().any(|text| has(text, &imports));
        let has_main_name = ["main", "valid"].iter().any(|it| stem.to_lowercase().contains(it));
        (is_imported, !has(&text(file), "main (, __name__"), !has_main_name, file.clone())
    });
    let (main, others) =
        sources.split_first().with_context(|| format!("{} holds no source file", shown(folder)))?;
    let language = Language::of_file(main);
    // In the other languages, a program names the files that it needs.
    let lists_files = matches!(language, Some(Language::C | Language::CPP | Language::JAVA));
    let others = others.iter().filter(|file| lists_files && Language::of_file(file) == language);
    Ok((main.clone(), others.cloned().collect()))
}

/// Its own folder, if that has a header, and the nearest with `testlib.h`. Polygon keeps that in
/// `files`, and Library Checker in `common`, some folders up.
fn header_folders(file: &Path) -> Vec<PathBuf> {
    let is_header =
        |entry: fs::DirEntry| entry.path().extension().is_some_and(|it| it == "h" || it == "hpp");
    let has_header =
        |folder: &&Path| fs::read_dir(folder).is_ok_and(|all| all.flatten().any(is_header));
    let mut above =
        file.ancestors().flat_map(|up| [up.into(), up.join("files"), up.join("common")]);
    let testlib = above.find(|folder: &PathBuf| folder.join("testlib.h").is_file());
    file.parent().filter(has_header).map(PathBuf::from).into_iter().chain(testlib).collect()
}
