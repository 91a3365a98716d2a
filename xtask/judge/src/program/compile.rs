//! Compiles one source file as a judge would, into a temporary folder.

use super::{Built, Program};
use crate::terminal::{progress, shown};
use anyhow::{bail, Context, Result};
use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    fs,
    path::Path,
    process::{Command, Stdio},
};
use tempfile::TempDir;

/// A compiler or an interpreter, with the names that it goes by.
pub struct Tool {
    what: &'static str,
    /// The environment variable that overrides the names.
    variable: &'static str,
    names: &'static [&'static str],
}

impl Tool {
    pub const C: Self =
        Self { what: "a C compiler", variable: "CC", names: &["gcc", "clang", "cc"] };
    const CPP: Self =
        Self { what: "a C++ compiler", variable: "CXX", names: &["g++", "clang++", "c++"] };
    pub const RUST: Self = Self { what: "the Rust compiler", variable: "RUSTC", names: &["rustc"] };
    const JAVAC: Self = Self { what: "the Java compiler", variable: "JAVAC", names: &["javac"] };
    const JAVA: Self = Self { what: "Java", variable: "JAVA", names: &["java"] };
    const PYTHON: Self =
        Self { what: "Python 3", variable: "PYTHON", names: &["python3", "python", "py"] };

    pub fn command(&self) -> Result<Command> {
        let chosen = std::env::var(self.variable).ok().filter(|name| !name.is_empty());
        let names = chosen.as_deref().map_or(self.names.to_vec(), |name| vec![name]);
        // Java 8 knows only -version, which clang and rustc do not know.
        let answers = |name: &&&str| {
            let says = |flag| Command::new(name).arg(flag).stdin(Stdio::null()).output();
            ["--version", "-version"]
                .iter()
                .any(|flag| says(flag).is_ok_and(|reply| reply.status.success()))
        };
        let missing =
            || format!("{} is needed, but {} could not be run", self.what, names.join(" or "));
        Ok(Command::new(names.iter().find(answers).with_context(missing)?))
    }
}

/// Runs a compiler, and returns what it said if it failed.
pub fn complaints(compiler: &mut Command) -> Result<Option<String>> {
    let reply = compiler
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("cannot run {:?}", compiler.get_program()))?;
    let said =
        || String::from_utf8_lossy(&[reply.stderr.as_slice(), &reply.stdout].concat()).into();
    Ok((!reply.status.success()).then(said))
}

impl Program {
    /// Runs `compiler` with `-o` and a file in a new temporary folder.
    pub fn compiled_by(compiler: &mut Command) -> Result<Built> {
        let folder = TempDir::new()?;
        let executable = folder.path().join(format!("solution{EXE_SUFFIX}"));
        let failure = complaints(compiler.arg("-o").arg(&executable))?;
        Ok(failure.map_or(Ok(Self::executable(executable, Some(folder))), Err))
    }

    fn interpreted(
        interpreter: &Command,
        arguments: Vec<OsString>,
        folder: Option<TempDir>,
    ) -> Self {
        let mut program = Self::executable(interpreter.get_program(), folder);
        program.invocation.arguments = arguments;
        program
    }
}

pub fn compile(file: &Path) -> Result<Built> {
    let source = fs::read(file).with_context(|| format!("cannot read {}", shown(file)))?;
    let _progress = progress(format!("compiling {}", shown(file)));
    // An absolute path cannot be taken for a flag.
    let file = std::path::absolute(file)?;
    // Solutions often read from a local file unless this is defined.
    let c_flags = ["-O2", "-DONLINE_JUDGE"];
    match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("c") => Program::compiled_by(
            Tool::C.command()?.args(c_flags).args(["-x", "c"]).arg(file).arg("-lm"),
        ),
        Some("cpp" | "cc" | "cxx") => {
            Program::compiled_by(Tool::CPP.command()?.args(c_flags).args(["-x", "c++"]).arg(file))
        }
        Some("rs") => Program::compiled_by(
            Tool::RUST.command()?.args(["-O", "--edition=2021", "--crate-name=solution"]).arg(file),
        ),
        Some("py") => python(&file),
        Some("java") => java(&source),
        _ => bail!(
            "{} is not .c, .cpp, .java, .py or .rs; build it yourself and give --cmd",
            shown(&file)
        ),
    }
}

fn python(file: &Path) -> Result<Built> {
    // Launchers such as pyenv's cost more than a small run, so ask for the interpreter itself.
    let real =
        Tool::PYTHON.command()?.args(["-c", "import sys; print(sys.executable)"]).output()?;
    let mut python = Command::new(String::from_utf8_lossy(&real.stdout).trim());
    let check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    let failure = complaints(python.args(["-c", check]).arg(file))?;
    // -B keeps __pycache__ out of the user's folder.
    Ok(failure.map_or(Ok(Program::interpreted(&python, vec!["-B".into(), file.into()], None)), Err))
}

/// Judges want `class Main` whatever the file is called, so it is compiled under the name that
/// javac asks for.
fn java(source: &[u8]) -> Result<Built> {
    let (folder, java) = (TempDir::new()?, Tool::JAVA.command()?);
    let classes = folder.path().join("classes");
    fs::create_dir(&classes)?;
    let compile_as = |name: &str| {
        let file = folder.path().join(name);
        fs::write(&file, source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source))?;
        let english = "-J-Duser.language=en";
        complaints(
            Tool::JAVAC
                .command()?
                .args([english, "-encoding", "UTF-8", "-d"])
                .arg(&classes)
                .arg(file),
        )
    };
    let mut failure = compile_as("Main.java")?;
    let advice =
        failure.as_deref().and_then(|text| text.split_once("should be declared in a file named "));
    let wanted = advice.and_then(|(_, rest)| Path::new(rest.lines().next()?).file_name()?.to_str());
    if let Some(name) = wanted.map(String::from) {
        failure = compile_as(&name)?;
    }
    if let Some(text) = failure {
        return Ok(Err(text));
    }
    let mut mains = Vec::new();
    classes_with_main(&classes, "", &mut mains)?;
    mains.sort_by_key(|name| (!name.ends_with("Main"), name.clone()));
    let Some(main) = mains.into_iter().next() else {
        return Ok(Err("no class has a main method".into()));
    };
    let arguments = vec![
        "-XX:+UseSerialGC".into(),
        "-Xss64m".into(),
        "-cp".into(),
        classes.into(),
        main.into(),
    ];
    Ok(Ok(Program::interpreted(&java, arguments, Some(folder))))
}

fn classes_with_main(folder: &Path, package: &str, found: &mut Vec<String>) -> Result<()> {
    // How the name `main` stands in a class file's constants.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            classes_with_main(&path, &format!("{name}."), found)?;
        } else if fs::read(&path)?.windows(MAIN.len()).any(|bytes| bytes == MAIN) {
            found.push(name);
        }
    }
    Ok(())
}
