//! Keeps what compilers made, by the key of the recipe. Any failure here only costs a compile.
//!
//! An entry is a folder, which appears whole by a rename. Its list of stamps covers its own files
//! and those that the compiler read, and it counts only while they all match.

use super::{
    recipe::{files_read, FILES_READ},
    Compilation, Recipe,
};
use crate::tool::{stamp, InstalledTool};
use etcetera::BaseStrategy;
use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, SystemTime},
};
use walkdir::WalkDir;

const MOST_BYTES: u64 = 1 << 30;
const MOST_ENTRIES: usize = 500;

// An entry's files.
const PRODUCTS: &str = "products";
const STAMPS: &str = "stamps";
const MESSAGES: &str = "messages";
const SUCCESS: &str = "success";
const LAST_USED: &str = "used";
const STARTED: &str = "started";

pub struct Cache(PathBuf);

impl Cache {
    /// `MAZE_CACHE` names its folder, or is `off`.
    pub fn open() -> Option<Self> {
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        let home = match env::var_os("MAZE_CACHE").filter(|chosen| !chosen.is_empty()) {
            Some(chosen) if chosen == "off" => return None,
            Some(chosen) => std::path::absolute(chosen).ok()?,
            None => usual()?.cache_dir().join("maze-workbench"),
        };
        // Old entries are deleted, so nothing else may be in this folder.
        let folder = home.join("maze-compiled-1");
        fs::create_dir_all(&folder).ok()?;
        Some(Self(folder))
    }

    fn path(&self, key: u64) -> PathBuf {
        self.0.join(format!("{key:016x}"))
    }

    /// Its products are copied into `folder`, since another run may discard it at any time.
    pub fn find(&self, key: u64, folder: &Path) -> Option<Compilation> {
        let entry = self.path(key);
        let list = fs::read_to_string(entry.join(STAMPS)).ok()?;
        // A list that was cut short lacks its last, empty line.
        for line in list.strip_suffix("\n\n")?.lines() {
            let (then, path) = line.split_once('\t')?;
            (stamp(&entry.join(path))? == then).then_some(())?;
        }
        let _ = fs::write(entry.join(LAST_USED), "x");
        copy_tree(&entry.join(PRODUCTS), folder).ok()?;
        // These are read last, so that a copy which a discard cut short is not used.
        Some(Compilation {
            is_success: fs::read(entry.join(SUCCESS)).ok()? == b"true",
            was_stopped: false,
            messages: fs::read_to_string(entry.join(MESSAGES)).ok()?,
            products: folder.into(),
            started: SystemTime::now(),
            dependencies: None,
        })
    }

    pub fn keep(&self, key: u64, made: &Compilation) -> Option<()> {
        let mut list = String::new();
        for path in made.dependencies.as_ref()? {
            list += &format!("{}\t{}\n", stamp(path)?, path.to_str()?);
            is_unchanged_since(path, made.started).then_some(())?;
        }
        let draft = tempfile::tempdir_in(&self.0).ok()?;
        copy_tree(&made.products, &draft.path().join(PRODUCTS)).ok()?;
        fs::write(draft.path().join(MESSAGES), &made.messages).ok()?;
        fs::write(draft.path().join(SUCCESS), made.is_success.to_string()).ok()?;
        let all = WalkDir::new(draft.path()).into_iter().flatten();
        for file in all.filter(|entry| entry.file_type().is_file()) {
            let name = file.path().strip_prefix(draft.path()).ok()?;
            list += &format!("{}\t{}\n", stamp(file.path())?, name.to_str()?);
        }
        fs::write(draft.path().join(STAMPS), list + "\n").ok()?;
        self.discard(&self.path(key));
        fs::rename(draft.path(), self.path(key)).ok()?;
        self.trim();
        Some(())
    }

    /// The second time that it is asked, starts `recipe` at low priority and does not wait for it.
    /// It takes too long to wait for, and too much room to make for a user who does not come back.
    pub fn prepare(&self, key: u64, recipe: &Recipe, tool: &InstalledTool) -> io::Result<()> {
        const RETRY_AFTER: Duration = Duration::from_secs(60 * 60);
        let entry = self.path(key);
        let age = modified(&entry.join(STARTED)).and_then(|started| started.elapsed().ok());
        if fs::create_dir(&entry).is_ok() || age.is_some_and(|age| age < RETRY_AFTER) {
            return Ok(());
        }
        age.map(|_| fs::remove_file(entry.join(STARTED))).transpose()?;
        // Of two runs that get here at once, only one creates the file.
        fs::File::create_new(entry.join(STARTED))?;
        let _ = fs::remove_file(entry.join(FILES_READ));
        let compiler = recipe.set_up(tool, &entry)?;
        let nice = which::which("nice").ok().filter(|_| cfg!(unix));
        let mut command = Command::new(nice.as_deref().unwrap_or(compiler.get_program().as_ref()));
        command.args(nice.map(|_| compiler.get_program())).args(compiler.get_args());
        command.current_dir(&entry).stdin(Stdio::null()).stdout(Stdio::null());
        command.stderr(Stdio::null()).spawn().map(drop)
    }

    /// The folder in which `prepare` has finished, and the files that its result depends on.
    pub fn prepared(&self, key: u64) -> Option<(PathBuf, Vec<PathBuf>)> {
        let entry = self.path(key);
        let (started, dependencies) = (modified(&entry.join(STARTED))?, files_read(&entry)?);
        dependencies.iter().all(|path| is_unchanged_since(path, started)).then_some(())?;
        let _ = fs::write(entry.join(LAST_USED), "x");
        Some((entry, dependencies))
    }

    /// Deletes the entries that were used longest ago, until the rest are within the bounds.
    fn trim(&self) {
        let weighed = |entry: fs::DirEntry| {
            let files = WalkDir::new(entry.path()).into_iter().flatten();
            let size: u64 = files.filter_map(|file| Some(file.metadata().ok()?.len())).sum();
            let used = modified(&entry.path().join(LAST_USED)).or(modified(&entry.path()));
            (used, size, entry.path())
        };
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut entries: Vec<_> = entries.map(weighed).collect();
        entries.sort_unstable();
        let mut total = 0;
        for (newer, (_, size, path)) in entries.iter().rev().enumerate() {
            total += size;
            if total > MOST_BYTES || newer >= MOST_ENTRIES {
                self.discard(path);
            }
        }
    }

    /// It is moved away first, so that another run sees all of it or nothing.
    fn discard(&self, path: &Path) {
        if let Ok(bin) = tempfile::tempdir_in(&self.0) {
            let _ = fs::rename(path, bin.path().join("discarded"));
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// A time in the future comes from a wrong clock, and not from an edit.
fn is_unchanged_since(path: &Path, time: SystemTime) -> bool {
    /// File systems round a file's time, to two seconds at worst.
    const ROUNDING: Duration = Duration::from_secs(2);
    modified(path).is_some_and(|it| it + ROUNDING < time || it > SystemTime::now() + ROUNDING)
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        match entry.file_type().is_dir() {
            true => fs::create_dir_all(copy)?,
            false => _ = fs::copy(entry.path(), copy)?,
        }
    }
    Ok(())
}
