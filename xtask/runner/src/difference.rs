//! Compares an output with the right one by a judge's rule, and shows the difference briefly.

use crate::terminal::{clipped, paint, BAD, GOOD};
use anyhow::Result;
use similar::{capture_diff_slices, Algorithm, ChangeTag};
use std::{borrow::Cow, fmt};

/// The lines compared, from the first that differs.
const WINDOW: usize = 40;
const MOST_SHOWN: usize = 8;
/// Two lines that agree for longer than this are shown from just before they differ.
const LONG_START: usize = 100;
const LEAD_IN: usize = 30;

/// Decides whether an output is right, where its text alone does not.
pub trait Checker: Sync {
    /// `None` if `output` is as right as `answer`. An error is the checker's own fault.
    fn compare(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Result<Option<Difference>>;
}

/// How an output is wrong.
pub struct Difference {
    pub is_presentation: bool,
    /// A headline, then any details. It is safe to print.
    pub text: String,
}

/// The first wrong answer in an output.
pub struct Mismatch {
    pub place: Place,
    pub expected: Vec<u8>,
    pub output: Vec<u8>,
}

/// Counted from 1.
#[derive(Clone, Copy)]
pub enum Place {
    Case(usize),
    Line(usize),
}

/// The white space that a comparison overlooks.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// None. An output that is right but for its white space is a presentation error.
    Exact,
    /// These blanks at a line's end, and the last line ends. Any other difference is a wrong answer.
    Trimmed(&'static [u8]),
    /// All of it, so long as the same words are kept apart.
    Tokens,
}

/// Both texts from the first line on which they differ.
pub fn first_other_line(answer: &[u8], output: &[u8]) -> Option<Mismatch> {
    (answer != output).then(|| {
        let same = lines(answer).zip(lines(output)).take_while(|(right, given)| right == given);
        let (count, length) = same.fold((0, 0), |sum, (line, _)| (sum.0 + 1, sum.1 + line.len()));
        let (expected, output) = (answer[length..].into(), output[length..].into());
        Mismatch { place: Place::Line(count + 1), expected, output }
    })
}

/// Each with its line end.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

impl Spacing {
    /// For a problem whose judge is not known.
    pub const USUAL: Self = Self::Trimmed(b" \t\r");

    /// `text` without what is overlooked.
    pub fn applied(self, text: &[u8]) -> Cow<'_, [u8]> {
        let Self::Trimmed(blanks) = self else { return text.into() };
        let length = |text: &[u8]| {
            let is_kept = |byte: &u8| *byte != b'\n' && !blanks.contains(byte);
            text.iter().rposition(is_kept).map_or(0, |last| last + 1)
        };
        let mut trimmed = Vec::with_capacity(text.len() + 1);
        for line in lines(&text[..length(text)]) {
            trimmed.extend_from_slice(&line[..length(line)]);
            trimmed.push(b'\n');
        }
        trimmed.into()
    }

    /// `first_mismatch` is given the answer and an output, and knows which other answers are as right.
    pub fn difference(
        self,
        answer: &[u8],
        output: &[u8],
        first_mismatch: &impl Fn(&[u8], &[u8]) -> Option<Mismatch>,
    ) -> Option<Difference> {
        if answer == output {
            return None;
        }
        let (answer, output) = (self.applied(answer), self.applied(output));
        let first = first_mismatch(&answer, &output)?;
        let place = first.place;
        let is_right = |respaced: &Vec<u8>| first_mismatch(&answer, respaced).is_none();
        if let Some(right) = respaced(&output, &answer).filter(is_right) {
            if self == Self::Tokens && tokens(&right).eq(tokens(&output)) {
                return None;
            }
            let text =
                format!("{place} is wrong, in white space alone{}", diff(&right, &output, true));
            return Some(Difference { is_presentation: self == Self::Exact, text });
        }
        let only_blanks = ink(&first.expected).eq(ink(&first.output));
        let text = match first.surplus(&answer) {
            Some(more) if answer.is_empty() => {
                format!("nothing should be printed{}", diff(b"", more, false))
            }
            Some(more) => format!("the right output is followed by more{}", diff(b"", more, false)),
            None if only_blanks => format!(
                "{place} is wrong in white space, and a later one in more than that{}",
                diff(&first.expected, &first.output, true)
            ),
            None => format!("{place} is wrong{}", diff(&first.expected, &first.output, false)),
        };
        Some(Difference { is_presentation: false, text })
    }
}

impl Mismatch {
    /// What follows in an output that holds the whole of `answer`.
    pub fn surplus(&self, answer: &[u8]) -> Option<&[u8]> {
        let is_whole = answer.last().is_none_or(|&byte| byte == b'\n');
        let is_at_the_end = is_whole && answer.ends_with(&self.expected);
        self.output.strip_prefix(&self.expected[..]).filter(|_| is_at_the_end)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Case(number) => write!(f, "case {number}"),
            Self::Line(number) => write!(f, "line {number}"),
        }
    }
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// All but the white space.
pub fn ink(text: &[u8]) -> impl Iterator<Item = u8> + '_ {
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

fn diff(expected: &[u8], output: &[u8], only_blanks: bool) -> String {
    let same = lines(expected).zip(lines(output)).take_while(|(a, b)| a == b).count();
    let [expected, output] = [expected, output]
        .map(|text| lines(text).skip(same.saturating_sub(1)).take(WINDOW).collect::<Vec<_>>());
    let first_pair = expected.get(same.min(1)).zip(output.get(same.min(1)));
    let agreed = first_pair.map_or(&[][..], |(right, given)| {
        &right[..right.iter().zip(*given).take_while(|(a, b)| a == b).count()]
    });
    let operations = capture_diff_slices(Algorithm::Myers, &expected, &output);
    let changes: Vec<_> = operations
        .iter()
        .flat_map(|operation| operation.iter_changes(&expected, &output))
        .collect();
    let mut text = String::new();
    if agreed.len() > LONG_START {
        text += &format!(", from byte {} of the line", agreed.len() + 1);
    }
    // A long run of missing lines must not crowd out those that were printed in their place.
    let mut room = [MOST_SHOWN / 2; 3];
    let mut shown = 0;
    for change in &changes {
        let Some(left) = room[change.tag() as usize].checked_sub(1) else { continue };
        (room[change.tag() as usize], shown) = (left, shown + 1);
        let line = match change.value() {
            line if agreed.len() > LONG_START && line.starts_with(agreed) => {
                format!("...{}", visible(&line[agreed.len() - LEAD_IN..], only_blanks))
            }
            line => visible(line, only_blanks),
        };
        text += &match change.tag() {
            ChangeTag::Equal => format!("\n            {line}"),
            ChangeTag::Delete => format!("\n  {}", paint(GOOD, format_args!("expected: {line}"))),
            ChangeTag::Insert => format!("\n  {}", paint(BAD, format_args!("printed:  {line}"))),
        };
        if shown == MOST_SHOWN || (left == 0 && change.tag() == ChangeTag::Equal) {
            break;
        }
    }
    if changes.len() > shown {
        text += "\n  ...";
    }
    if output.is_empty() {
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
