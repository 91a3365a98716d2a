//! The command line that every solver shares: arguments, files and the exit status.

mod arguments;
mod streams;

use crate::Solver;
use arguments::Request;
use std::{format, io::Write, process::ExitCode};
use streams::{report, solve, standard_output, written};

/// Runs `solver` as the program `name`. `about` describes the problem and its input for `--help`.
pub fn main(name: &str, version: &str, about: &str, solver: Solver) -> ExitCode {
    run(name, version, about, &[("fast", solver)])
}

/// As [`main`], for a program whose `--method` chooses between two solvers.
pub fn main_with_textbook(
    name: &str,
    version: &str,
    about: &str,
    fast: Solver,
    textbook: Solver,
) -> ExitCode {
    run(name, version, about, &[("fast", fast), ("textbook", textbook)])
}

fn run(name: &str, version: &str, about: &str, methods: &[(&str, Solver)]) -> ExitCode {
    let usage = || arguments::usage(name, methods);
    let print = |text| written(standard_output().and_then(|mut out| writeln!(out, "{text}")));
    let result = match arguments::read(std::env::args_os().skip(1), methods) {
        Ok(Request::Help) => print(format!("{about}\n\n{}", usage())),
        Ok(Request::Version) => print(format!("{name} {version}")),
        Ok(Request::Solve { path, solver }) => solve(name, path, solver),
        Err(mistake) => {
            report(format_args!("{name}: error: {mistake}\n{}", usage()));
            return ExitCode::from(2);
        }
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    report(format_args!("{error:#}"));
    ExitCode::FAILURE
}
