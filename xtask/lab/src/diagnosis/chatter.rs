//! Debugging output, or other text among the answers.

use super::{
    lens::{self, words, Lens},
    trial::{Observation, Trial, SEVERAL},
};
use crate::mistake::Prediction;
use std::collections::BTreeSet;

pub const ALONE: &str =
    "the answers are right, but debugging output or other text is printed among them.";
pub const BESIDE_A_MISTAKE: &str = "debugging output or other text is printed among the answers.";

/// Few enough cases that a program's chatter does not count as a flood.
const BATCH: usize = 50;

/// Every right answer must be there, in order, and several other lines with them.
pub fn find(trial: &mut Trial, failure: &Observation) -> Option<&'static str> {
    let mut lines = foreign_lines(failure)?;
    let (runs, batch) = if trial.known.holds_one_case() { (BATCH, 1) } else { (SEVERAL, BATCH) };
    for run in 0..runs {
        let cases = trial.known.probes.cases(run * batch..(run + 1) * batch);
        if !cases.is_empty() {
            let seen = trial.run(&cases)?;
            lines += if seen.is_right(Lens::Lines) { 0 } else { foreign_lines(&seen)? };
        }
    }
    (lines >= SEVERAL).then_some(ALONE)
}

/// Tells whether a line could be part of an answer, right or wrong, by its words apart from numbers.
pub fn could_be_an_answer(trial: &mut Trial, failure: &Observation) -> impl Fn(&[u8]) -> bool {
    let shape = |line: &[u8]| -> Vec<_> {
        let word = |word: &[u8]| (!word[0].is_ascii_digit()).then(|| word.to_ascii_lowercase());
        words(line).map(word).collect()
    };
    let mut answers = trial.known.probes.typical_answers();
    answers.extend(failure.cases.iter().filter_map(|case| case.answer(1)));
    let lines = answers.iter().flat_map(|answer| answer.lines());
    let shapes: BTreeSet<_> = lines.map(|line| shape(line.as_bytes())).collect();
    move |line| lens::is_empty(line) || shapes.contains(&shape(line))
}

/// How many lines have other text, if any do and every right answer is there too.
fn foreign_lines(seen: &Observation) -> Option<usize> {
    let output = String::from_utf8_lossy(seen.output()?);
    let lines: Vec<_> = output.split_inclusive('\n').collect();
    let answers = seen.cases.iter().zip(1..).map(|(case, number)| match case.right(number) {
        Prediction::Prints(answers) => Some(answers),
        _ => None,
    });
    let answers: Vec<_> = answers.collect::<Option<_>>()?;
    let foreign = match Sifted::new(&lines, &answers, |line, right| line == right) {
        Some(sifted) => sifted.foreign_lines(),
        None => {
            // An end of a line matches too easily, so nothing else may look like an answer.
            let sifted = Sifted::new(&lines, &answers, ends_with_answer)?;
            let is_clear = !sifted.others.iter().any(|line| sifted.looks_like_an_answer(line));
            lines.iter().filter(|line| is_clear && sifted.is_foreign(line)).count()
        }
    };
    (foreign > 0).then_some(foreign)
}

fn is_empty(line: &str) -> bool {
    lens::is_empty(line.as_bytes())
}

/// As `steps = 10` does for `10`, but not `110` or `-10`.
fn ends_with_answer(line: &str, right: &str) -> bool {
    line.strip_suffix(right).is_some_and(|label| {
        let joins = label.ends_with(|last: char| last.is_ascii_digit() || "-.".contains(last));
        label.is_empty() || !(joins || label.trim().is_empty())
    })
}

/// An output in which every right answer was found, in order. Empty lines are left out.
#[derive(Default)]
struct Sifted<'a> {
    right: Vec<&'a str>,
    others: Vec<&'a str>,
    /// How many of the `others` came before the last answer's end.
    within: usize,
}

impl<'a> Sifted<'a> {
    fn new(
        lines: &[&'a str],
        answers: &'a [Vec<String>],
        matches: fn(&str, &str) -> bool,
    ) -> Option<Self> {
        let filled: Vec<_> = lines.iter().copied().filter(|line| !is_empty(line)).collect();
        let (mut sifted, mut rest) = (Self::default(), &filled[..]);
        for tied in answers {
            let find = |answer: &'a String| {
                let (mut found, mut unread) = (Self::default(), rest);
                for right in answer.split_inclusive('\n').filter(|line| !is_empty(line)) {
                    let at = unread.iter().position(|line| matches(line, right))?;
                    found.others.extend(&unread[..at]);
                    found.right.push(right);
                    unread = &unread[at + 1..];
                }
                Some((found, unread))
            };
            let (found, unread) = tied.iter().filter_map(find).max_by_key(|found| found.1.len())?;
            sifted.right.extend(found.right);
            sifted.others.extend(found.others);
            rest = unread;
        }
        sifted.within = sifted.others.len();
        sifted.others.extend(rest);
        Some(sifted)
    }

    /// An answer that is printed twice, or one more for the terminator, is some other mistake.
    fn foreign_lines(&self) -> usize {
        let (within, after) = self.others.split_at(self.within);
        let answers_again = after.iter().any(|line| self.looks_like_an_answer(line));
        let others = if answers_again { within } else { &self.others };
        others.iter().filter(|line| self.is_foreign(line)).count()
    }

    fn is_foreign(&self, line: &str) -> bool {
        !is_empty(line) && !self.right.contains(&line)
    }

    fn looks_like_an_answer(&self, line: &str) -> bool {
        let words = |line: &str| line.replace(|c: char| c.is_ascii_digit() || c == '-', "");
        let line = words(line);
        self.right.iter().any(|right| words(right) == line)
    }
}
