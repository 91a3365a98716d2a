//! The strict validator. An input has the statement's exact format when writing out the cases
//! that were read from it gives the same bytes.

use crate::{
    lab::Lab,
    printable,
    problem::Framing,
    violation::{require, Violation},
};

pub fn input(lab: &dyn Lab, may_be_empty: bool, mut text: &[u8]) -> Result<usize, Violation> {
    let mut cursor = Cursor { rest: text, line: 1 };
    if let Framing::Counted = lab.framing() {
        let count = maze_core::Input::new(&mut &text[..]).case_count()?;
        cursor.expect(&format!("{count}\n"))?;
    }
    let mut count = 0;
    for case in lab.read_cases(&mut text, None) {
        let (case, lines_before) = (case?, cursor.line - 1);
        count += 1;
        cursor.expect(&lab.text_of(&case))?;
        if let Some(Violation { line, column, rule }) = lab.violation_in(&case) {
            require(false, (lines_before + line, column), &format!("case {count}: {rule}"))?;
        }
    }
    let last_line = (cursor.line, 1);
    if let Framing::Terminator(line) = lab.framing() {
        cursor.expect(&format!("{line}\n"))?;
    }
    require(cursor.rest.is_empty(), (cursor.line, 1), "nothing may follow the end of the input")?;
    require(count > 0 || may_be_empty, last_line, "the input must have at least one case")?;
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
