//! Debugging output, or other text among the answers.

use super::{
    mask::{filled_lines, is_empty, words, Mask},
    prober::{Observation, Prober, SEVERAL},
};
use std::collections::BTreeSet;

pub const SENTENCE: &str =
    "the answers are right, but debugging output or other text is printed among them.";
pub const BESIDE_A_MISTAKE: &str = "debugging output or other text is printed among the answers.";

/// Few enough cases that a program's debugging output stays within the limit on output.
const BATCH: usize = 50;

/// How many lines of `output` have other text, if it also has every line of `answer` in order.
pub fn debugging_lines(answer: &[u8], output: &[u8]) -> usize {
    let right: Vec<_> = filled_lines(answer).collect();
    let without_numbers = |line: &[u8]| {
        Vec::from_iter(line.iter().filter(|byte| !b"-0123456789".contains(byte)).copied())
    };
    let forms: BTreeSet<_> = right.iter().map(|line| without_numbers(line)).collect();
    let count = |has_labels: bool| {
        let (mut due, mut count) = (right.iter().peekable(), 0);
        for line in filled_lines(output) {
            if due.next_if_eq(&&line).is_some() {
                continue;
            }
            let is_labelled = due.next_if(|right| has_labels && is_labelled(line, right)).is_some();
            let is_like_an_answer = !is_labelled && forms.contains(&without_numbers(line));
            // The end of a line matches too easily, so then nothing else may look like an answer.
            if is_like_an_answer && has_labels {
                return None;
            }
            // An answer that is printed twice, or one more for the terminator, is another mistake.
            count += usize::from(!is_like_an_answer || due.len() > 0 && !right.contains(&line));
        }
        due.next().is_none().then_some(count)
    };
    count(false).or_else(|| count(true)).filter(|_| !right.is_empty()).unwrap_or(0)
}

/// As `steps = 10` is for `10`, but not `110` or `-10`.
fn is_labelled(line: &[u8], right: &[u8]) -> bool {
    line.strip_suffix(right).is_some_and(|label| {
        !is_empty(label) && label.last().is_some_and(|last| !b"-.0123456789".contains(last))
    })
}

/// Every right answer must be there, in order, and several other lines with them.
pub fn find(prober: &mut Prober, failure: &Observation) -> Option<&'static str> {
    let mut lines = lines_in(failure)?;
    let (runs, batch) = if prober.lab.holds_one_case() { (BATCH, 1) } else { (SEVERAL, BATCH) };
    for run in 0..runs {
        let mut probes = prober.probes.range(run * batch..(run + 1) * batch);
        // Which of its tied answers a case got cannot be told in a batch.
        probes.retain(|probe| batch == 1 || probe.lab.tied_answers(&probe.case, 1).len() == 1);
        if !probes.is_empty() {
            let seen = prober.run(&probes)?;
            lines += if seen.is_right(Mask::EmptyLines) { 0 } else { lines_in(&seen)? };
        }
    }
    (lines >= SEVERAL).then_some(SENTENCE)
}

fn lines_in(seen: &Observation) -> Option<usize> {
    let answers = match &seen.probes[..] {
        [only] => only.lab.tied_answers(&only.case, 1),
        all => vec![(1..).zip(all).filter_map(|(number, probe)| probe.answer(number)).collect()],
    };
    let output = seen.output()?;
    answers.iter().map(|answer| debugging_lines(answer.as_bytes(), output)).find(|&lines| lines > 0)
}

/// Tells whether a line could be part of an answer, right or wrong, by its words apart from numbers.
pub fn could_be_an_answer(prober: &mut Prober, failure: &Observation) -> impl Fn(&[u8]) -> bool {
    let form = |line: &[u8]| -> Vec<_> {
        let word = |word: &[u8]| (!word[0].is_ascii_digit()).then(|| word.to_ascii_lowercase());
        words(line).map(word).collect()
    };
    let mut answers = prober.probes.typical_answers();
    answers.extend(failure.probes.iter().filter_map(|probe| probe.answer(1)));
    let lines = answers.iter().flat_map(|answer| answer.lines());
    let forms: BTreeSet<_> = lines.map(|line| form(line.as_bytes())).collect();
    move |line| is_empty(line) || forms.contains(&form(line))
}
