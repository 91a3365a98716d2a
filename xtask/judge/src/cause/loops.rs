//! Finds the loop that a program is stuck in, from where it was at many moments.
//!
//! The calls that all the samples share never return. In the innermost of those functions the
//! samples differ, and the loop is the smallest that holds all of their lines.

use super::code::{words, Code};
use crate::source::{Place, Source};

/// The user's own lines that were being run, from the innermost call.
pub type Stack = Vec<Place>;

pub struct Stuck {
    pub place: Place,
    shape: Shape,
}

enum Shape {
    Loop,
    /// Its condition reads, and yet the input goes no further.
    ReadingLoop,
    Recursion,
    Unknown,
}

impl Stuck {
    /// `doing` is empty, or such as ", taking more and more memory".
    pub fn sentence(&self, doing: &str) -> String {
        let (position, remark) = match self.shape {
            Shape::Loop => ("in this loop", ""),
            Shape::ReadingLoop => ("in this loop", "; it goes on though nothing more is read"),
            Shape::Recursion => ("in this recursion", ""),
            Shape::Unknown => ("on this line", ""),
        };
        format!("when stopped, it was still {position}{doing}{remark}")
    }
}

pub fn stuck(source: &Source, samples: &[Stack]) -> Option<Stuck> {
    let first = samples.first()?;
    let from_outside = |stack: &'_ Stack, depth: usize| stack.iter().rev().nth(depth).cloned();
    let is_shared = |&depth: &usize| {
        samples.iter().all(|stack| from_outside(stack, depth) == from_outside(first, depth))
    };
    let shared_calls = &first[first.len() - (0..first.len()).take_while(is_shared).count()..];
    let differing: Option<Vec<_>> =
        samples.iter().map(|stack| from_outside(stack, shared_calls.len())).collect();
    // A sample that goes no deeper was on the innermost shared line itself.
    let lines = differing.unwrap_or_else(|| shared_calls.iter().take(1).cloned().collect());
    let busiest = most_frequent(lines.iter())?;

    let code = Code::of(source, busiest);
    let numbers =
        || lines.iter().filter(|place| place.file == busiest.file).map(|place| place.line);
    let (top, bottom) = (numbers().min()?, numbers().max()?);
    // A loop that calls its own function, as a search over four directions does, is not to blame.
    let is_recursive = shared_calls.iter().skip(1).any(|call| lines.contains(call))
        || shared_calls.is_empty() && is_cut_short(first);
    if let Some(line) = enclosing_loop(&code, top, bottom).filter(|_| !is_recursive) {
        let reads = line == top && is_reading_condition(code.line(line));
        let shape = if reads { Shape::ReadingLoop } else { Shape::Loop };
        return Some(Stuck { place: Place { line, ..busiest.clone() }, shape });
    }
    let repeats = |stack: &'_ Stack| {
        let again = stack.iter().enumerate().filter(|(at, call)| stack[..*at].contains(call));
        again.map(|(_, call)| call.clone()).collect::<Vec<_>>()
    };
    if samples.iter().filter(|stack| !repeats(stack).is_empty()).count() > samples.len() / 2 {
        let place = most_frequent(repeats(samples.last()?).iter().chain(&repeats(first)))?.clone();
        return Some(Stuck { place, shape: Shape::Recursion });
    }
    // A loop on one line may spend all its time in the functions that it calls.
    let caller =
        shared_calls.first().filter(|call| is_loop(Code::of(source, call).line(call.line)));
    Some(match caller {
        Some(call) => Stuck { place: call.clone(), shape: Shape::Loop },
        None => Stuck { place: busiest.clone(), shape: Shape::Unknown },
    })
}

/// Whether the watcher gave up before the outermost call, which cannot be made twice.
fn is_cut_short(stack: &Stack) -> bool {
    stack.split_last().is_some_and(|(outermost, others)| others.contains(outermost))
}

/// Of those that are equally frequent, the first.
pub fn most_frequent<'a>(places: impl Iterator<Item = &'a Place>) -> Option<&'a Place> {
    let mut counts: Vec<(&Place, usize)> = Vec::new();
    for place in places {
        match counts.iter_mut().find(|(known, _)| *known == place) {
            Some((_, count)) => *count += 1,
            None => counts.push((place, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(place, _)| place)
}

fn is_loop(line: &str) -> bool {
    let keywords = ["while", "for", "do", "repeat"];
    words(line).any(|(_, word)| keywords.iter().any(|keyword| word.eq_ignore_ascii_case(keyword)))
}

fn is_reading_condition(line: &str) -> bool {
    let readers = ["scanf", "scanf_s", "cin", "getchar", "gets", "fgets", "getline"];
    let condition = line.trim_start().strip_prefix("while").and_then(|rest| rest.split(';').next());
    condition.is_some_and(|condition| words(condition).any(|(_, word)| readers.contains(&word)))
}

/// The first line of the smallest loop that reaches from `top` to `bottom`. Indentation tells what
/// is inside what, which is one rule for every language.
fn enclosing_loop(code: &Code, top: usize, bottom: usize) -> Option<usize> {
    let indent = |number: usize| {
        let blanks = code.line(number).chars().take_while(|c| c.is_whitespace());
        blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum::<usize>()
    };
    // A brace or `begin` often stands flush with its loop, as does the condition at a loop's foot.
    let is_statement = |&number: &usize| {
        let line = code.line(number).trim().to_ascii_lowercase();
        let others = ["{", "}", "#", "begin", "end", "until"];
        !line.is_empty() && !others.iter().any(|start| line.starts_with(start))
    };
    let mut outer = usize::MAX;
    for number in (1..=top).rev().filter(|number| *number == top || is_statement(number)) {
        if indent(number) >= outer {
            continue;
        }
        outer = indent(number);
        let holds_all = (number + 1..=bottom).filter(is_statement).all(|line| indent(line) > outer);
        if holds_all && is_loop(code.line(number)) {
            return Some(number);
        }
    }
    None
}
