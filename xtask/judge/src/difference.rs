//! Shows how a wrong output differs from the right one, briefly.

use crate::terminal::{clipped, paint, BAD, GOOD};
use similar::{capture_diff_slices, Algorithm, ChangeTag};

/// The lines compared, from the first that differs.
const WINDOW: usize = 40;
const MOST_SHOWN: usize = 8;

/// Knows where each case's answer ends, and which other answers are as right.
pub trait Checker: Sync {
    /// The first case for which `output` is not as right as `expected`.
    fn check(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Option<Mismatch>;
}

/// The first wrong answer in an output.
pub struct Mismatch {
    /// Counted from 1.
    pub case: usize,
    pub expected: Vec<u8>,
    pub output: Vec<u8>,
}

/// `None` if `output` is right.
pub fn describe(
    checker: Option<&dyn Checker>,
    input: &[u8],
    answer: &[u8],
    output: &[u8],
) -> Option<String> {
    let Some(checker) = checker else {
        return (answer != output).then(|| format!("the output is wrong{}", diff(answer, output)));
    };
    let mismatch = checker.check(input, answer, output)?;
    Some(format!("case {} is wrong{}", mismatch.case, diff(&mismatch.expected, &mismatch.output)))
}

fn diff(expected: &[u8], output: &[u8]) -> String {
    let ink = |text: &[u8]| String::from_utf8_lossy(text).replace(char::is_whitespace, "");
    let only_blanks = ink(expected) == ink(output);
    let [expected, output] = [expected, output]
        .map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    let same = expected.iter().zip(&output).take_while(|(a, b)| a == b).count();
    let [expected, output] = [&expected, &output]
        .map(|lines| &lines[same.saturating_sub(1)..lines.len().min(same + WINDOW)]);
    let operations = capture_diff_slices(Algorithm::Myers, expected, output);
    let changes: Vec<_> =
        operations.iter().flat_map(|operation| operation.iter_changes(expected, output)).collect();
    let mut text = String::from(if only_blanks { ", in white space alone" } else { "" });
    for change in changes.iter().take(MOST_SHOWN) {
        let line = visible(change.value(), only_blanks);
        text += &match change.tag() {
            ChangeTag::Equal => format!("\n            {line}"),
            ChangeTag::Delete => format!("\n  {}", paint(GOOD, format_args!("expected: {line}"))),
            ChangeTag::Insert => format!("\n  {}", paint(BAD, format_args!("printed:  {line}"))),
        };
    }
    if changes.len() > MOST_SHOWN {
        text += "\n  ...";
    } else if output.is_empty() {
        text += &format!("\n  {}", paint(BAD, "printed nothing for it"));
    }
    text
}

/// A line as text or, where white space matters, in quotes with its line end.
fn visible(line: &[u8], exactly: bool) -> String {
    let line = String::from_utf8_lossy(line);
    match line.strip_suffix('\n') {
        Some(text) if !exactly && !text.is_empty() && text.trim_end() == text => clipped(text),
        _ => clipped(&format!("{line:?}")),
    }
}
