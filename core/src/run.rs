//! The command line that every solver shares: arguments, files and the exit status.

use crate::{error::Escaped, Diagnostic, Error, Result, Sink, Solver, Source};
use anyhow::{anyhow, Context};
use std::{
    boxed::Box,
    cell::RefCell,
    ffi::OsString,
    format,
    fs::File,
    io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write},
    process::ExitCode,
    string::{String, ToString},
    vec::Vec,
};

/// Runs `solver` as the program `name`. `about` describes the problem and its input for `--help`.
pub fn main(name: &str, version: &str, about: &str, solver: Solver) -> ExitCode {
    let usage =
        || format!("Usage: {name} [FILE]\n\nWith no FILE, or with -, it reads standard input.");
    let (mut files, mut options_ended) = (Vec::new(), false);
    let mut mistake = None;
    for argument in std::env::args_os().skip(1) {
        let text = match argument.as_encoded_bytes() {
            b"--" if !options_ended => {
                options_ended = true;
                continue;
            }
            option @ [b'-', _, ..] if !options_ended => match option {
                b"-h" | b"--help" => format!("{about}\n\n{}", usage()),
                b"-V" | b"--version" => format!("{name} {version}"),
                _ => {
                    mistake = Some(format!("unknown option {}", Escaped(option)));
                    break;
                }
            },
            _ => {
                files.push(argument);
                continue;
            }
        };
        return exit(written(writeln!(io::stdout(), "{text}")));
    }
    if let Some(mistake) = mistake.or((files.len() > 1).then(|| "give one FILE at most".into())) {
        report(format_args!("{name}: error: {mistake}\n{}", usage()));
        return ExitCode::from(2);
    }
    exit(solve(files.pop().filter(|file| file != "-"), solver))
}

fn solve(path: Option<OsString>, solver: Solver) -> anyhow::Result<()> {
    let name =
        path.as_ref().map_or("<stdin>".into(), |path| Escaped(path.as_encoded_bytes()).to_string());
    let unreadable = || format!("{name}: error: cannot read the input");
    let (interactive, reader): (_, Box<dyn Read>) = match &path {
        Some(path) => {
            let file = File::open(path).with_context(unreadable)?;
            (file.is_terminal(), Box::new(file))
        }
        None => (io::stdin().is_terminal(), Box::new(io::stdin())),
    };
    let writer = BufWriter::with_capacity(1 << 16, io::stdout());
    let output = RefCell::new(Output { writer, failure: None });
    let mut source = Stream {
        name: &name,
        reader,
        interactive,
        may_wait: false,
        output: &output,
        failure: None,
    };
    let result = solver(&mut source, &mut &output);
    let Output { writer, failure } = &mut *output.borrow_mut();
    written(failure.take().map_or_else(|| writer.flush(), Err))?;
    match (source.failure, result) {
        (Some(failure), _) => Err(failure).with_context(unreadable),
        (_, Err(Error::Invalid(diagnostic))) => Err(anyhow!("{name}:{diagnostic}")),
        _ => Ok(()),
    }
}

/// A reader that has seen enough, such as `head`, is no error.
fn written(result: io::Result<()>) -> anyhow::Result<()> {
    match result {
        Err(failure) if failure.kind() == ErrorKind::BrokenPipe => Ok(()),
        _ => result.context("<stdout>: error: cannot write the output"),
    }
}

fn exit(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    report(format_args!("{error:#}"));
    ExitCode::FAILURE
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn report(message: std::fmt::Arguments) {
    let line: String = format!("{message}\n");
    let _ = io::stderr().write_all(line.as_bytes());
}

struct Output {
    writer: BufWriter<io::Stdout>,
    failure: Option<io::Error>,
}

struct Stream<'a> {
    name: &'a str,
    reader: Box<dyn Read>,
    interactive: bool,
    /// The last read came up short, so the next may wait for someone who awaits our answers.
    may_wait: bool,
    output: &'a RefCell<Output>,
    failure: Option<io::Error>,
}

fn keep_failure<T>(result: io::Result<T>, failure: &mut Option<io::Error>) -> Result<T> {
    result.map_err(|error| {
        *failure = Some(error);
        Error::Io
    })
}

impl Sink for &RefCell<Output> {
    fn write(&mut self, text: &[u8]) -> Result<()> {
        let Output { writer, failure } = &mut *self.borrow_mut();
        keep_failure(writer.write_all(text), failure)
    }
}

impl Source for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        if self.may_wait {
            let Output { writer, failure } = &mut *self.output.borrow_mut();
            keep_failure(writer.flush(), failure)?;
        }
        let count = loop {
            match self.reader.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break keep_failure(result, &mut self.failure)?,
            }
        };
        self.may_wait = count < buffer.len();
        Ok(count)
    }

    fn is_interactive(&self) -> bool {
        self.interactive
    }

    fn warn(&mut self, warning: &Diagnostic) {
        report(format_args!("{}:{warning}", self.name));
    }
}
