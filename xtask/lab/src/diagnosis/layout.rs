//! Formatting errors in answers that have the right words.

use super::{
    evidence::Fact,
    mask::{filled_lines, is_empty, words, Mask, RunResult},
    prober::Behaviour,
};
use crate::mistake::Prediction;
use itertools::Itertools;
use maze_runner::difference::{ink, lines};

pub const MISSING_LINE: &str = "the answers are right, but an empty line is missing.";
const EXTRA_LINE: &str = "the answers are right, but there is an extra empty line.";
const MISSING_SPACE: &str = "the answers are right, but a space is missing.";
const EXTRA_SPACE: &str = "the answers are right, but there is an extra space.";
const LINE_END: &str = "the answers are right, but a line does not end where it should.";
const MARKS: &str =
    "the answers are right, but the punctuation or the letter case is not the statement's.";

pub const ALL: [&str; 6] = [MISSING_LINE, EXTRA_LINE, MISSING_SPACE, EXTRA_SPACE, LINE_END, MARKS];

/// The sentence for a program whose answers are not all right.
pub fn beside_a_mistake(sentence: &'static str) -> &'static str {
    sentence.trim_start_matches("the answers are right, but ")
}

/// The errors that at least `times` of the facts show, in the order of the facts. An answer counts
/// if it has the same words as one that the program is expected to give.
pub fn errors(
    facts: &[Fact],
    times: usize,
    behaviour: &Behaviour,
    mask: Mask,
) -> Vec<&'static str> {
    let mut seen = Vec::new();
    for fact in facts {
        if let (Prediction::Prints(answers), RunResult::Printed(printed)) =
            (behaviour(&fact.probe, fact.number), &fact.result)
        {
            let meant = answers.iter().find(|answer| mask.agrees(answer.as_bytes(), printed));
            seen.extend(meant.into_iter().flat_map(|meant| between(meant.as_bytes(), printed)));
        }
    }
    let counts = seen.iter().counts();
    seen.iter().unique().filter(|error| counts[error] >= times).copied().collect()
}

/// The two texts have the same words.
fn between(meant: &[u8], printed: &[u8]) -> Vec<&'static str> {
    let empty_lines = |text| lines(text).filter(|line| is_empty(line)).count();
    let breaks = |text| filled_lines(text).map(|line| (words(line).count(), line.ends_with(b"\n")));
    let has_same_lines = breaks(meant).eq(breaks(printed));
    let spaces =
        |text| filled_lines(text).map(|line| line.iter().filter(|&&it| it == b' ').count());
    let spaces = || spaces(printed).zip(spaces(meant)).filter(|_| has_same_lines);
    let errors = [
        (MISSING_LINE, empty_lines(printed) < empty_lines(meant)),
        (EXTRA_LINE, empty_lines(printed) > empty_lines(meant)),
        (MISSING_SPACE, spaces().any(|(found, due)| found < due)),
        (EXTRA_SPACE, spaces().any(|(found, due)| found > due)),
        (LINE_END, !has_same_lines),
        (MARKS, ink(meant).ne(ink(printed))),
    ];
    errors.into_iter().filter_map(|(error, is_made)| is_made.then_some(error)).collect()
}
