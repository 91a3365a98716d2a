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
    Line,
}

impl Stuck {
    /// `doing` is empty, or such as ", taking more and more memory".
    pub fn sentence(&self, doing: &str) -> String {
        let (position, remark) = match self.shape {
            Shape::Loop => ("in this loop", ""),
            Shape::ReadingLoop => ("in this loop", "; it goes on though nothing more is read"),
            Shape::Recursion => ("in this recursion", ""),
            Shape::Line => ("on this line", ""),
        };
        format!("when stopped, it was still {position}{doing}{remark}")
    }
}

/// `samples` are in the order of time.
pub fn stuck(source: &Source, samples: &[Stack], fills_memory: bool) -> Option<Stuck> {
    let (callers, lines) = parting(samples)?;
    let busiest = most_frequent(lines.iter().copied())?;
    let numbers: Vec<_> =
        lines.iter().filter(|place| place.file == busiest.file).map(|place| place.line).collect();
    let (&top, &bottom) = (numbers.iter().min()?, numbers.iter().max()?);
    let on_its_line = Stuck { place: busiest.clone(), shape: Shape::Line };

    let recursion = recursive_call(samples).map(|place| Stuck { place, shape: Shape::Recursion });

    // One call, such as a memset of a huge array, may take all the memory.
    if fills_memory && top == bottom && !is_loop(Code::of(source, busiest).line(top)) {
        return Some(recursion.unwrap_or(on_its_line));
    }
    // A loop that calls its own function, as a search in four directions does, is not to blame.
    let calls_itself = callers.iter().any(|call| lines.contains(&call))
        || callers.is_empty() && is_cut_short(&samples[0]);
    // With no loop of its own, a function that goes back to an earlier line was called again.
    let is_called_again = top == bottom || !numbers.is_sorted();
    let callers_loop = || {
        let mut calls = callers.iter().filter(|_| is_called_again);
        calls.find_map(|call| loop_around(source, call, call.line, call.line))
    };
    let own_loop = loop_around(source, busiest, top, bottom).filter(|_| !calls_itself);
    let found = own_loop.or(recursion).or_else(callers_loop);
    Some(found.unwrap_or(on_its_line))
}

/// The calls that all the samples share, from the innermost, and each sample's line within that.
fn parting(samples: &[Stack]) -> Option<(&[Place], Vec<&Place>)> {
    fn from_outside(stack: &Stack, depth: usize) -> &Place {
        &stack[stack.len() - 1 - depth]
    }
    let (first, shallowest) = (samples.first()?, samples.iter().map(Vec::len).min()?);
    let is_shared = |&depth: &usize| {
        samples.iter().all(|stack| from_outside(stack, depth) == from_outside(first, depth))
    };
    let depth = (0..shallowest.checked_sub(1)?).take_while(is_shared).count();
    let lines = samples.iter().map(|stack| from_outside(stack, depth)).collect();
    Some((&first[first.len() - depth..], lines))
}

fn loop_around(source: &Source, place: &Place, top: usize, bottom: usize) -> Option<Stuck> {
    let code = Code::of(source, place);
    let line = enclosing_loop(&code, top, bottom)?;
    let reads = line == top && is_reading_condition(code.line(line));
    let shape = if reads { Shape::ReadingLoop } else { Shape::Loop };
    Some(Stuck { place: Place { line, ..place.clone() }, shape })
}

/// The call that is most often in progress within itself, if the last sample has one.
fn recursive_call(samples: &[Stack]) -> Option<Place> {
    let stack = samples.last()?;
    let repeated = stack.iter().enumerate().filter(|(at, call)| stack[..*at].contains(call));
    most_frequent(repeated.map(|(_, call)| call)).cloned()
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
