//! Finds the loop that a program is stuck in, from where it was at many moments.
//!
//! The calls that all the samples share never return. In the innermost of those functions the
//! samples differ, and the loop is the smallest that holds all of their lines.

use crate::{
    tokens::{is_among, reads, text_at, tokens, Token},
    Remark, SourceLine,
};

/// The user's own lines that were being run, from the innermost call.
pub type CallStack = Vec<SourceLine>;

/// `samples` are in the order of time. `doing` is empty, or such as ", printing more and more".
pub fn stuck(samples: &[CallStack], fills_memory: bool, doing: &str) -> Option<Remark> {
    let (callers, lines) = shared_calls(samples)?;
    let busiest = most_frequent(lines.iter().copied())?;
    let numbers: Vec<_> =
        lines.iter().filter(|place| place.file == busiest.file).map(|place| place.number).collect();
    let (&top, &bottom) = (numbers.iter().min()?, numbers.iter().max()?);
    let remark = |place: SourceLine, position: &str, more: &str| {
        Remark::new(place, &format!("when stopped, it was still {position}{doing}{more}"))
    };
    let on_its_line = remark(busiest.clone(), "on this line", "");
    let recursion = recursive_call(samples).map(|place| remark(place, "in this recursion", ""));
    let loop_around = |place: &SourceLine, top, bottom| {
        let code = code_lines(place);
        let number = enclosing_loop(&code, top, bottom)?;
        let is_reading = number == top && code[number].is_reading_loop();
        let more = if is_reading { "; it goes on though nothing more is read" } else { "" };
        Some(remark(SourceLine { number, ..place.clone() }, "in this loop", more))
    };

    // One call, such as a memset of a huge array, may take all the memory.
    if fills_memory && top == bottom && !code_lines(busiest).get(top)?.is_loop {
        return Some(recursion.unwrap_or(on_its_line));
    }
    // A loop that calls its own function, as a search in four directions does, is not the cause.
    let calls_itself = callers.iter().any(|call| lines.contains(&call))
        || callers.is_empty() && is_cut_short(&samples[0]);
    // With no loop of its own, a function that goes back to an earlier line was called again.
    let is_called_again = top == bottom || !numbers.is_sorted();
    let callers_loop = || {
        let mut calls = callers.iter().filter(|_| is_called_again);
        calls.find_map(|call| loop_around(call, call.number, call.number))
    };
    let own_loop = loop_around(busiest, top, bottom).filter(|_| !calls_itself);
    let found = own_loop.or(recursion).or_else(callers_loop);
    Some(found.unwrap_or(on_its_line))
}

/// The calls that all the samples share, from the innermost, and each sample's line within that.
fn shared_calls(samples: &[CallStack]) -> Option<(&[SourceLine], Vec<&SourceLine>)> {
    fn from_outside(stack: &CallStack, depth: usize) -> &SourceLine {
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

/// The call that is most often in progress within itself, if the last sample has one.
fn recursive_call(samples: &[CallStack]) -> Option<SourceLine> {
    let stack = samples.last()?;
    let repeated = stack.iter().enumerate().filter(|(at, call)| stack[..*at].contains(call));
    most_frequent(repeated.map(|(_, call)| call)).cloned()
}

/// Whether the watcher gave up before the outermost call, which cannot be made twice.
fn is_cut_short(stack: &CallStack) -> bool {
    stack.split_last().is_some_and(|(outermost, others)| others.contains(outermost))
}

/// Of those that are equally frequent, the first.
pub fn most_frequent<'a>(places: impl Iterator<Item = &'a SourceLine>) -> Option<&'a SourceLine> {
    let mut counts: Vec<(&SourceLine, usize)> = Vec::new();
    for place in places {
        match counts.iter_mut().find(|(known, _)| *known == place) {
            Some((_, count)) => *count += 1,
            None => counts.push((place, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(place, _)| place)
}

struct CodeLine {
    indent: usize,
    is_loop: bool,
    /// Its tokens in lower case, up to any `#`, which starts a directive or Python's comment.
    words: Vec<String>,
}

/// The lines of the file that `place` is in, by their numbers.
fn code_lines(place: &SourceLine) -> Vec<CodeLine> {
    let code = place.whole_file();
    let blank = |line: &str| {
        let blanks = line.chars().take_while(|c| c.is_whitespace());
        let indent = blanks.map(|blank| if blank == '\t' { 4 } else { 1 }).sum();
        CodeLine { indent, is_loop: false, words: Vec::new() }
    };
    let mut lines: Vec<_> = [""].into_iter().chain(code.split('\n')).map(blank).collect();
    // Contest templates write their loops with macros, such as `rep`.
    let mut macros = Vec::new();
    for line in tokens(&code).chunk_by(|a, b| a.line == b.line) {
        let starts_loop = |token: &Token| {
            macros.contains(&token.text)
                || is_among(&token.text.to_lowercase(), "while for do repeat")
        };
        let statement = line.split(|token| token.text == "#").next().unwrap_or(line);
        let read = &mut lines[line[0].line];
        read.words = statement.iter().map(|token| token.text.to_lowercase()).collect();
        read.is_loop = statement.iter().any(starts_loop);
        if reads(line, 0, "# define") && line.iter().any(starts_loop) {
            macros.push(text_at(line, 2));
        }
    }
    lines
}

impl CodeLine {
    fn is_reading_loop(&self) -> bool {
        let mut condition = self.words.iter().take_while(|word| *word != ";");
        condition.next().is_some_and(|word| word == "while")
            && condition.any(|word| is_among(word, "scanf scanf_s cin getchar gets fgets getline"))
    }

    /// A brace or `begin` often stands flush with its loop, as does the condition at a loop's foot.
    fn is_statement(&self) -> bool {
        self.words.first().is_some_and(|word| !is_among(word, "{ } begin end until"))
    }
}

/// The first line of the smallest loop that reaches from `top` to `bottom`. Indentation tells what
/// is inside what, which is one rule for every language.
fn enclosing_loop(code: &[CodeLine], top: usize, bottom: usize) -> Option<usize> {
    let (code, mut outer) = (code.get(..=bottom)?, usize::MAX);
    for (number, line) in code[..=top].iter().enumerate().rev() {
        if line.indent < outer && (number == top || line.is_statement()) {
            outer = line.indent;
            let mut inside = code[number + 1..].iter().filter(|line| line.is_statement());
            if line.is_loop && inside.all(|line| line.indent > outer) {
                return Some(number);
            }
        }
    }
    None
}
