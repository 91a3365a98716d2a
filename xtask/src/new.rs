//! `new`: adds a problem crate of the usual shape to the workspace.

use anyhow::{anyhow, ensure, Context, Result};
use maze_judge::{
    program::complaints,
    terminal::{say, shown},
};
use std::{fs, path::Path};
use toml_edit::{DocumentMut, Item};
use xtask::workspace::{cargo, Workspace};

/// Each file's path in the new crate, and its text.
macro_rules! templates {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../template/", $path, ".tmpl")))),*] };
}

const FILES: [(&str, &str); 10] = templates![
    "Cargo.toml",
    "README.md",
    "src/main.rs",
    "src/lib.rs",
    "src/parse.rs",
    "src/solve.rs",
    "data/sample/statement.in",
    "data/sample/statement.ans",
    "data/invalid/short-row.in",
    "tests/solver.rs"
];

/// Rust's own crates, Cargo's own folders, and Windows's devices.
const RESERVED: &str = "alloc std test proc_macro maze_core gen target build deps examples incremental aux con nul prn";

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else
    enum extern false final fn for if impl in let loop macro match mod move mut override priv pub ref
    return self static struct super trait true try type typeof unsafe unsized use virtual where while
    yield";

#[derive(clap::Args)]
pub struct Arguments {
    /// The crate's name, such as uva10047
    name: String,
}

pub fn run(Arguments { name }: &Arguments) -> Result<bool> {
    let workspace = Workspace::find()?;
    let (folder, library) = (workspace.root.join(name), name.replace('-', "_"));
    check_name(name, &library, &workspace)?;
    ensure!(folder.symlink_metadata().is_err(), "{} already exists", shown(&folder));
    let manifest = workspace.root.join("Cargo.toml");
    let old_manifest = fs::read_to_string(&manifest)?;
    let new_manifest = with_member(&old_manifest, name)?;
    fs::create_dir(&folder).with_context(|| format!("cannot make {}", shown(&folder)))?;
    let added = write_files(&folder, name, &library).and_then(|()| {
        fs::write(&manifest, new_manifest)?;
        // This also puts the crate into Cargo.lock.
        let failure = complaints(cargo(&workspace.root).args(["tree", "--package", name]))?;
        failure.map_or(Ok(()), |text| Err(anyhow!("Cargo does not take the new crate:\n{text}")))
    });
    if added.is_err() {
        fs::remove_dir_all(&folder)?;
        fs::write(&manifest, old_manifest)?;
    }
    added?;
    say(format_args!("Added {}. Its README.md says what to fill in.", shown(&folder)));
    say(format_args!("Try it: cargo xtask test {name}"));
    Ok(true)
}

fn check_name(name: &str, library: &str, workspace: &Workspace) -> Result<()> {
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
    let well_formed =
        name.starts_with(|first: char| first.is_ascii_lowercase()) && library.bytes().all(allowed);
    ensure!(
        well_formed && name.len() <= 64,
        "{name:?} is not a good name: use up to 64 of a-z, 0-9, - and _, starting with a letter"
    );
    let is_device = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    let is_keyword = KEYWORDS.split_whitespace().any(|word| word == library);
    ensure!(
        !is_device && !is_keyword && !RESERVED.split(' ').any(|word| word == library),
        "the name {name} is reserved"
    );
    let lock: DocumentMut =
        fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default().parse()?;
    let locked = lock.get("package").and_then(Item::as_array_of_tables).into_iter().flatten();
    let members = workspace.member_names.iter().map(String::as_str);
    let mut taken = locked.filter_map(|package| package.get("name")?.as_str()).chain(members);
    ensure!(
        !taken.any(|other| other.replace('-', "_") == library),
        "the name {name} is taken by a package"
    );
    Ok(())
}

fn with_member(manifest: &str, name: &str) -> Result<String> {
    let mut manifest: DocumentMut = manifest.parse()?;
    let members =
        manifest["workspace"]["members"].as_array_mut().context("Cargo.toml lists no members")?;
    let layout = members.iter().last().map(|last| last.decor().clone()).unwrap_or_default();
    let mut member = toml_edit::Value::from(name);
    *member.decor_mut() = layout;
    members.push_formatted(member);
    Ok(manifest.to_string())
}

fn write_files(folder: &Path, name: &str, library: &str) -> Result<()> {
    for (path, template) in FILES {
        let path = folder.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, template.replace("{{name}}", name).replace("{{library}}", library))?;
    }
    Ok(())
}
