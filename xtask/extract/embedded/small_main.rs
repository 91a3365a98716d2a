//! Stands in for the command line of `maze_core` in a one-file submission.

use super::{Error, Result, Sink, Solver, Source};
use std::{env, fs::File, io, process::ExitCode};

struct Stream<T>(T);

impl<T: io::Read> Source for Stream<T> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.0.read(buffer).or(Err(Error::Io))
    }
}

impl<T: io::Write> Sink for Stream<T> {
    fn write(&mut self, text: &[u8]) -> Result<()> {
        self.0.write_all(text).or(Err(Error::Io))
    }
}

/// Runs `solver` on standard input, or on the one FILE that is given.
pub fn main(name: &str, _: &str, _: &str, solver: Solver) -> ExitCode {
    let mut sink = Stream(io::BufWriter::new(io::stdout()));
    let solved = match &Vec::from_iter(env::args_os().skip(1).filter(|it| it != "-"))[..] {
        [] => solver(&mut Stream(io::stdin()), &mut sink).is_ok(),
        [path] => File::open(path).is_ok_and(|file| solver(&mut Stream(file), &mut sink).is_ok()),
        _ => false,
    };
    if io::Write::flush(&mut sink.0).is_ok() && solved {
        return ExitCode::SUCCESS;
    }
    eprintln!("{name}: error: invalid input, or a failure to read or write");
    ExitCode::FAILURE
}
