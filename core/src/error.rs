//! Errors and warnings, with their place in the input.

use crate::LEAN;
use alloc::{boxed::Box, string::String};
use core::fmt::{self, Write};

/// The result of anything that reads input or writes answers.
pub type Result<T> = core::result::Result<T, Error>;

/// Why a solver stopped early.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input is not a valid list of cases.
    Invalid(Box<Diagnostic>),
    /// The source or the sink failed, and keeps the reason itself.
    Io,
}

/// A message about a place in the input. It is displayed as `14:5: error: case 2: ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// What is wrong there, with control characters escaped.
    pub message: String,
    severity: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    /// `case` is 0 outside any case.
    #[inline]
    pub fn error(self, case: usize, message: fmt::Arguments) -> Error {
        if LEAN {
            return Error::Io;
        }
        let message = match case {
            0 => alloc::fmt::format(message),
            _ => alloc::format!("case {case}: {message}"),
        };
        Error::Invalid(Box::new(self.diagnostic("error", message)))
    }

    pub fn diagnostic(self, severity: &'static str, message: String) -> Diagnostic {
        let Self { line, column } = self;
        Diagnostic { line, column, message, severity }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}: {}", self.line, self.column, self.severity, self.message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Invalid(diagnostic) => diagnostic.fmt(f),
            Self::Io => f.write_str("the input or the output failed"),
        }
    }
}

impl core::error::Error for Error {}

/// Shows users' bytes so that a terminal cannot take them for commands.
pub(crate) struct Escaped<'a>(pub &'a [u8]);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for chunk in self.0.utf8_chunks() {
            for character in chunk.valid().chars() {
                match character {
                    '\\' | '\'' | '"' => f.write_char(character)?,
                    _ => write!(f, "{}", character.escape_debug())?,
                }
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?;
        }
        Ok(())
    }
}
