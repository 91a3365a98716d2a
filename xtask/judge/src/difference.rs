//! Compares an output with the right one by a judge's rule, and shows the difference briefly.

use crate::{
    judges::Judge,
    terminal::{clipped, paint, BAD, GOOD},
};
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

/// How an output is wrong.
pub(crate) struct Difference {
    pub is_presentation: bool,
    pub text: String,
}

/// `None` if `judge` would accept `output`.
pub(crate) fn compare(
    checker: Option<&dyn Checker>,
    judge: Option<Judge>,
    input: &[u8],
    answer: &[u8],
    output: &[u8],
) -> anyhow::Result<Option<Difference>> {
    Ok(first_difference(checker, judge, input, answer, output))
}

fn first_difference(
    checker: Option<&dyn Checker>,
    judge: Option<Judge>,
    input: &[u8],
    answer: &[u8],
    output: &[u8],
) -> Option<Difference> {
    if answer == output {
        return None;
    }
    let trims = judge.is_some_and(Judge::trims_output);
    let [answer, output] =
        [answer, output].map(|text| if trims { trimmed(text) } else { text.into() });
    let check = |output: &[u8]| match checker {
        Some(checker) => checker.check(input, &answer, output),
        None => (answer != output).then(|| Mismatch {
            case: 1,
            expected: answer.clone(),
            output: output.into(),
        }),
    };
    let first = check(&output)?;
    let subject = checker.map_or("the output".into(), |_| format!("case {}", first.case));
    if let Some(right) = respaced(&output, &answer).filter(|respaced| check(respaced).is_none()) {
        let text =
            format!("{subject} is wrong, in white space alone{}", diff(&right, &output, true));
        return Some(Difference { is_presentation: !trims, text });
    }
    let only_blanks = ink(&first.expected).eq(ink(&first.output));
    let how = if only_blanks { " in white space, and a later one in more than that" } else { "" };
    let text =
        format!("{subject} is wrong{how}{}", diff(&first.expected, &first.output, only_blanks));
    Some(Difference { is_presentation: false, text })
}

fn ink(text: &[u8]) -> impl Iterator<Item = u8> + '_ {
    text.iter().copied().filter(|byte| !byte.is_ascii_whitespace())
}

/// `output` with the white space of `answer`, if the two have as many other characters.
/// This lets a checker pass an answer that is as right as ours, but badly spaced.
fn respaced(output: &[u8], answer: &[u8]) -> Option<Vec<u8>> {
    let mut ink = ink(output);
    let place = |&byte: &u8| if byte.is_ascii_whitespace() { Some(byte) } else { ink.next() };
    let text = answer.iter().map(place).collect::<Option<_>>()?;
    ink.next().is_none().then_some(text)
}

/// With no blank at a line's end, and one line end after the last text.
fn trimmed(text: &[u8]) -> Vec<u8> {
    let lines = text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.flat_map(|line| [line.trim_ascii_end(), b"\n"]).collect::<Vec<_>>().concat()
}

fn diff(expected: &[u8], output: &[u8], only_blanks: bool) -> String {
    let [expected, output] = [expected, output]
        .map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    let same = expected.iter().zip(&output).take_while(|(a, b)| a == b).count();
    let [expected, output] = [&expected, &output]
        .map(|lines| &lines[same.saturating_sub(1)..lines.len().min(same + WINDOW)]);
    let operations = capture_diff_slices(Algorithm::Myers, expected, output);
    let changes: Vec<_> =
        operations.iter().flat_map(|operation| operation.iter_changes(expected, output)).collect();
    let mut text = String::new();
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
