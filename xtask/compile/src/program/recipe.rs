//! One run of a compiler.

use crate::{source::WORK, tool::InstalledTool};
use anyhow::{bail, Context, Result};
use maze_runner::{
    process::{Ending, Invocation, Limits, Runner},
    terminal::{excerpt, megabytes},
};
use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    fs, io,
    path::{self, Path, PathBuf},
    process::Command,
    time::{Duration, SystemTime},
};

/// The folder in which a compiler leaves what it makes.
pub const PRODUCTS: &str = "maze-work/products";
/// Where a compiler lists the files that it read, as for `make`. With no list, nothing is cached.
pub const FILES_READ: &str = "maze-work/read.d";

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

/// Its own paths start with `WORK`, so that it is the same in every temporary folder.
#[derive(Clone, Hash)]
pub struct Recipe {
    pub arguments: Vec<OsString>,
    pub files: Vec<(String, Vec<u8>)>,
    /// With none, the compiler runs where it sees only `files`.
    pub runs_in: Option<PathBuf>,
    pub is_cacheable: bool,
}

pub struct Compilation {
    pub is_success: bool,
    /// Whether it broke a limit, as another attempt would too.
    pub was_stopped: bool,
    pub messages: String,
    pub products: PathBuf,
    pub started: SystemTime,
    /// The files outside the recipe that it depends on. `None` if it must not be cached.
    pub dependencies: Option<Vec<PathBuf>>,
}

/// The path of the executable that a recipe should make.
pub fn executable() -> String {
    format!("{PRODUCTS}/solution{EXE_SUFFIX}")
}

impl Compilation {
    pub fn executable(&self) -> PathBuf {
        self.products.join(format!("solution{EXE_SUFFIX}"))
    }

    /// Whether trying another dialect is of no use.
    pub fn is_final(&self) -> bool {
        self.is_success || self.was_stopped
    }
}

impl Recipe {
    pub fn add<T: Into<OsString>>(&mut self, arguments: impl IntoIterator<Item = T>) {
        self.arguments.extend(arguments.into_iter().map(Into::into));
    }

    /// Writes its files in `folder`, and returns the command that compiles them.
    pub fn set_up(&self, tool: &InstalledTool, folder: &Path) -> io::Result<Command> {
        fs::create_dir_all(folder.join(PRODUCTS))?;
        for (path, bytes) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        let work = folder.join(WORK);
        let placed = |argument: &OsString| match (&self.runs_in, argument.to_str()) {
            (Some(_), Some(text)) => text.replace(WORK, &work.to_string_lossy()).into(),
            _ => argument.clone(),
        };
        let mut command = tool.command();
        command.args(self.arguments.iter().map(placed));
        command.current_dir(self.runs_in.as_deref().unwrap_or(folder));
        // Its messages are parsed, and what it leaves when it is killed must be deleted.
        command.env("LANGUAGE", "en").env("TMPDIR", folder).env("ONLINE_JUDGE", "true");
        // GCC would record this spelling of the folder, which may go through a link.
        command.env_remove("PWD");
        Ok(command)
    }

    /// Works in `folder`, which is empty. A fault of the machine's is an error.
    pub fn run(&self, tool: &InstalledTool, folder: &Path, time: Duration) -> Result<Compilation> {
        let command = self.set_up(tool, folder).context("cannot write to the temporary folder")?;
        let started = SystemTime::now();
        let limits = Limits { time, memory: 2 << 30 };
        let run = Runner::new(b"")?.run(&Invocation::from(&command), limits)?;
        let messages = run.errors + &String::from_utf8_lossy(&run.output);
        // GCC's quotes follow the locale, which is left alone so that it can read any path.
        let messages = anstream::adapter::strip_str(&messages).to_string().replace(['‘', '’'], "'");
        let messages = messages.replace(&*folder.join("").to_string_lossy(), "");
        let is_success = run.ending == Ending::Exited(0);
        let stop = match run.ending {
            Ending::OutOfTime => Some(format!(
                "compiling passed its time limit: {time:?} of CPU time, or {:?} of waiting",
                2 * time
            )),
            Ending::OutOfMemory => {
                Some(format!("compiling was stopped at {}", megabytes(run.usage.memory)))
            }
            ending if !is_success && is_machine_fault(&ending, &messages) => bail!(
                "{} failed, and the fault is this machine's, not the program's\n{}",
                tool.name(),
                excerpt(&messages, 5)
            ),
            _ => None,
        };
        // A failure that names no line of the source, such as the linker's, may not happen again.
        let is_repeatable = stop.is_none() && (is_success || has_error_in(&messages, WORK));
        Ok(Compilation {
            is_success,
            was_stopped: stop.is_some(),
            messages: stop.unwrap_or(messages),
            products: folder.join(PRODUCTS),
            started,
            dependencies: files_read(folder).filter(|_| is_repeatable),
        })
    }
}

/// Whether a compiler's errors, and not just its warnings, name a file with `name` in its path.
pub fn has_error_in(messages: &str, name: &str) -> bool {
    const SIGNS: [&str; 5] = [": error: ", ") Error: ", ") Fatal: ", ":   required from", "--> "];
    messages.lines().any(|line| line.contains(name) && SIGNS.iter().any(|it| line.contains(it)))
}

fn is_machine_fault(ending: &Ending, messages: &str) -> bool {
    // The program's own lines are quoted with an indent.
    let own_words = messages.lines().filter(|line| !line.starts_with(' ')).collect::<String>();
    let own_words = own_words.to_lowercase();
    matches!(ending, Ending::Crashed(_))
        || messages.trim().is_empty()
        || MACHINE_FAULTS.iter().any(|sign| own_words.contains(sign))
}

/// A compiler writes no list when a file is missing, so that failure is never cached.
pub fn files_read(folder: &Path) -> Option<Vec<PathBuf>> {
    let rules = fs::read_to_string(folder.join(FILES_READ)).ok()?;
    if rules.contains("# env-dep:") {
        return None;
    }
    // A blank in a name has a backslash before it.
    let rules = rules.replace("\\ ", "\0");
    let names = rules.split_whitespace().filter(|word| *word != "\\" && !word.ends_with(':'));
    let outside = names.filter(|name| !name.contains(WORK));
    outside.map(|name| path::absolute(name.replace('\0', " ")).ok()).collect()
}
