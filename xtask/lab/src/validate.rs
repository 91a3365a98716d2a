//! The strict validator. An input has the statement's exact format when writing out the cases
//! that were read from it gives the same bytes.

use crate::{
    picture::printable,
    problem::{Framing, Problem, Reader},
};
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

pub fn require(holds: bool, (line, column): (usize, usize), rule: &str) -> Result<(), Violation> {
    if holds {
        Ok(())
    } else {
        Err(Violation { line, column, rule: rule.into() })
    }
}

pub fn input<P: Problem>(text: &[u8]) -> Result<usize, Violation> {
    let (mut source, mut cursor) = (text, Cursor { rest: text, line: 1 });
    let mut reader = Reader::new::<P>(&mut source)?;
    if let Some(count) = reader.left {
        cursor.expect(&format!("{count}\n"))?;
    }
    let mut count = 0;
    while let Some(case) = reader.next::<P>()? {
        count += 1;
        let lines_before = cursor.line - 1;
        cursor.expect(&P::write(&case))?;
        P::check_rules(&case).map_err(|Violation { line, column, rule }| Violation {
            line: lines_before + line,
            column,
            rule: format!("case {count}: {rule}"),
        })?;
    }
    if let Framing::Terminator(line) = P::FRAMING {
        cursor.expect(&format!("{line}\n"))?;
    }
    require(cursor.rest.is_empty(), (cursor.line, 1), "nothing may follow the end of the input")?;
    Ok(count)
}

struct Cursor<'a> {
    rest: &'a [u8],
    line: usize,
}

impl Cursor<'_> {
    fn expect(&mut self, lines: &str) -> Result<(), Violation> {
        for line in lines.split_inclusive('\n') {
            let same = line.bytes().zip(self.rest).take_while(|(a, b)| a == *b).count();
            if same < line.len() {
                let column = 1 + String::from_utf8_lossy(&self.rest[..same]).chars().count();
                return require(false, (self.line, column), &format_rule(line, same, self.rest));
            }
            (self.rest, self.line) = (&self.rest[same..], self.line + 1);
        }
        Ok(())
    }
}

/// Names the rule that `found` breaks by differing from `line` at byte `at`.
fn format_rule(line: &str, at: usize, found: &[u8]) -> String {
    let wanted = line.as_bytes()[at];
    let rule = match found[at..] {
        [] if at > 0 => "the last line must end with a line feed",
        [] => return format!("the input must end with the line \"{}\"", line.trim_end()),
        [b'\r', ..] => "lines must end with a line feed alone, not CR or CRLF",
        [b'\n', ..] if at == 0 => "blank lines are not allowed",
        [b'\n', ..] => "this line ends too soon: its items must stay on one line",
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            "the input must be plain ASCII, with no byte-order mark"
        }
        [b' ' | b'\t', ..] | [0xc2, 0xa0, ..] | [0xe3, 0x80, 0x80, ..] => {
            "the only blank allowed is one space between two items"
        }
        [byte, ..] if byte.to_ascii_uppercase() == wanted => "letters must be in upper case",
        _ => {
            let start: String = line.trim_end().chars().take(60).collect();
            return format!("in the statement's format this line is \"{}\"", printable(&start));
        }
    };
    rule.into()
}
