//! Finds and runs the compilers on this machine.

use crate::{
    process::{Ending, Invocation, Limits, Runner},
    terminal::megabytes,
};
use anyhow::{Context, Result};
use std::{
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

/// A compiler or an interpreter, with the names that it goes by.
pub struct Tool {
    what: &'static str,
    /// The environment variable that overrides the names. It may add options.
    variable: &'static str,
    names: &'static [&'static str],
    /// The option that asks for its version, which shows that it works.
    probe: &'static str,
}

impl Tool {
    pub const C: Self = Self::new("a C compiler", "CC", &["gcc", "clang", "cc"], "--version");
    pub const RUST: Self = Self::new("the Rust compiler", "RUSTC", &["rustc"], "--version");
    pub(super) const CPP: Self =
        Self::new("a C++ compiler", "CXX", &["g++", "clang++", "c++"], "--version");
    pub(super) const JAVAC: Self = Self::new("the Java compiler", "JAVAC", &["javac"], "-version");
    pub(super) const JAVA: Self = Self::new("Java", "JAVA", &["java"], "-version");
    pub(super) const PASCAL: Self = Self::new("Free Pascal", "FPC", &["fpc"], "-iV");
    pub(super) const PYTHON: Self =
        Self::new("Python 3", "PYTHON", &["python3", "python", "py"], "--version");

    const fn new(
        what: &'static str,
        variable: &'static str,
        names: &'static [&'static str],
        probe: &'static str,
    ) -> Self {
        Self { what, variable, names, probe }
    }

    pub fn command(&self) -> Result<Command> {
        let found = self.find()?;
        let mut command = found.command();
        command.args(found.options);
        Ok(command)
    }

    pub(super) fn find(&self) -> Result<Found> {
        let chosen = std::env::var(self.variable).unwrap_or_default();
        // A path may have blanks in it and no quotes.
        let mut start = if Path::new(&chosen).is_file() {
            vec![chosen]
        } else {
            variable_words(self.variable)?
        };
        let first_option = start.iter().skip(1).position(|word| word.starts_with('-'));
        let options = start.split_off(first_option.map_or(start.len(), |at| at + 1));
        let starts = match start.is_empty() {
            true => self.names.iter().map(|name| vec![name.to_string()]).collect(),
            false => vec![start],
        };
        let names = starts.iter().map(|start| start.join(" ")).collect::<Vec<_>>().join(" or ");
        let mut candidates =
            starts.into_iter().map(|start| Found { start, options: options.clone() });
        let answers =
            |found: &Found| matches!(complaints(found.command().arg(self.probe)), Ok(None));
        candidates
            .find(answers)
            .with_context(|| format!("{} is needed, but {names} could not be run", self.what))
    }
}

/// A tool that works.
pub(super) struct Found {
    /// Its name, after that of any launcher such as `ccache`.
    start: Vec<String>,
    /// The user's options, which go after ours and so win.
    pub options: Vec<String>,
}

impl Found {
    /// Without the options.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.start[0]);
        command.args(&self.start[1..]);
        command
    }
}

/// Splits a command line as a shell would.
pub fn words(line: &str) -> Result<Vec<String>> {
    // On Windows a backslash is part of a path, not an escape.
    let escaped = if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() };
    shlex::split(&escaped).with_context(|| format!("cannot split {line:?} into words"))
}

pub(super) fn variable_words(name: &str) -> Result<Vec<String>> {
    words(&std::env::var(name).unwrap_or_default())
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

/// What came of one run of a compiler.
pub(super) struct Reply {
    pub is_success: bool,
    /// Whether it broke a limit, as another attempt would too.
    pub was_stopped: bool,
    pub said: String,
    pub output: Vec<u8>,
}

/// Runs a compiler on a user's code, within limits.
pub(super) fn attempt(compiler: &Invocation) -> Result<Reply> {
    const LIMITS: Limits = Limits { time: Duration::from_secs(15), memory: 1 << 30 };
    let (runner, mut compiler) =
        (Runner::new(b"")?, Invocation { stays_here: true, ..compiler.clone() });
    // Its messages are read, and what it leaves when it is killed must go.
    let scratch = runner.input_file().with_file_name("");
    compiler
        .environment
        .extend([("LANGUAGE".into(), "en".into()), ("TMPDIR".into(), scratch.into())]);
    let run = runner.run(&compiler, LIMITS)?;
    let stop = match run.ending {
        Ending::OutOfTime => Some(format!(
            "compiling passed its time limit: {:?} of CPU time, or {:?} of waiting",
            LIMITS.time,
            2 * LIMITS.time
        )),
        Ending::OutOfMemory => {
            Some(format!("compiling was stopped at {}", megabytes(run.usage.memory)))
        }
        _ => None,
    };
    // GCC's quotes follow the locale, which is left alone so that it can read any path.
    let said = (run.errors + &String::from_utf8_lossy(&run.output)).replace(['‘', '’'], "'");
    let (is_success, was_stopped) = (run.ending == Ending::Exited(0), stop.is_some());
    Ok(Reply { is_success, was_stopped, said: stop.unwrap_or(said), output: run.output })
}
