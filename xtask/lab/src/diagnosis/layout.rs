//! Slips in the way that an answer is printed.

use super::{
    evidence::Fact,
    known::Behaviour,
    lens::{filled_lines, is_empty, is_gap, lines, pieces, Lens},
    trial::SEVERAL,
};
use crate::{mistake::Prediction, reply::Reply};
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

/// The slips that several of the facts show, those of the failure first.
pub fn slips(facts: &[Fact], behaviour: &Behaviour, lens: Lens) -> Vec<&'static str> {
    let seen: Vec<_> = facts.iter().flat_map(|fact| shown_by(fact, behaviour, lens)).collect();
    let mut slips = ALL.to_vec();
    slips.retain(|slip| seen.iter().filter(|&other| other == slip).count() >= SEVERAL);
    slips.sort_by_key(|slip| seen.iter().position(|other| other == slip));
    slips
}

/// The slips in one answer, if it has the same words as one that the program is expected to give.
pub fn shown_by(fact: &Fact, behaviour: &Behaviour, lens: Lens) -> Vec<&'static str> {
    match (behaviour(&fact.probe.case, fact.number), &fact.reply) {
        (Prediction::Prints(answers), Reply::Printed(printed)) => {
            let meant = answers.iter().find(|answer| lens.agrees(answer.as_bytes(), printed));
            meant.map_or(Vec::new(), |meant| between(meant.as_bytes(), printed))
        }
        _ => Vec::new(),
    }
}

fn between(meant: &[u8], printed: &[u8]) -> Vec<&'static str> {
    let fewer_or_more = |due: usize, found: usize, fewer, more| match found.cmp(&due) {
        Ordering::Less => Some(fewer),
        Ordering::Equal => None,
        Ordering::Greater => Some(more),
    };
    let empty_lines = |text| lines(text).filter(|line| is_empty(line)).count();
    let mut slips = Vec::new();
    slips.extend(fewer_or_more(empty_lines(meant), empty_lines(printed), MISSING_LINE, EXTRA_LINE));
    for ((due, meant_word), (gap, word)) in
        gaps_and_words(meant).iter().zip(gaps_and_words(printed))
    {
        let count = |gap: &[u8], symbol| gap.iter().filter(|&&byte| byte == symbol).count();
        let marks = |gap: &[u8]| Vec::from_iter(gap.iter().copied().filter(u8::is_ascii_graphic));
        if count(due, b'\n') == count(&gap, b'\n') {
            slips.extend(fewer_or_more(
                count(due, b' '),
                count(&gap, b' '),
                MISSING_SPACE,
                EXTRA_SPACE,
            ));
        } else {
            slips.push(LINE_END);
        }
        slips.extend((marks(due) != marks(&gap) || *meant_word != word).then_some(MARKS));
    }
    ALL.into_iter().filter(|slip| slips.contains(slip)).collect()
}

/// Each word with the gap before it, and then the last gap. Empty lines are left out.
fn gaps_and_words(text: &[u8]) -> Vec<(Vec<u8>, Vec<u8>)> {
    let (mut found, mut gap) = (Vec::new(), Vec::new());
    for piece in filled_lines(text).flat_map(pieces) {
        if is_gap(piece[0]) {
            gap.extend(piece);
        } else {
            found.push((std::mem::take(&mut gap), piece.to_vec()));
        }
    }
    found.push((gap, Vec::new()));
    found
}
