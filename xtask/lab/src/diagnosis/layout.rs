//! Formatting errors in answers that have the right words.

use super::{
    evidence::Fact,
    mask::{filled_lines, is_empty, words, Mask, RunResult},
    prober::{Behaviour, SEVERAL},
};
use crate::mistake::Prediction;
use maze_runner::difference::{ink, lines};
use std::cmp::Ordering;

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

/// The errors that several of the facts show, those of the failure first.
pub fn errors(facts: &[Fact], behaviour: &Behaviour, mask: Mask) -> Vec<&'static str> {
    let seen: Vec<_> = facts.iter().flat_map(|fact| shown_by(fact, behaviour, mask)).collect();
    let mut errors = ALL.to_vec();
    errors.retain(|error| seen.iter().filter(|&other| other == error).count() >= SEVERAL);
    errors.sort_by_key(|error| seen.iter().position(|other| other == error));
    errors
}

/// The errors in one answer, if it has the same words as one that the program is expected to give.
pub fn shown_by(fact: &Fact, behaviour: &Behaviour, mask: Mask) -> Vec<&'static str> {
    match (behaviour(&fact.probe, fact.number), &fact.result) {
        (Prediction::Prints(answers), RunResult::Printed(printed)) => {
            let meant = answers.iter().find(|answer| mask.agrees(answer.as_bytes(), printed));
            meant.map_or(Vec::new(), |meant| between(meant.as_bytes(), printed))
        }
        _ => Vec::new(),
    }
}

/// The two texts have the same words.
fn between(meant: &[u8], printed: &[u8]) -> Vec<&'static str> {
    let fewer_or_more = |due: usize, found: usize, fewer, more| match found.cmp(&due) {
        Ordering::Less => Some(fewer),
        Ordering::Equal => None,
        Ordering::Greater => Some(more),
    };
    let empty_lines = |text| lines(text).filter(|line| is_empty(line)).count();
    let spaces = |line: &[u8]| line.iter().filter(|&&byte| byte == b' ').count();
    let breaks = |text| filled_lines(text).map(|line| (words(line).count(), line.ends_with(b"\n")));
    let mut errors = Vec::new();
    errors.extend(fewer_or_more(
        empty_lines(meant),
        empty_lines(printed),
        MISSING_LINE,
        EXTRA_LINE,
    ));
    if breaks(meant).eq(breaks(printed)) {
        for (due, found) in filled_lines(meant).zip(filled_lines(printed)) {
            errors.extend(fewer_or_more(spaces(due), spaces(found), MISSING_SPACE, EXTRA_SPACE));
        }
    } else {
        errors.push(LINE_END);
    }
    errors.extend(ink(meant).ne(ink(printed)).then_some(MARKS));
    ALL.into_iter().filter(|error| errors.contains(error)).collect()
}
