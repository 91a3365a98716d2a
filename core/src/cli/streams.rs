//! Runs a solver between a file or standard input, and standard output.

use crate::{diagnostic::Escaped, Diagnostic, Error, Result, Sink, Solver, Source};
use anyhow::{anyhow, Context};
use std::{
    boxed::Box,
    cell::RefCell,
    ffi::OsString,
    format,
    fs::File,
    io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write},
    string::ToString,
};

pub(super) fn solve(program: &str, path: Option<OsString>, solver: Solver) -> anyhow::Result<()> {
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
    let writer: Box<dyn Write> = match standard_output() {
        Ok(writer) => Box::new(writer),
        Err(failure) => return written(Err(failure)),
    };
    if interactive {
        report(format_args!(
            "{program}: waiting for the problem's input: type or paste it (--help gives its format)"
        ));
    }
    let output =
        RefCell::new(Output { writer: BufWriter::with_capacity(1 << 16, writer), failure: None });
    let mut source = Stream { name: &name, reader, interactive, output: &output, failure: None };
    let result = solver(&mut source, &mut &output);
    let Output { writer, failure } = &mut *output.borrow_mut();
    written(failure.take().map_or_else(|| writer.flush(), Err))?;
    match (source.failure, result) {
        (Some(failure), _) => Err(failure).with_context(unreadable),
        (_, Err(Error::Invalid(diagnostic))) => Err(anyhow!("{name}:{diagnostic}")),
        _ => Ok(()),
    }
}

/// On Unix, `io::stdout` takes a write to a read-only descriptor as a success. A file does not.
pub(super) fn standard_output() -> io::Result<impl Write> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(File::from);
    #[cfg(not(unix))]
    return Ok(io::stdout());
}

/// A reader that has seen enough, such as `head`, is no error.
pub(super) fn written(result: io::Result<()>) -> anyhow::Result<()> {
    match result {
        Err(failure) if failure.kind() == ErrorKind::BrokenPipe => Ok(()),
        _ => result.context("<stdout>: error: cannot write the output"),
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub(super) fn report(message: std::fmt::Arguments) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

struct Output {
    writer: BufWriter<Box<dyn Write>>,
    failure: Option<io::Error>,
}

struct Stream<'a> {
    name: &'a str,
    reader: Box<dyn Read>,
    interactive: bool,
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
        // The answers so far go out first: whoever gives the input may be waiting for them, and
        // what comes may be a case that is too large for the memory.
        let Output { writer, failure } = &mut *self.output.borrow_mut();
        keep_failure(writer.flush(), failure)?;
        loop {
            match self.reader.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return keep_failure(result, &mut self.failure),
            }
        }
    }

    fn is_interactive(&self) -> bool {
        self.interactive
    }

    fn warn(&mut self, warning: &Diagnostic) {
        report(format_args!("{}:{warning}", self.name));
    }
}
