//! The strict validator. An input has the statement's exact format when writing out the cases
//! that were read from it gives the same bytes.

use crate::{
    cases::{frame, Format},
    printable,
    problem::Framing,
    violation::{require, Violation},
};

/// An input that could be read, whatever its form.
#[derive(Debug, PartialEq, Eq)]
pub struct Tidied {
    /// The same cases in the statement's exact form.
    pub text: String,
    /// How many there are.
    pub cases: usize,
    /// The first of the statement's limits and rules that `text` breaks.
    pub breach: Option<Violation>,
}

pub fn tidy(format: Format, text: &[u8]) -> Result<Tidied, Violation> {
    let mut cases = 0;
    let texts: String = format.map(text, |case| {
        cases += 1;
        case.text()
    })?;
    let text = frame(format.framing, cases, &mut std::iter::once(texts));
    Ok(Tidied { breach: input(format, text.as_bytes()).err(), cases, text })
}

pub fn input(format: Format, text: &[u8]) -> Result<usize, Violation> {
    let (mut source, mut cursor) = (text, Cursor { rest: text, line: 1 });
    let mut reader = format.reader(&mut source)?;
    if let (Framing::Counted, Some(count)) = (format.framing, reader.left) {
        cursor.expect(&format!("{count}\n"))?;
    }
    let mut count = 0;
    while let Some(case) = reader.next()? {
        count += 1;
        let lines_before = cursor.line - 1;
        cursor.expect(&case.text())?;
        case.check_rules().map_err(|Violation { line, column, rule }| Violation {
            line: lines_before + line,
            column,
            rule: format!("case {count}: {rule}"),
        })?;
    }
    let last_line = (cursor.line, 1);
    if let Framing::Terminator(line) = format.framing {
        cursor.expect(&format!("{line}\n"))?;
    }
    require(cursor.rest.is_empty(), (cursor.line, 1), "nothing may follow the end of the input")?;
    require(count > 0 || format.may_be_empty, last_line, "the input must have at least one case")?;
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
