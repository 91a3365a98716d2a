//! Right answers with something else wrong in the output: its empty lines, or other text.

use super::trial::{Observation, Trial, SEVERAL};
use crate::mistake::Prediction;

pub const OTHER_TEXT: &str =
    "the answers are right, but debugging output or other text is printed among them.";
pub const MISSING_LINE: &str = "the answers are right, but an empty line is missing.";
pub const EXTRA_LINE: &str = "the answers are right, but there is an extra empty line.";

/// Few enough cases that a program's chatter does not count as a flood.
const BATCH: usize = 50;

pub fn find(trial: &mut Trial) -> Option<&'static str> {
    let (sentence, mut faults) = explain(&trial.failure)?;
    for batch in 0..SEVERAL {
        let cases = trial.probes.cases(batch * BATCH..(batch + 1) * BATCH);
        let seen = trial.run(cases);
        if !seen.is_right() {
            faults += explain(&seen).filter(|found| found.0 == sentence)?.1;
        }
    }
    (faults >= SEVERAL).then_some(sentence)
}

/// The sentence that fits a wrong output, and the number of lines that it accounts for.
fn explain(seen: &Observation) -> Option<(&'static str, usize)> {
    let output = String::from_utf8_lossy(seen.output()?);
    let lines: Vec<_> = output.split_inclusive('\n').collect();
    let answers = seen.cases.iter().zip(1..).map(|(case, number)| match case.right(number) {
        Prediction::Prints(answers) => Some(answers),
        _ => None,
    });
    let answers: Vec<_> = answers.collect::<Option<_>>()?;
    let whole_lines = Sifted::new(&lines, &answers, |line, right| line == right);
    if let Some(sifted) = whole_lines.as_ref().filter(|sifted| sifted.others.is_empty()) {
        let (printed, due) =
            (lines.iter().filter(|line| is_empty(line)).count(), sifted.empty_lines);
        let sentence = if printed > due { EXTRA_LINE } else { MISSING_LINE };
        return Some((sentence, printed.abs_diff(due).max(1)));
    }
    let foreign = match whole_lines {
        Some(sifted) => sifted.foreign_lines(),
        None => {
            // An end of a line matches too easily, so nothing else may look like an answer.
            let sifted = Sifted::new(&lines, &answers, ends_with_answer)?;
            let is_clear = !sifted.others.iter().any(|line| sifted.looks_like_an_answer(line));
            lines.iter().filter(|line| is_clear && sifted.is_foreign(line)).count()
        }
    };
    (foreign > 0).then_some((OTHER_TEXT, foreign))
}

fn is_empty(line: &str) -> bool {
    line.trim_matches([' ', '\n']).is_empty()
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
    /// How many the right answers have.
    empty_lines: usize,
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
                for right in answer.split_inclusive('\n') {
                    if is_empty(right) {
                        found.empty_lines += 1;
                        continue;
                    }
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
            sifted.empty_lines += found.empty_lines;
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
