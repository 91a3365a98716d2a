//! What the arguments ask for.

use crate::{diagnostic::Escaped, Solver};
use std::{ffi::OsString, format, string::String, vec::Vec};

pub(super) enum Request {
    Help,
    Version,
    /// With no path, it reads standard input.
    Solve {
        path: Option<OsString>,
        solver: Solver,
    },
}

pub(super) fn usage(name: &str, methods: &[(&str, Solver)]) -> String {
    let (option, meaning) = match methods.len() {
        1 => ("", ""),
        _ => (
            " [--method fast|textbook]",
            "\nBoth methods give the same output: fast is the default, and textbook the one to learn.",
        ),
    };
    format!("Usage: {name} [FILE]{option}\n\nWith no FILE, or with -, it reads standard input.{meaning}")
}

/// The first method is the default. An error is the mistake, in words.
pub(super) fn read(
    mut arguments: impl Iterator<Item = OsString>,
    methods: &[(&str, Solver)],
) -> Result<Request, String> {
    let method = |name: &[u8]| match methods.iter().find(|method| method.0.as_bytes() == name) {
        Some(method) => Ok(method.1),
        None => Err(format!("unknown method \"{}\": choose fast or textbook", Escaped(name))),
    };
    let (mut files, mut solver, has_choice) = (Vec::new(), methods[0].1, methods.len() > 1);
    while let Some(argument) = arguments.next() {
        match argument.as_encoded_bytes() {
            b"--" => files.extend(&mut arguments),
            b"-h" | b"--help" => return Ok(Request::Help),
            b"-V" | b"--version" => return Ok(Request::Version),
            b"--method" if has_choice => {
                let name = arguments.next().ok_or("--method needs fast or textbook")?;
                solver = method(name.as_encoded_bytes())?;
            }
            option @ [b'-', _, ..] => match option.strip_prefix(b"--method=") {
                Some(name) if has_choice => solver = method(name)?,
                _ => return Err(format!("unknown option {}", Escaped(option))),
            },
            _ => files.push(argument),
        }
    }
    if files.len() > 1 {
        return Err("give one FILE at most".into());
    }
    Ok(Request::Solve { path: files.pop().filter(|file| file != "-"), solver })
}
