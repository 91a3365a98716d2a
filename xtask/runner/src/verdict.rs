//! What a judge says of a run.

use crate::terminal::{paint, BAD, GOOD};
use std::fmt;

/// When several apply, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The case itself is broken, so nothing was judged.
    BadCase,
    CompileError,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    WrongAnswer,
    PresentationError,
    Accepted,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = match self {
            Self::BadCase => "ERROR",
            Self::CompileError => "CE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::Accepted => "AC",
        };
        f.write_str(&paint(if *self == Self::Accepted { GOOD } else { BAD }, name))
    }
}
