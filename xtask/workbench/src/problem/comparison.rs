//! The ability to check an output.

use super::helper::{last_words, on_input, Helper};
use crate::numbers::Numbers;
use anyhow::{Context, Result};
use maze_lab::Lab;
use maze_runner::{
    difference::{first_other_line, lines, Checker, Difference, Mismatch, Place, Spacing},
    process::{Ending, Run},
    terminal::excerpt,
};
use std::fs;
use tempfile::TempDir;

// testlib's statuses. It has more, for a fault of the checker's own and for part marks.
const ACCEPTED: i32 = 0;
const WRONG: [i32; 2] = [1, 7];
const BADLY_PRESENTED: [i32; 3] = [2, 4, 8];

/// Python and Java die with status 1, which must not pass for "wrong answer".
const CRASH_MARKS: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread \""];

pub struct Comparison {
    pub method: Method,
    /// The rule for white space where no judge gives one.
    pub spacing: Spacing,
}

pub enum Method {
    Text,
    /// Case by case, with ties.
    Cases(&'static dyn Lab),
    /// Numbers may be off by this absolute or relative error.
    Within(f64),
    Program(Box<Helper>),
}

impl Comparison {
    pub fn of_lab(lab: Option<&'static dyn Lab>) -> Self {
        Self { method: lab.map_or(Method::Text, Method::Cases), spacing: Spacing::Exact }
    }

    /// The first wrong answer, with white space taken as it stands. A user's checker does not say
    /// which that is, so for it this is the first line that differs.
    pub fn first_mismatch(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Option<Mismatch> {
        match self.method {
            Method::Text | Method::Program(_) => first_other_line(answer, output),
            Method::Cases(lab) => lab.check(input, answer, output).map(|wrong| Mismatch {
                place: Place::Case(wrong.case),
                expected: wrong.expected,
                output: wrong.output,
            }),
            Method::Within(error) => first_line_beyond(error, answer, output),
        }
    }

    /// Whether two answers differ in more than white space.
    pub fn contradict(&self, input: &[u8], one: &[u8], other: &[u8]) -> bool {
        if let Method::Program(checker) = &self.method {
            return matches!(ask(checker, input, one, other), Ok(Some(_)));
        }
        let first_mismatch = |one: &[u8], other: &[u8]| self.first_mismatch(input, one, other);
        let difference = Spacing::Exact.difference(one, other, &first_mismatch);
        // With a tolerance, white space cannot be told from the rest once the numbers differ.
        let trimmed = || Spacing::USUAL.difference(one, other, &first_mismatch);
        difference.is_some_and(|difference| !difference.is_presentation) && trimmed().is_some()
    }

    /// If `output` has all the right answers, whatever it has after them.
    pub fn surplus(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Option<Vec<u8>> {
        let (answer, output) = (Spacing::USUAL.applied(answer), Spacing::USUAL.applied(output));
        match self.first_mismatch(input, &answer, &output) {
            Some(first) => first.surplus(&answer).map(Vec::from),
            None => (!answer.is_empty()).then(Vec::new),
        }
    }

    /// Wrong answers to look for a pattern in.
    pub fn wrong_answers(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Vec<Mismatch> {
        let is_aligned = lines(answer).count() == lines(output).count();
        match self.method {
            // Its answers need not be like the right ones.
            Method::Program(_) => Vec::new(),
            Method::Text | Method::Within(_) if is_aligned => {
                let wrong_line = |((right, given), number)| {
                    let first = self.first_mismatch(input, right, given)?;
                    Some(Mismatch { place: Place::Line(number), ..first })
                };
                lines(answer).zip(lines(output)).zip(1..).filter_map(wrong_line).collect()
            }
            _ => self.first_mismatch(input, answer, output).into_iter().collect(),
        }
    }
}

impl Checker for Comparison {
    fn compare(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Result<Option<Difference>> {
        if let Method::Program(checker) = &self.method {
            return ask(checker, input, answer, output);
        }
        // An editor may have dropped the last line end of an answer file.
        let is_cut_short = !answer.is_empty() && !answer.ends_with(b"\n");
        let output = output.strip_suffix(b"\n").filter(|_| is_cut_short).unwrap_or(output);
        let first_mismatch =
            |answer: &[u8], output: &[u8]| self.first_mismatch(input, answer, output);
        Ok(self.spacing.difference(answer, output, &first_mismatch))
    }
}

fn first_line_beyond(error: f64, answer: &[u8], output: &[u8]) -> Option<Mismatch> {
    // A difference of exactly the tolerance, in decimals, may be a little more in binary.
    let is_close = |right: f64, given: f64| {
        right.is_finite() && (right - given).abs() <= (error + 1e-15) * right.abs().max(1.0)
    };
    let agree = |right: &[u8], given: &[u8]| {
        let (right, given) = (Numbers::of(right), Numbers::of(given));
        right.words == given.words
            && right.values().zip(given.values()).all(|(a, b)| is_close(a, b))
    };
    let (mut answer, mut output) = (lines(answer), lines(output));
    for number in 1.. {
        let (right, given) = match (answer.next(), output.next()) {
            (None, None) => break,
            (right, given) => (right.unwrap_or_default(), given.unwrap_or_default()),
        };
        if right != given && !agree(right, given) {
            let (expected, output) = (right.into(), given.into());
            return Some(Mismatch { place: Place::Line(number), expected, output });
        }
    }
    None
}

fn ask(checker: &Helper, input: &[u8], answer: &[u8], output: &[u8]) -> Result<Option<Difference>> {
    let (status, run) = status_of(checker, [input, output, answer])?;
    if status == ACCEPTED {
        return Ok(None);
    }
    let (on_the_answer, refusal) = status_of(checker, [input, answer, answer])?;
    if on_the_answer != ACCEPTED {
        let did = format!("refuses the answer itself, {}", on_input(input));
        return Err(checker.fault(&did, &refusal));
    }
    let mut text = String::from("the checker refuses the output");
    let printed = String::from_utf8_lossy(&run.output);
    let said = last_words(&run).unwrap_or_else(|| excerpt(printed.trim(), 6));
    if !said.is_empty() {
        text += &format!("\n{said}");
    }
    if let Some(plain) = Spacing::USUAL.difference(answer, output, &first_other_line) {
        let details = plain.text.split_once('\n').map_or("", |(_, details)| details);
        text += &format!("\nWhere it first differs from the answer:\n{details}");
    }
    Ok(Some(Difference { is_presentation: BADLY_PRESENTED.contains(&status), text }))
}

/// The verdict that the checker gives for an input, an output and an answer.
fn status_of(checker: &Helper, texts: [&[u8]; 3]) -> Result<(i32, Run)> {
    let folder = TempDir::new().context("cannot make a temporary folder")?;
    let files = ["input", "output", "answer"].map(|name| folder.path().join(name));
    for (file, text) in files.iter().zip(texts) {
        fs::write(file, text).context("cannot write a temporary file")?;
    }
    let run = checker.run(b"", &files.map(Into::into), None)?;
    let has_crashed = CRASH_MARKS.iter().any(|mark| run.errors.contains(mark));
    match run.ending {
        Ending::Exited(ACCEPTED) => Ok((ACCEPTED, run)),
        Ending::Exited(status)
            if !has_crashed && (WRONG.contains(&status) || BADLY_PRESENTED.contains(&status)) =>
        {
            Ok((status, run))
        }
        _ => Err(checker.failure(&run, &on_input(texts[0]))),
    }
}
