//! One run of a compiler, in a folder that holds nothing but the files that it is given.

use super::tool::Found;
use crate::source::{OWN_FOLDER, UPPER_FOLDER};
use anyhow::{bail, Context, Result};
use maze_runner::{
    process::{Ending, Invocation, Limits, Runner},
    terminal::{excerpt, megabytes},
};
use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

/// The folder in which a compiler leaves what it makes.
pub const PRODUCTS: &str = "maze-out";
/// The folder for files of ours that go with the user's.
pub const SUPPLIED: &str = "maze-include";
/// Where a compiler lists the files that it read, as for `make`.
pub const FILES_READ: &str = "maze-read.d";

const LIMITS: Limits = Limits { time: Duration::from_secs(15), memory: 2 << 30 };

/// What compilers say when the fault is the machine's, in lower case.
const MACHINE_FAULTS: [&str; 12] = [
    "no space left on device",
    "not enough space",
    "disk quota exceeded",
    "disk full",
    "file size limit exceeded",
    "file too large",
    "too many open files",
    "cannot create temporary file",
    "cannot allocate memory",
    "resource temporarily unavailable",
    "signal terminated program",
    "internal compiler error",
];

/// Paths in it are relative to its folder, so that it is the same wherever the user's file is.
#[derive(Clone, Default, Hash)]
pub struct Recipe {
    pub arguments: Vec<OsString>,
    pub files: Vec<(PathBuf, Vec<u8>)>,
    pub reach: Reach,
}

/// What a recipe's outcome depends on, other than the recipe and the compiler.
#[derive(Clone, Copy, Default, Hash, PartialEq)]
pub enum Reach {
    Nothing,
    /// The files that it lists in `FILES_READ`.
    Listed,
    /// There is no telling, so it is never cached.
    #[default]
    Unknown,
}

pub struct Reply {
    pub is_success: bool,
    /// Whether it broke a limit, as another attempt would too.
    pub was_stopped: bool,
    pub said: String,
    /// Holds what it made.
    pub folder: PathBuf,
}

/// A reply that is fresh from the compiler.
pub struct Made {
    pub reply: Reply,
    pub started: SystemTime,
    /// The files outside its folder that it depends on. `None` if it must not be cached.
    pub dependencies: Option<Vec<PathBuf>>,
}

/// The path of the executable that a recipe should make.
pub fn executable() -> String {
    format!("{PRODUCTS}/solution{EXE_SUFFIX}")
}

impl Reply {
    pub fn executable(&self) -> PathBuf {
        self.folder.join(format!("solution{EXE_SUFFIX}"))
    }
}

impl Recipe {
    pub fn add<T: Into<OsString>>(&mut self, arguments: impl IntoIterator<Item = T>) {
        self.arguments.extend(arguments.into_iter().map(Into::into));
    }

    /// Works in `folder`, which is empty. A fault of the machine's is an error.
    pub fn follow(&self, tool: &Found, folder: &Path) -> Result<Made> {
        self.write_files(folder).context("cannot write to the temporary folder")?;
        let mut command = tool.command();
        command.args(&self.arguments).current_dir(folder);
        // Its messages are read, and what it leaves when it is killed must go.
        command.env("LANGUAGE", "en").env("TMPDIR", folder).env("ONLINE_JUDGE", "true");
        let started = SystemTime::now();
        let run = Runner::new(b"")?.run(&Invocation::from(&command), LIMITS)?;
        let said = run.errors + &String::from_utf8_lossy(&run.output);
        // GCC's quotes follow the locale, which is left alone so that it can read any path.
        let said = anstream::adapter::strip_str(&said).to_string().replace(['‘', '’'], "'");
        let said = said.replace(&*folder.join("").to_string_lossy(), "");
        let (is_success, time) = (run.ending == Ending::Exited(0), LIMITS.time);
        let stop = match run.ending {
            Ending::OutOfTime => Some(format!(
                "compiling passed its time limit: {time:?} of CPU time, or {:?} of waiting",
                2 * time
            )),
            Ending::OutOfMemory => {
                Some(format!("compiling was stopped at {}", megabytes(run.usage.memory)))
            }
            ending if !is_success && is_machines_fault(&ending, &said) => bail!(
                "{} failed, and the fault is this machine's, not the program's\n{}",
                tool.name(),
                excerpt(&said, 5)
            ),
            _ => None,
        };
        // A failure that names no line of the user's, such as the linker's, may not happen again.
        let is_repeatable = stop.is_none() && (is_success || blames(&said, OWN_FOLDER));
        let dependencies = match self.reach {
            Reach::Nothing if is_repeatable => Some(Vec::new()),
            Reach::Listed if is_repeatable => files_read(folder),
            _ => None,
        };
        let (was_stopped, folder) = (stop.is_some(), folder.join(PRODUCTS));
        let reply = Reply { is_success, was_stopped, said: stop.unwrap_or(said), folder };
        Ok(Made { reply, started, dependencies })
    }

    fn write_files(&self, folder: &Path) -> std::io::Result<()> {
        for (path, bytes) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        fs::create_dir(folder.join(PRODUCTS))
    }
}

/// Whether a compiler's errors, and not just its warnings, name a file with `name` in its path.
pub fn blames(said: &str, name: &str) -> bool {
    const SIGNS: [&str; 5] = [": error: ", ") Error: ", ") Fatal: ", ":   required from", "--> "];
    said.lines().any(|line| line.contains(name) && SIGNS.iter().any(|sign| line.contains(sign)))
}

fn is_machines_fault(ending: &Ending, said: &str) -> bool {
    // The program's own lines are quoted with an indent.
    let own_words = said.lines().filter(|line| !line.starts_with(' ')).collect::<String>();
    let own_words = own_words.to_lowercase();
    matches!(ending, Ending::Crashed(_))
        || said.trim().is_empty()
        || MACHINE_FAULTS.iter().any(|sign| own_words.contains(sign))
}

/// A compiler writes no list when a file is missing, so that failure is never cached.
fn files_read(folder: &Path) -> Option<Vec<PathBuf>> {
    let rules = fs::read_to_string(folder.join(FILES_READ)).ok()?;
    if rules.contains("# env-dep:") {
        return None;
    }
    // A blank in a name has a backslash before it.
    let rules = rules.replace("\\ ", "\0");
    let names = rules.split_whitespace().filter(|word| *word != "\\" && !word.ends_with(':'));
    let is_given = |path: &Path| {
        let ours = [OWN_FOLDER, UPPER_FOLDER, SUPPLIED];
        path.iter().any(|part| ours.iter().any(|name| part == *name))
            || path.extension().is_some_and(|extension| extension == "gch")
    };
    let paths = names.map(|name| PathBuf::from(name.replace('\0', " ")));
    paths.filter(|path| !is_given(path)).map(|path| path.is_absolute().then_some(path)).collect()
}
