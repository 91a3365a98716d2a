//! `new`: adds a starter problem, with its lab, to the workspace.

use anyhow::{anyhow, ensure, Context, Result};
use maze_judge::{
    program::complaints,
    terminal::{say, shown},
};
use std::{
    fs,
    path::{Path, PathBuf},
};
use xtask::workspace::{cargo, Workspace};

/// Each file's path in the new crate, and its text.
macro_rules! templates {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../template/", $path, ".tmpl")))),*] };
}

const SOLVER: &[(&str, &str)] = &templates![
    "Cargo.toml",
    "README.md",
    "src/main.rs",
    "src/lib.rs",
    "src/legend.rs",
    "src/parse.rs",
    "src/solve.rs",
    "data/sample/statement.in",
    "data/sample/statement.ans",
    "data/invalid/short-row.in"
];
const LAB: &[(&str, &str)] = &templates!["lab/Cargo.toml", "lab/src/lib.rs", "tests/solver.rs"];

const LIST_OF_LABS: &str = "xtask/labs/Cargo.toml";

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
    let root = Workspace::find()?.root;
    let (folder, library) = (root.join(name), name.replace('-', "_"));
    check_name(name, &library, &root)?;
    ensure!(folder.symlink_metadata().is_err(), "{} already exists", shown(&folder));
    // A workspace of solvers alone has no list, and its new problem gets no lab.
    let has_labs = root.join(LIST_OF_LABS).exists();
    let mut changes = vec![Change::of(root.join("Cargo.toml"), name, with_member)?];
    if has_labs {
        changes.push(Change::of(root.join(LIST_OF_LABS), name, with_lab)?);
    }
    fs::create_dir(&folder).with_context(|| format!("cannot make {}", shown(&folder)))?;
    let added = write_files(&folder, name, &library, has_labs).and_then(|()| {
        changes.iter().try_for_each(|change| change.write(&change.new))?;
        // This also puts the crates into Cargo.lock.
        let failure = complaints(cargo(&root).args(["tree", "--package", name]))?;
        failure.map_or(Ok(()), |text| Err(anyhow!("Cargo does not take the new crate:\n{text}")))
    });
    if added.is_err() {
        fs::remove_dir_all(&folder)?;
        changes.iter().try_for_each(|change| change.write(&change.old))?;
    }
    added?;
    say(format_args!("Added {}. Its README.md says what to fill in.", shown(&folder)));
    say(format_args!("Try it: cargo xtask test {name}"));
    Ok(true)
}

/// An edit to a manifest, which can be undone.
struct Change {
    path: PathBuf,
    old: String,
    new: String,
}

impl Change {
    fn of(path: PathBuf, name: &str, edit: fn(&str, &str) -> Option<String>) -> Result<Self> {
        let old =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", shown(&path)))?;
        let new =
            edit(&old, name).with_context(|| format!("{} has no list to add to", shown(&path)))?;
        Ok(Self { path, old, new })
    }

    fn write(&self, text: &str) -> Result<()> {
        fs::write(&self.path, text).with_context(|| format!("cannot write {}", shown(&self.path)))
    }
}

fn check_name(name: &str, library: &str, root: &Path) -> Result<()> {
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
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default().replace('-', "_");
    for suffix in ["", "-lab"] {
        let entry = format!("name = \"{library}{}\"", suffix.replace('-', "_"));
        ensure!(!lock.contains(&entry), "the name {name}{suffix} is taken by a package");
    }
    Ok(())
}

/// Puts the member before the tooling, or else first, spaced as its neighbour is.
fn with_member(manifest: &str, name: &str) -> Option<String> {
    let key = manifest.find("\nmembers")?;
    let start = key + manifest[key..].find('[')? + 1;
    let members = &manifest[start..start + manifest[start..].find(']')?];
    let (before, after) = manifest.split_at(start + members.find("\"xtask").or(members.find('"'))?);
    let gap = &before[before.trim_end().len()..];
    Some(format!("{before}\"{name}\",{}{after}", if gap.is_empty() { " " } else { gap }))
}

/// Adds a line after the last lab's.
fn with_lab(list: &str, name: &str) -> Option<String> {
    let last = list.rfind("-lab")?;
    let (before, after) =
        list.split_at(last + list[last..].find(['\r', '\n']).unwrap_or(list.len() - last));
    Some(format!("{before}\n{name}-lab = {{ path = \"../../{name}/lab\" }}{after}"))
}

fn write_files(folder: &Path, name: &str, library: &str, has_labs: bool) -> Result<()> {
    for &(path, mut template) in SOLVER.iter().chain(LAB.iter().filter(|_| has_labs)) {
        if !has_labs {
            template = template.split("\n[dev-dependencies]").next().unwrap_or(template);
        }
        let path = folder.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, template.replace("{{name}}", name).replace("{{library}}", library))?;
    }
    Ok(())
}
