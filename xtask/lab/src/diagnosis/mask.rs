//! Ways to compare two answers that leave part of them out, so that one mistake does not hide another.

use crate::mistake::{Prediction, Subset};
use itertools::Itertools;
use maze_runner::difference::lines;

/// How one run of the program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunResult {
    /// With status 0, and this output.
    Printed(Vec<u8>),
    /// With a signal or an error status.
    Crashed,
    /// It was stopped, or there was no time left to run it.
    Unfinished,
}

/// What a comparison leaves out.
#[derive(Clone, Copy, PartialEq)]
pub enum Mask {
    Nothing,
    EmptyLines,
    /// Empty lines, blanks, line ends, punctuation and letter case.
    Layout,
    /// All but the numbers at these indices.
    AllBut(Subset),
}

impl Mask {
    /// The mask that leaves out all the layout, and still tells these answers apart. An answer
    /// that is a drawing has no layout but its empty lines.
    pub fn for_layout(answers: &[String]) -> Self {
        let mut pairs = answers.iter().unique().tuple_combinations();
        match pairs.find(|(one, other)| Self::Layout.agrees(one.as_bytes(), other.as_bytes())) {
            Some(_) => Self::EmptyLines,
            None => Self::Layout,
        }
    }

    /// Where an answer is just a few numbers: a mask for all but one of them, and then for each alone.
    pub fn for_some_numbers(answers: &[String]) -> Vec<Self> {
        let most = answers.iter().map(|answer| numbers(answer.as_bytes()).count()).max();
        let Some(count @ 2..=4) = most else { return Vec::new() };
        let choices =
            [count - 1, 1].into_iter().dedup().flat_map(|size| (0..count).combinations(size));
        choices.map(|indices| Self::AllBut(Subset::of(&indices))).collect()
    }

    pub fn agrees(self, one: &[u8], other: &[u8]) -> bool {
        let lower_case = <[u8]>::to_ascii_lowercase;
        one == other
            || match self {
                Self::Nothing => false,
                Self::EmptyLines => filled_lines(one).eq(filled_lines(other)),
                Self::Layout => words(one).map(lower_case).eq(words(other).map(lower_case)),
                Self::AllBut(indices) => {
                    let mut indices = (0..8).filter(|&index| indices.has(index));
                    indices.all(|index| numbers(one).nth(index) == numbers(other).nth(index))
                }
            }
    }

    /// Whether a program of which this is predicted for one case could give that result.
    pub fn allows(self, prediction: &Prediction, result: &RunResult) -> bool {
        match (prediction, result) {
            (Prediction::Prints(answers), RunResult::Printed(printed)) => {
                answers.iter().any(|answer| self.agrees(answer.as_bytes(), printed))
            }
            (Prediction::Stops, RunResult::Printed(printed)) => printed.is_empty(),
            (Prediction::Crashes | Prediction::Loops, RunResult::Crashed) => true,
            (Prediction::Loops, RunResult::Unfinished) | (Prediction::Unknown, _) => true,
            _ => false,
        }
    }

    /// Whether no result is allowed by both.
    pub fn tells_apart(self, one: &Prediction, other: &Prediction) -> bool {
        let results = match one {
            Prediction::Prints(answers) => {
                answers.iter().map(|answer| RunResult::Printed(answer.as_bytes().into())).collect()
            }
            Prediction::Stops => vec![RunResult::Printed(Vec::new())],
            Prediction::Crashes | Prediction::Loops => vec![RunResult::Crashed],
            Prediction::Unknown => return false,
        };
        !results.iter().any(|result| self.allows(other, result))
    }
}

pub fn is_empty(line: &[u8]) -> bool {
    line.iter().all(|byte| b" \n".contains(byte))
}

pub fn filled_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    lines(text).filter(|line| !is_empty(line))
}

/// Whether a byte only stands between words.
fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'.' | b',' | b';' | b':' | b'!' | b'#' | b'(' | b')')
}

/// The text cut into gaps, numbers and other words.
fn pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|&a, &b| is_gap(a) == is_gap(b) && a.is_ascii_digit() == b.is_ascii_digit())
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    pieces(text).filter(|piece| !is_gap(piece[0]))
}

fn numbers(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    pieces(text).filter(|piece| piece[0].is_ascii_digit())
}
