//! Keeps what compilers made, by the key of the recipe. Any failure here only costs a compile.
//!
//! An entry is a folder, which appears whole by a rename and is never changed. Its list of stamps
//! covers its own files and those that the compiler read, and it counts only while they all match.

use super::recipe::{Made, Reply, PRODUCTS};
use etcetera::BaseStrategy;
use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::OnceLock,
    time::{Duration, SystemTime},
};
use walkdir::WalkDir;

const MOST_BYTES: u64 = 1 << 30;
const MOST_ENTRIES: usize = 500;

// An entry's files, beside its products.
const STAMPS: &str = "stamps";
const SAID: &str = "said";
const FAILED: &str = "failed";

/// File systems round a file's time, to two seconds at worst.
const CLOCK_GRAIN: Duration = Duration::from_secs(2);
/// How long to wait before trying again to make something that could not be kept.
const PAUSE: Duration = Duration::from_secs(60 * 60);

pub struct Cache(PathBuf);

pub struct Entry {
    folder: PathBuf,
    pub dependencies: Vec<PathBuf>,
}

impl Cache {
    /// `MAZE_CACHE` names its folder, or is `off`.
    pub fn open() -> Option<Self> {
        first_use();
        let home = match env::var_os("MAZE_CACHE").filter(|chosen| !chosen.is_empty()) {
            Some(chosen) if chosen == "off" => return None,
            Some(chosen) => std::path::absolute(chosen).ok()?,
            None => etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .cache_dir()
                .join("maze-workbench"),
        };
        // Old entries are deleted, so nothing else may be in this folder.
        let folder = home.join("maze-compiled-1");
        fs::create_dir_all(&folder).ok()?;
        Some(Self(folder))
    }

    fn path(&self, key: u64) -> PathBuf {
        self.0.join(format!("{key:016x}"))
    }

    pub fn find(&self, key: u64) -> Option<Entry> {
        let (folder, mut dependencies) = (self.path(key), Vec::new());
        let list = fs::read_to_string(folder.join(STAMPS)).ok()?;
        // A list that was cut short lacks its last, empty line.
        for line in list.strip_suffix("\n\n")?.lines() {
            let (then, path) = line.split_once(' ')?;
            (stamp(&folder.join(path))? == then).then_some(())?;
            dependencies.extend(Path::new(path).is_absolute().then(|| path.into()));
        }
        let _ = set_time(&folder.join(STAMPS), SystemTime::now());
        Some(Entry { folder, dependencies })
    }

    pub fn keep(&self, key: u64, made: &Made) -> Option<()> {
        let (dependencies, reply) = (made.dependencies.as_ref()?, &made.reply);
        let mut list = String::new();
        for path in dependencies {
            list += &format!("{} {}\n", stamp(path)?, path.to_str()?);
            // One that changed just now may not be as the compiler saw it.
            let modified = path.metadata().and_then(|about| about.modified()).ok()?;
            let is_settled = modified + CLOCK_GRAIN < made.started;
            (is_settled || modified > SystemTime::now() + CLOCK_GRAIN).then_some(())?;
        }
        let draft = tempfile::tempdir_in(&self.0).ok()?;
        copy_tree(&reply.folder, &draft.path().join(PRODUCTS)).ok()?;
        fs::write(draft.path().join(SAID), &reply.said).ok()?;
        fs::write(draft.path().join(FAILED), if reply.is_success { "no" } else { "yes" }).ok()?;
        for file in files_in(draft.path()) {
            let name = file.path().strip_prefix(draft.path()).ok()?;
            list += &format!("{} {}\n", stamp(file.path())?, name.to_str()?);
        }
        fs::write(draft.path().join(STAMPS), list + "\n").ok()?;
        if self.find(key).is_none() {
            self.discard(&self.path(key));
            fs::rename(draft.path(), self.path(key)).ok()?;
        }
        self.trim();
        Some(())
    }

    /// Whether an earlier run of the workbench asked the same, so that its user has come back.
    /// After a yes the answer is no for a while, unless `forget_asking` is called.
    pub fn was_asked_before(&self, key: u64) -> bool {
        let note = self.path(key).with_extension("asked");
        match note.metadata().and_then(|about| about.modified()) {
            Ok(asked) => asked < first_use() && set_time(&note, SystemTime::now() + PAUSE).is_ok(),
            Err(_) => {
                // The file system's own clock can lag behind ours.
                let _ = File::create(&note).and_then(|file| file.set_modified(SystemTime::now()));
                false
            }
        }
    }

    pub fn forget_asking(&self, key: u64) {
        self.discard(&self.path(key).with_extension("asked"));
    }

    /// Deletes the entries that were used longest ago, until the rest are within the bounds.
    fn trim(&self) {
        let weighed = |entry: fs::DirEntry| {
            let path = entry.path();
            let used = path.join(STAMPS).metadata().or_else(|_| entry.metadata()).ok()?;
            let sizes = files_in(&path).filter_map(|file| Some(file.metadata().ok()?.len()));
            Some((used.modified().ok()?, sizes.sum::<u64>(), path))
        };
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut entries: Vec<_> = entries.filter_map(weighed).collect();
        entries.sort_unstable_by(|a, b| b.cmp(a));
        let mut total = 0;
        for (newer, (_, size, path)) in entries.iter().enumerate() {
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

impl Entry {
    pub fn products(&self) -> PathBuf {
        self.folder.join(PRODUCTS)
    }

    /// Its products are copied into `folder`, since another run may discard it at any time.
    pub fn into_reply(self, folder: &Path) -> io::Result<Reply> {
        let folder = folder.join(PRODUCTS);
        copy_tree(&self.products(), &folder)?;
        // These are read last, so that a copy which the discarding cut short is not used.
        let said = fs::read_to_string(self.folder.join(SAID))?;
        let is_success = fs::read(self.folder.join(FAILED))? == b"no";
        Ok(Reply { is_success, was_stopped: false, said, folder })
    }
}

fn first_use() -> SystemTime {
    static FIRST_USE: OnceLock<SystemTime> = OnceLock::new();
    *FIRST_USE.get_or_init(SystemTime::now)
}

/// A word that changes whenever the file does.
pub fn stamp(path: &Path) -> Option<String> {
    let about = path.metadata().ok()?;
    let modified = about.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    let stamp = format!("{},{}", about.len(), modified.as_nanos());
    // A file can be given its old time again, but not its old time of change.
    #[cfg(unix)]
    let stamp = {
        use std::os::unix::fs::MetadataExt;
        format!("{stamp},{},{}", about.ctime(), about.ctime_nsec())
    };
    Some(stamp)
}

fn set_time(file: &Path, time: SystemTime) -> io::Result<()> {
    File::options().write(true).open(file)?.set_modified(time)
}

fn files_in(folder: &Path) -> impl Iterator<Item = walkdir::DirEntry> {
    WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file())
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
