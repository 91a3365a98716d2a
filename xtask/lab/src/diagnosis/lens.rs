//! Ways to compare two answers that leave part of them out, so that one mistake does not hide another.

use crate::{
    mistake::{Prediction, Subset},
    reply::Reply,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Lens {
    Exact,
    /// Empty lines are left out.
    Lines,
    /// So are blanks, line ends, punctuation and letter case.
    Words,
    /// All is left out but the numbers at these indices.
    Numbers(Subset),
}

impl Lens {
    /// The lens that leaves out all the layout, and still tells these answers apart. An answer
    /// that is a drawing has no layout but its empty lines.
    pub fn without_layout(answers: &[String]) -> Self {
        let is_told_apart = |one: &String| {
            let looks_alike =
                |other: &&String| Self::Words.agrees(one.as_bytes(), other.as_bytes());
            answers.iter().filter(looks_alike).all(|other| one == other)
        };
        if answers.iter().all(is_told_apart) {
            Self::Words
        } else {
            Self::Lines
        }
    }

    /// Where an answer is just a few numbers: a lens for all but one of them, and then for each alone.
    pub fn for_some_numbers(answers: &[String]) -> Vec<Self> {
        let most = answers.iter().map(|answer| numbers(answer.as_bytes()).count()).max();
        let Some(count @ 2..=4) = most else { return Vec::new() };
        let all_but = |one| Vec::from_iter((0..count).filter(|&index| index != one));
        let choices = (0..count)
            .map(all_but)
            .filter(|rest| rest.len() > 1)
            .chain((0..count).map(|one| vec![one]));
        choices.map(|indices| Self::Numbers(Subset::of(&indices))).collect()
    }

    pub fn agrees(self, one: &[u8], other: &[u8]) -> bool {
        one == other
            || match self {
                Self::Exact => false,
                Self::Lines => filled_lines(one).eq(filled_lines(other)),
                Self::Words => words(one).map(Caseless).eq(words(other).map(Caseless)),
                Self::Numbers(indices) => {
                    let mut indices = (0..8).filter(|&index| indices.has(index));
                    indices.all(|index| numbers(one).nth(index) == numbers(other).nth(index))
                }
            }
    }

    /// Whether a program of which this is predicted for one case could give that reply.
    pub fn allows(self, prediction: &Prediction, reply: &Reply) -> bool {
        match (prediction, reply) {
            (Prediction::Prints(answers), Reply::Printed(printed)) => {
                answers.iter().any(|answer| self.agrees(answer.as_bytes(), printed))
            }
            (Prediction::Stops, Reply::Printed(printed)) => printed.is_empty(),
            (Prediction::Crashes | Prediction::Loops, Reply::Crashed) => true,
            (Prediction::Loops, Reply::Unfinished) | (Prediction::Unknown, _) => true,
            _ => false,
        }
    }

    /// Whether no reply is allowed by both.
    pub fn tells_apart(self, one: &Prediction, other: &Prediction) -> bool {
        let replies = match one {
            Prediction::Prints(answers) => {
                answers.iter().map(|answer| Reply::Printed(answer.as_bytes().into())).collect()
            }
            Prediction::Stops => vec![Reply::Printed(Vec::new())],
            Prediction::Crashes | Prediction::Loops => vec![Reply::Crashed],
            Prediction::Unknown => return false,
        };
        !replies.iter().any(|reply| self.allows(other, reply))
    }
}

struct Caseless<'a>(&'a [u8]);

impl PartialEq for Caseless<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(other.0)
    }
}

pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

pub fn is_empty(line: &[u8]) -> bool {
    line.iter().all(|byte| b" \n".contains(byte))
}

pub fn filled_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    lines(text).filter(|line| !is_empty(line))
}

/// Whether a byte only stands between words.
pub fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'.' | b',' | b';' | b':' | b'!' | b'#' | b'(' | b')')
}

/// The text cut into gaps, numbers and other words.
pub fn pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|&a, &b| is_gap(a) == is_gap(b) && a.is_ascii_digit() == b.is_ascii_digit())
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    pieces(text).filter(|piece| !is_gap(piece[0]))
}

fn numbers(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    pieces(text).filter(|piece| piece[0].is_ascii_digit())
}
