//! A broken rule of the statement.

use std::fmt;

/// The first place where an input breaks the statement, and the rule that it breaks.
#[derive(Debug, PartialEq, Eq)]
pub struct Violation {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The rule, in words.
    pub rule: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: error: {}", self.line, self.column, self.rule)
    }
}

impl std::error::Error for Violation {}

impl From<maze_core::Error> for Violation {
    fn from(error: maze_core::Error) -> Self {
        match error {
            maze_core::Error::Invalid(fault) => {
                Self { line: fault.line, column: fault.column, rule: fault.message }
            }
            other => Self { line: 1, column: 1, rule: other.to_string() },
        }
    }
}

/// Unless it `holds`, the rule is broken at this line and column.
pub fn require(holds: bool, (line, column): (usize, usize), rule: &str) -> Result<(), Violation> {
    holds.then_some(()).ok_or_else(|| Violation { line, column, rule: rule.into() })
}
