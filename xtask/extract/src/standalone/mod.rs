//! A standalone crate: the solver, with `core` as its module `maze_core`.

mod page;

use crate::{
    product::Files,
    sources::{Crate, Sources},
    syntax::{rewrite::Rewriter, text::read_text},
};
use anyhow::{bail, ensure, Context, Result};
use maze_compile::program::complaints;
use maze_runner::{files::write_all, suite};
use maze_workspace::cargo;
use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    fs,
};
use toml_edit::{value, Array, DocumentMut, InlineTable};

const SAMPLE_TEST: &str = include_str!("sample_test.rs.tmpl");

pub fn standalone_crate(sources: &Sources) -> Result<Files> {
    let (Sources { main, core, package, .. }, mut files) = (sources, Files::new());
    let outside = format!("{}::maze_core", package.name.replace('-', "_"));
    add_crate(sources, main, ("maze_core", &outside), "src/main.rs", &mut files)?;
    add_crate(sources, core, ("crate", "crate::maze_core"), "src/maze_core/mod.rs", &mut files)?;
    if let Some(library) = &sources.library {
        add_crate(sources, library, ("maze_core", "crate::maze_core"), "src/lib.rs", &mut files)?;
    }
    let library = files.entry("src/lib.rs".into()).or_default();
    library.extend(b"\nextern crate alloc;\n\npub mod maze_core;\n");
    add_sample(sources, &mut files)?;
    files.insert("LICENSE".into(), sources.licence()?.into());
    let readme = page::page(sources, &mut files)? + &directions(sources);
    files.insert("README.md".into(), readme.into());
    files.insert("Cargo.toml".into(), manifest(sources, &files)?.into());
    files.insert("Cargo.lock".into(), lock_file(sources, &files)?);
    Ok(files)
}

/// Adds a crate's files, with the first at `root`, and with one start of a path `renamed`.
fn add_crate(
    sources: &Sources,
    source: &Crate,
    renamed: (&str, &str),
    root: &str,
    files: &mut Files,
) -> Result<()> {
    let (package, features, paths) = (sources.package, &source.features, &[renamed]);
    let rewriter = Rewriter { package, features, paths, missing: &[], inlines_modules: false };
    let rewritten = rewriter.crate_root(&source.root)?;
    let mut add = |name, text: &str| files.insert(name, format!("{}\n", text.trim_end()).into());
    add(root.into(), &rewritten.text);
    let from = source.root.parent().unwrap_or(&source.folder);
    let (to, _) = root.rsplit_once('/').unwrap_or_default();
    for (file, text) in rewritten.modules {
        let parts: Vec<_> = file.strip_prefix(from)?.iter().map(OsStr::to_string_lossy).collect();
        add(format!("{to}/{}", parts.join("/")), &text);
    }
    Ok(())
}

fn add_sample(sources: &Sources, files: &mut Files) -> Result<()> {
    let cases = suite::own(&sources.problem.folder.join("data").join("sample")).cases;
    ensure!(!cases.is_empty(), "{} has no sample suite", sources.problem.name);
    let mut test = SAMPLE_TEST.replace("NAME", &sources.problem.name);
    let methods = [("", "[]"), ("_by_the_textbook", r#"["--method", "textbook"]"#)];
    for (case, number) in cases.iter().zip(1..) {
        files.insert(format!("tests/sample/{number}.in"), case.read_input()?);
        files.insert(format!("tests/sample/{number}.ans"), case.read_answer()?.unwrap_or_default());
        for (suffix, flags) in &methods[..1 + usize::from(sources.has_textbook)] {
            test += &format!(
                "\n#[test]\nfn solves_sample_{number}{suffix}() {{\n    check({number}, &{flags});\n}}\n"
            );
        }
    }
    files.insert("tests/sample.rs".into(), test.into());
    Ok(())
}

fn manifest(sources: &Sources, files: &Files) -> Result<String> {
    let package = &sources.package;
    let mut manifest: DocumentMut = "[package]\n\n[dependencies]\n\n\
        [profile.release]\ncodegen-units = 1\nlto = true\npanic = \"abort\"\n\n\
        # This keeps it out of any workspace whose folder it is in.\n[workspace]\n"
        .parse()?;
    let fields = [
        ("name", Some(package.name.to_string())),
        ("description", Some(sources.problem.judge.title.clone())),
        ("version", Some(package.version.to_string())),
        ("edition", Some(package.edition.to_string())),
        ("rust-version", package.rust_version.as_ref().map(ToString::to_string)),
        ("license", package.license.clone()),
    ];
    for (key, text) in fields.into_iter().filter_map(|(key, text)| Some((key, text?))) {
        manifest["package"][key] = value(text);
    }
    // Without this list, Cargo packages nothing from a folder that Git ignores, as `target` is.
    let tops: BTreeSet<_> = files.keys().filter_map(|name| name.split('/').next()).collect();
    manifest["package"]["include"] =
        value(Array::from_iter(tops.iter().map(|top| format!("/{top}"))));
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for needed in sources.dependencies() {
        if !needed.source.as_ref().is_some_and(|source| source.is_crates_io()) {
            bail!(
                "{}: the dependency `{}` is not from crates.io, so it cannot be carried",
                package.manifest_path,
                needed.name
            );
        }
        by_name.entry(needed.rename.as_ref().unwrap_or(&needed.name)).or_default().push(needed);
    }
    for (name, uses) in by_name {
        let mut entry =
            InlineTable::from_iter([("version", uses[0].req.to_string().trim_start_matches('^'))]);
        if *name != uses[0].name {
            entry.insert("package", uses[0].name.as_str().into());
        }
        if !uses.iter().any(|needed| needed.uses_default_features) {
            entry.insert("default-features", false.into());
        }
        let features: BTreeSet<_> = uses.iter().flat_map(|needed| &needed.features).collect();
        if !features.is_empty() {
            entry.insert("features", Array::from_iter(features).into());
        }
        manifest["dependencies"][name] = value(entry);
    }
    Ok(manifest.to_string())
}

fn directions(sources: &Sources) -> String {
    let textbook = "    cargo run --release -- --method textbook < tests/sample/1.in\n";
    format!(
        "\n## This crate\n\n    cargo run --release < tests/sample/1.in\n{}    cargo test\n\n\
         `src/maze_core` reads the input, and `--help` gives its format. \
         `cargo xtask`, the lab and the manual\nare in the workspace that this crate came from.\n",
        if sources.has_textbook { textbook } else { "" }
    )
}

/// The workspace's lock file, cut down by Cargo to what this crate needs.
fn lock_file(sources: &Sources, files: &Files) -> Result<Vec<u8>> {
    let (folder, whole) =
        (tempfile::TempDir::new()?, read_text(&sources.workspace.root.join("Cargo.lock"))?);
    let all = files
        .iter()
        .map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
        .chain([("Cargo.lock", whole.as_bytes())]);
    write_all(&all.map(|(name, bytes)| (folder.path().join(name), bytes)).collect::<Vec<_>>())?;
    if let Some(text) =
        complaints(cargo(folder.path()).args(["update", "--workspace", "--offline"]))?
    {
        bail!("Cargo does not take the extracted crate\n{text}");
    }
    fs::read(folder.path().join("Cargo.lock")).context("Cargo wrote no lock file")
}
