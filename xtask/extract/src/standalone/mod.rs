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
    fs,
    path::Path,
};
use toml_edit::{value, Array, DocumentMut, InlineTable};

pub fn standalone_crate(sources: &Sources) -> Result<Files> {
    let Sources { main, library, core, package, .. } = sources;
    let (mut files, version) = (Files::new(), package.version.to_string());
    let environment = [
        ("CARGO_PKG_NAME", package.name.as_str()),
        ("CARGO_PKG_VERSION", &version),
        ("CARGO_CRATE_NAME", &library.name),
    ];
    let mut add =
        |source: &Crate, paths: &[(&str, &str)], root: &str, ending: &str| -> Result<()> {
            let rewriter = Rewriter {
                features: &source.features,
                paths,
                missing: &[],
                environment: &environment,
                inlines_modules: false,
            };
            let rewritten = rewriter.crate_root(&source.root)?;
            files.insert(root.into(), format!("{}\n{ending}", rewritten.text.trim_end()).into());
            let (from, to) = (
                source.root.parent().unwrap_or(&source.folder),
                root.rsplit_once('/').unwrap_or_default().0,
            );
            for (file, text) in rewritten.modules {
                files.insert(
                    format!("{to}/{}", with_slashes(file.strip_prefix(from)?)),
                    format!("{}\n", text.trim_end()).into(),
                );
            }
            Ok(())
        };
    add(main, &[("maze_core", &format!("{}::maze_core", library.name))], "src/main.rs", "")?;
    add(
        library,
        &[("maze_core", "crate::maze_core")],
        "src/lib.rs",
        "\nextern crate alloc;\n\npub mod maze_core;\n",
    )?;
    add(core, &[("crate", "crate::maze_core")], "src/maze_core/mod.rs", "")?;
    add_sample(sources, &mut files)?;
    files.insert("LICENSE".into(), sources.licence()?.into());
    let readme = page::page(sources, &mut files)? + &directions(sources);
    files.insert("README.md".into(), readme.into());
    files.insert("Cargo.toml".into(), manifest(sources, &files)?.into());
    files.insert("Cargo.lock".into(), lock_file(sources, &files)?);
    Ok(files)
}

fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn add_sample(sources: &Sources, files: &mut Files) -> Result<()> {
    let cases = suite::own(&sources.problem.folder.join("data").join("sample")).cases;
    ensure!(!cases.is_empty(), "{} has no sample suite", sources.problem.name);
    let mut test = String::from("//! The statement's example.\n");
    let methods = [("run", ""), ("run_textbook", "_by_the_textbook")];
    for (case, number) in cases.iter().zip(1..) {
        files.insert(format!("tests/sample/{number}.in"), case.read_input()?);
        files.insert(format!("tests/sample/{number}.ans"), case.read_answer()?.unwrap_or_default());
        for (run, suffix) in &methods[..1 + usize::from(sources.has_textbook)] {
            test += &format!(
                "
#[test]
fn solves_sample_{number}{suffix}() {{
    let mut output = Vec::new();
    {}::{run}(&mut &include_bytes!(\"sample/{number}.in\")[..], &mut output).unwrap();
    assert_eq!(output, include_bytes!(\"sample/{number}.ans\"));
}}
",
                sources.library.name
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
