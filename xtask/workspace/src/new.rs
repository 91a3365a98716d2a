//! `new`: adds a starter problem to the workspace.

use anyhow::{anyhow, ensure, Context, Result};
use maze_compile::program::complaints;
use maze_runner::{
    files::write_all,
    suite::Finder,
    terminal::{say, shown},
};
use maze_workspace::{cargo, Workspace};
use serde::Deserialize;
use std::{
    fs,
    path::{Path, PathBuf},
};
use toml_edit::{value, DocumentMut, InlineTable};

/// Each file's path in the new crate, and its text.
macro_rules! templates {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../../template/", $path, ".tmpl")))),*] };
}

const SOLVER: &[(&str, &str)] = &templates!["Cargo.toml", "src/main.rs", "src/lib.rs"];
const SAMPLE: &[(&str, &str)] =
    &templates!["data/sample/statement.in", "data/sample/statement.ans"];
const LAB: &[(&str, &str)] =
    &templates!["README.md", "lab/Cargo.toml", "lab/src/lib.rs", "tests/solver.rs"];
/// What `tests/solver.rs` adds to the manifest.
const TEST_DEPENDENCIES: &str = r#"
[dev-dependencies]
maze-lab.workspace = true
rstest.workspace = true
{{name}}-lab = { path = "lab" }
"#;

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
    /// An input to copy with its answer, in place of the starter's sample; may be repeated
    #[arg(long, value_name = "FILE")]
    sample: Vec<PathBuf>,
    /// Also write a lab: a crate with the problem's rules, generators and oracle
    #[arg(long)]
    lab: bool,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let (root, name) = (Workspace::find()?.root, &arguments.name);
    let folder = root.join(name);
    check_name(name, &root)?;
    ensure!(folder.symlink_metadata().is_err(), "{} already exists", shown(&folder));
    let files = files(arguments)?;
    let mut changes = vec![ManifestEdit::new(root.join("Cargo.toml"), name, add_member)?];
    if arguments.lab {
        changes.push(ManifestEdit::new(root.join(LIST_OF_LABS), name, add_lab)?);
    }
    let own = files.iter().map(|(path, bytes)| (folder.join(path), &bytes[..]));
    let edited = changes.iter().map(|change| (change.path.clone(), change.new.as_bytes()));
    fs::create_dir(&folder).with_context(|| format!("cannot make {}", shown(&folder)))?;
    let added = write_all(&Vec::from_iter(own.chain(edited))).and_then(|()| {
        // This also puts the crates into Cargo.lock.
        let failure = complaints(cargo(&root).args(["tree", "--package", name]))?;
        failure.map_or(Ok(()), |text| Err(anyhow!("Cargo does not take the new crate:\n{text}")))
    });
    if let Err(error) = added {
        fs::remove_dir_all(&folder)?;
        write_all(&Vec::from_iter(changes.iter().map(|it| (it.path.clone(), it.old.as_bytes()))))?;
        return Err(error.context(format!("cannot add {name}")));
    }
    let [solver, manifest] = ["src/lib.rs", "Cargo.toml"].map(|path| shown(&folder.join(path)));
    say(format_args!("Added {name}. Write your solver in {solver}, and its limits in {manifest}."));
    say(format_args!("Then: cargo xtask test {name}"));
    Ok(true)
}

/// Each file's path in the new crate, and its bytes.
fn files(Arguments { name, sample, lab }: &Arguments) -> Result<Vec<(String, Vec<u8>)>> {
    let parts = [(SOLVER, true), (SAMPLE, sample.is_empty()), (LAB, *lab)];
    let mut files = Vec::new();
    for &(path, template) in parts.iter().filter(|part| part.1).flat_map(|part| part.0) {
        let ending = if *lab && path == "Cargo.toml" { TEST_DEPENDENCIES } else { "" };
        let text = [template, ending].concat().replace("{{name}}", name);
        files.push((path.into(), text.replace("{{library}}", &name.replace('-', "_")).into()));
    }
    let finder = Finder { is_excluded: &|_| false, reads_as_input: &|_| None };
    for (path, number) in sample.iter().zip(1..) {
        let cases = if path.is_dir() { Vec::new() } else { finder.at(path)?.cases };
        let case =
            cases.first().with_context(|| format!("{} is not an input file", shown(path)))?;
        let answer = case.read_answer().with_context(|| format!("cannot copy {}", shown(path)))?;
        let answer = answer.with_context(|| format!("{} is an invalid input", shown(path)))?;
        files.push((format!("data/sample/{number}.in"), case.read_input()?));
        files.push((format!("data/sample/{number}.ans"), answer));
    }
    Ok(files)
}

/// An edit to a manifest, which can be undone.
struct ManifestEdit {
    path: PathBuf,
    old: String,
    new: String,
}

impl ManifestEdit {
    fn new(
        path: PathBuf,
        name: &str,
        edit: fn(&mut DocumentMut, &str) -> Option<()>,
    ) -> Result<Self> {
        let cannot = || format!("cannot read {}", shown(&path));
        let old = fs::read_to_string(&path).with_context(cannot)?;
        let mut manifest: DocumentMut = old.parse().with_context(cannot)?;
        edit(&mut manifest, name)
            .with_context(|| format!("{} has no list to add to", shown(&path)))?;
        // toml_edit ends every line with LF.
        let new = match old.contains("\r\n") {
            true => manifest.to_string().replace("\r\n", "\n").replace('\n', "\r\n"),
            false => manifest.to_string(),
        };
        Ok(Self { path, old, new })
    }
}

fn check_name(name: &str, root: &Path) -> Result<()> {
    let library = name.replace('-', "_");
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
    #[derive(Deserialize)]
    struct LockFile {
        package: Vec<LockedPackage>,
    }
    #[derive(Deserialize)]
    struct LockedPackage {
        name: String,
    }
    let Ok(text) = fs::read_to_string(root.join("Cargo.lock")) else { return Ok(Vec::new()) };
    let lock: LockFile = toml_edit::de::from_str(&text).context("cannot read Cargo.lock")?;
    Ok(lock.package.into_iter().map(|package| package.name).collect())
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
