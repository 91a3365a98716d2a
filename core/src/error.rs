//! Errors and warnings, with their place in the input.

use alloc::{boxed::Box, string::String};
use core::fmt;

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
    /// Counted from 1. Without the `std` feature, which keeps no places, it is 0.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// What is wrong there, with control characters escaped.
    pub message: String,
    pub(crate) severity: &'static str,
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
#[cfg(feature = "std")]
pub(crate) struct Escaped<'a>(pub &'a [u8]);

#[cfg(feature = "std")]
impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for chunk in self.0.utf8_chunks() {
            for character in chunk.valid().chars() {
                match character {
                    '\\' | '\'' | '"' => write!(f, "{character}")?,
                    _ => write!(f, "{}", character.escape_debug())?,
                }
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?;
        }
        Ok(())
    }
}
