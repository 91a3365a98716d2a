//! Gives the right output, and compares a program's with it, case by case.

use crate::{any_case::Case, cases::Format};
use anyhow::{Context, Result};

/// The oracle's output. Only one case is held at a time.
pub fn answers(format: Format, mut input: &[u8]) -> Result<String> {
    let mut reader = format.reader(&mut input)?;
    let answer = |(case, number): (maze_core::Result<Case>, _)| {
        case?.answer(number).with_context(|| format!("case {number} has no answer"))
    };
    std::iter::from_fn(|| reader.next().transpose()).zip(1..).map(answer).collect()
}

/// The first wrong answer in an output.
#[derive(Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// Counted from 1. Output after the last case's counts as part of it.
    pub case: usize,
    /// The right answer to that case.
    pub expected: Vec<u8>,
    /// What the program printed in its place.
    pub output: Vec<u8>,
}

pub fn first_mismatch(
    format: Format,
    mut input: &[u8],
    expected: &[u8],
    output: &[u8],
) -> Option<Mismatch> {
    if expected == output {
        return None;
    }
    let mut reader = format.reader(&mut input).ok();
    let mut cases = std::iter::from_fn(|| reader.as_mut()?.next().ok()?).fuse();
    let (mut expected, mut output) = (expected, output);
    for number in 1.. {
        let case = cases.next();
        let case = case.as_ref();
        let right = take_answer(case, number, &mut expected);
        let is_last = expected.is_empty();
        let given = if is_last { output } else { take_answer(case, number, &mut output) };
        // The expected answer must pass too, or a damaged `.ans` would go unnoticed.
        let both_right = |case: &Case| case.is_also_right(given) && case.is_also_right(right);
        if given != right && !case.is_some_and(both_right) {
            return Some(Mismatch { case: number, expected: right.into(), output: given.into() });
        }
        if is_last {
            break;
        }
    }
    None
}

fn take_answer<'a>(case: Option<&Case>, number: usize, text: &mut &'a [u8]) -> &'a [u8] {
    let lines = case.map_or(1, |case| case.answer_lines(number, text));
    let length = text.split_inclusive(|&byte| byte == b'\n').take(lines).map(<[u8]>::len).sum();
    let (answer, rest) = text.split_at(length);
    *text = rest;
    answer
}
