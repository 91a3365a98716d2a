//! `new`: adds a starter problem, with its lab, to the workspace.

use anyhow::{anyhow, ensure, Context, Result};
use maze_compile::program::complaints;
use maze_runner::terminal::{say, shown};
use maze_workspace::{cargo, Workspace};
use std::{
    fs,
    path::{Path, PathBuf},
};
use toml_edit::{value, DocumentMut, InlineTable, Item};

/// Each file's path in the new crate, and its text.
macro_rules! templates {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../../template/", $path, ".tmpl")))),*] };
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
    let mut changes = vec![Change::of(root.join("Cargo.toml"), name, add_member)?];
    if has_labs {
        changes.push(Change::of(root.join(LIST_OF_LABS), name, add_lab)?);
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
    fn of(
        path: PathBuf,
        name: &str,
        edit: fn(&mut DocumentMut, &str) -> Option<()>,
    ) -> Result<Self> {
        let (old, mut manifest) = read_toml(&path)?;
        edit(&mut manifest, name)
            .with_context(|| format!("{} has no list to add to", shown(&path)))?;
        // toml_edit ends every line with LF.
        let new = match old.contains("\r\n") {
            true => manifest.to_string().replace("\r\n", "\n").replace('\n', "\r\n"),
            false => manifest.to_string(),
        };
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
    let locked = locked_packages(root)?;
    for wanted in [name.to_owned(), format!("{name}-lab")] {
        let is_taken = locked.iter().any(|it| it.replace('-', "_") == wanted.replace('-', "_"));
        ensure!(!is_taken, "the name {wanted} is taken by a package");
    }
    Ok(())
}

fn locked_packages(root: &Path) -> Result<Vec<String>> {
    let path = root.join("Cargo.lock");
    let lock = if path.exists() { read_toml(&path)?.1 } else { DocumentMut::new() };
    let packages = lock.get("package").and_then(Item::as_array_of_tables).into_iter().flatten();
    Ok(packages.filter_map(|package| Some(package.get("name")?.as_str()?.to_owned())).collect())
}

/// The file's text, and what it says.
fn read_toml(path: &Path) -> Result<(String, DocumentMut)> {
    let cannot = || format!("cannot read {}", shown(path));
    let text = fs::read_to_string(path).with_context(cannot)?;
    let document = text.parse().with_context(cannot)?;
    Ok((text, document))
}

/// Puts the member before the tooling, or else first.
fn add_member(manifest: &mut DocumentMut, name: &str) -> Option<()> {
    let members = manifest.get_mut("workspace")?.get_mut("members")?.as_array_mut()?;
    let at = members.iter().position(|member| member.as_str() == Some("xtask")).unwrap_or(0);
    // It takes its neighbour's place, with any comment before that, and passes on the indentation.
    let neighbour = members.get_mut(at)?.decor_mut();
    let before = neighbour.prefix().and_then(|text| text.as_str()).unwrap_or_default().to_owned();
    neighbour.set_prefix(before.rfind('\n').map_or(" ", |line| &before[line..]));
    members.insert_formatted(at, toml_edit::Value::from(name).decorated(before, ""));
    Some(())
}

fn add_lab(list: &mut DocumentMut, name: &str) -> Option<()> {
    let lab = InlineTable::from_iter([("path", format!("../../{name}/lab"))]);
    list.get_mut("dependencies")?.as_table_like_mut()?.insert(&format!("{name}-lab"), value(lab));
    Some(())
}

fn write_files(folder: &Path, name: &str, library: &str, has_labs: bool) -> Result<()> {
    for &(path, template) in SOLVER.iter().chain(LAB.iter().filter(|_| has_labs)) {
        let mut text = template.replace("{{name}}", name).replace("{{library}}", library);
        if path == "Cargo.toml" && !has_labs {
            let mut manifest: DocumentMut = text.parse()?;
            manifest.remove("dev-dependencies");
            text = manifest.to_string();
        }
        let path = folder.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)?;
    }
    Ok(())
}
