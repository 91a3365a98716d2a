//! Gives the right output, and compares a program's with it, case by case.

use crate::{inputs::AnyCase, lab::Lab};
use anyhow::{Context, Result};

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

impl dyn Lab + '_ {
    /// The oracle's output.
    pub fn answers(&self, mut input: &[u8]) -> Result<String> {
        let answer = |(case, number): (Result<AnyCase, _>, _)| {
            self.answer_to(&case?, number).with_context(|| format!("case {number} has no answer"))
        };
        self.read_cases(&mut input, None).zip(1..).map(answer).collect()
    }

    /// The first case for which `output` is not as right as `expected`.
    pub fn check(&self, mut input: &[u8], expected: &[u8], output: &[u8]) -> Option<Mismatch> {
        if expected == output {
            return None;
        }
        let mut cases = self.read_cases(&mut input, None).map_while(Result::ok).fuse();
        let mut rest = [expected, output];
        for number in 1.. {
            let case = cases.next();
            let length = |text: &[u8]| {
                let lines = case.as_ref().map_or(1, |it| self.lines_of_answer(it, number, text));
                text.split_inclusive(|&byte| byte == b'\n').take(lines).map(<[u8]>::len).sum()
            };
            let [(right, later), (given, more)] = rest.map(|text| text.split_at(length(text)));
            let given = if later.is_empty() { rest[1] } else { given };
            // The expected answer must pass too, or a damaged `.ans` would go unnoticed.
            let are_tied = |case| [given, right].iter().all(|it| self.is_tied_answer(&case, it));
            if given != right && !case.is_some_and(are_tied) {
                let (expected, output) = (right.into(), given.into());
                return Some(Mismatch { case: number, expected, output });
            }
            if later.is_empty() {
                break;
            }
            rest = [later, more];
        }
        None
    }
}
