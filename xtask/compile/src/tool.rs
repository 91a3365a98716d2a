//! Finds and runs the compilers on this machine.

use anyhow::{Context, Result};
use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::SystemTime,
};

/// Variables that change which parts or libraries a compiler uses.
const SETTINGS: [&str; 6] = [
    "GCC_EXEC_PREFIX",
    "COMPILER_PATH",
    "LIBRARY_PATH",
    "SDKROOT",
    "JDK_JAVAC_OPTIONS",
    "JAVA_HOME",
];

/// A compiler or an interpreter, and the names to look for.
#[derive(Clone, Copy, PartialEq)]
pub struct Tool {
    what: &'static str,
    /// The environment variable that overrides the names. It may add options.
    variable: &'static str,
    /// With a blank between each two.
    names: &'static str,
    /// The options that make it describe itself, which shows that it works.
    probe: &'static str,
}

impl Tool {
    pub(crate) const fn new(
        what: &'static str,
        variable: &'static str,
        names: &'static str,
        probe: &'static str,
    ) -> Self {
        Self { what, variable, names, probe }
    }

    pub fn command(&self) -> Result<Command> {
        let found = self.find(Path::new("."))?;
        let mut command = found.command();
        command.args(found.options);
        Ok(command)
    }

    /// It is asked in `folder`, by which launchers such as rustup's choose a version.
    pub(crate) fn find(&self, folder: &Path) -> Result<InstalledTool> {
        let chosen = env::var(self.variable).unwrap_or_default();
        // A path may have blanks in it and no quotes.
        let mut start = if Path::new(&chosen).is_file() {
            vec![chosen]
        } else {
            variable_words(self.variable)?
        };
        let first_option = start.iter().skip(1).position(|word| word.starts_with('-'));
        let options = start.split_off(first_option.map_or(start.len(), |at| at + 1));
        let starts = match start.is_empty() {
            true => self.names.split(' ').map(|name| vec![name.to_string()]).collect(),
            false => vec![start],
        };
        let names = starts.iter().map(|start| start.join(" ")).collect::<Vec<_>>().join(" or ");
        let found = starts.iter().find_map(|start| self.ask(start, &options, folder));
        found.with_context(|| format!("{} is needed, but {names} could not be run", self.what))
    }

    fn ask(&self, start: &[String], options: &[String], folder: &Path) -> Option<InstalledTool> {
        let located = |word: &String| std::path::absolute(which::which(word).ok()?).ok();
        let start: Vec<_> = start.iter().map(|word| located(word).unwrap_or(word.into())).collect();
        let mut probe = Command::new(&start[0]);
        probe.args(&start[1..]).args(self.probe.split(' ')).current_dir(folder);
        let reply = probe.stdin(Stdio::null()).output().ok().filter(|it| it.status.success())?;
        let description = String::from_utf8_lossy(&[reply.stdout, reply.stderr].concat()).into();
        let stamps: Vec<_> = start.iter().map(|path| stamp(path)).collect();
        let identity =
            format!("{start:?} {stamps:?} {:?} {description}", SETTINGS.map(env::var_os));
        Some(InstalledTool { start, options: options.into(), description, identity })
    }
}

/// A tool that works.
pub(crate) struct InstalledTool {
    /// Its path, after that of any launcher such as `ccache`.
    start: Vec<PathBuf>,
    /// The user's options, which go after ours and so win.
    pub options: Vec<String>,
    /// Its version or, for C and C++, the macros that it defines.
    pub description: String,
    /// Changes whenever the tool does.
    pub identity: String,
}

impl InstalledTool {
    /// Without the options.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.start[0]);
        command.args(&self.start[1..]);
        command
    }

    pub fn name(&self) -> String {
        let name = self.start.last().and_then(|path| path.file_name());
        name.unwrap_or_default().to_string_lossy().into()
    }
}

/// A word that changes whenever the file does.
pub(crate) fn stamp(path: &Path) -> Option<String> {
    let about = path.metadata().ok()?;
    let modified = about.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    // A program can restore a file's modification time, but not its ctime.
    #[cfg(unix)]
    let modified = {
        use std::os::unix::fs::MetadataExt;
        (modified, about.ctime(), about.ctime_nsec())
    };
    Some(format!("{}, {modified:?}", about.len()))
}

/// Splits a command line as a shell would.
pub fn words(line: &str) -> Result<Vec<String>> {
    // On Windows a backslash is part of a path, not an escape.
    let escaped = if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() };
    shlex::split(&escaped).with_context(|| format!("cannot split {line:?} into words"))
}

pub(crate) fn variable_words(name: &str) -> Result<Vec<String>> {
    words(&env::var(name).unwrap_or_default())
        .with_context(|| format!("{name} has an unclosed quote"))
}

/// Runs a compiler on code of ours, with no limit, and returns what it said if it failed.
pub fn complaints(compiler: &mut Command) -> Result<Option<String>> {
    let reply = compiler
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("cannot run {:?}", compiler.get_program()))?;
    let said =
        || String::from_utf8_lossy(&[reply.stderr.as_slice(), &reply.stdout].concat()).into();
    Ok((!reply.status.success()).then(said))
}
