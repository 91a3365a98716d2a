//! Finds which array a line indexes, and how that was declared. A check knows only its type.

use crate::{
    tokens::{closing, is_among, reads, text_at, tokens},
    SourceLine,
};

/// A name and its brackets, such as `g[r + 1][c]`.
struct Subscript<'a> {
    name: &'a str,
    text: &'a str,
    line: usize,
    /// Counted from 1.
    column: usize,
    follows_a_type: bool,
    /// Whether it could be a later name of a declaration, as in `int a, g[9]`.
    is_in_a_list: bool,
    is_assigned: bool,
}

/// Those up to line `last`, outside the preprocessor's lines.
fn subscripts(code: &str, last: usize) -> Vec<Subscript<'_>> {
    let (tokens, mut all, mut open_calls) = (tokens(code), Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate().take_while(|(_, token)| token.line <= last) {
        open_calls += i32::from(token.text == "(") - i32::from(token.text == ")");
        let mut next = at + 1;
        while text_at(&tokens, next) == "[" {
            next = closing(&tokens, next).map_or(tokens.len(), |end| end + 1);
        }
        if !token.is_name() || next == at + 1 || at == 0 {
            continue;
        }
        let (before, end) = (tokens[at - 1], tokens[next - 1].end());
        let line_start = code[..token.start].rfind('\n').map_or(0, |at| at + 1);
        let assignment = next + usize::from(is_among(text_at(&tokens, next), "+ - | & ^ *"));
        all.extend((!code[line_start..].trim_start().starts_with('#')).then(|| Subscript {
            name: token.text,
            text: &code[token.start..end],
            line: token.line,
            column: token.start - line_start + 1,
            follows_a_type: before.is_name()
                && before.line == token.line
                && !is_among(before.text, "return else do case sizeof and or not"),
            is_in_a_list: open_calls == 0
                && is_among(before.text, ", } * >")
                && !reads(&tokens, at.wrapping_sub(2), "> >"),
            is_assigned: reads(&tokens, assignment, "=") && !reads(&tokens, assignment, "= ="),
        }));
    }
    all
}

/// What stands in each pair of brackets, where that is a number.
pub fn sizes_in(text: &str) -> Vec<Option<u64>> {
    // Clang follows a type's name with "(aka ...)".
    let brackets = text.split(" (aka").next().unwrap_or(text).split('[').skip(1);
    brackets.map(|rest| rest.split(']').next()?.trim().parse().ok()).collect()
}

/// The latest mention that follows a type, or else the first of all.
fn declaration<'a>(all: &'a [Subscript<'a>], name: &str) -> Option<&'a Subscript<'a>> {
    let mentions = || all.iter().filter(|it| it.name == name);
    mentions().rfind(|it| it.follows_a_type).or(mentions().next().filter(|it| it.is_in_a_list))
}

/// Such as `'g', declared as g[N][N] on line 3`, for the array that is called `name` at `place`.
pub fn described(place: &SourceLine, name: &str) -> String {
    match declaration(&subscripts(&place.whole_file(), place.number), name) {
        Some(found) => format!("'{name}', declared as {} on line {}", found.text, found.line),
        None => format!("'{name}'"),
    }
}

/// The description of the array whose last dimensions are `sizes`, and whether the line assigns to
/// it. `None` if neither those nor `column` tell which array it is.
pub fn indexed(place: &SourceLine, column: usize, sizes: &[Option<u64>]) -> Option<(String, bool)> {
    let code = place.whole_file();
    let all = subscripts(&code, place.number);
    let fits = |used: &&Subscript| {
        let Some(declared) = declaration(&all, used.name) else { return true };
        let declared = sizes_in(declared.text);
        let agree = |(a, b): (&Option<u64>, &Option<u64>)| a.zip(*b).is_none_or(|(a, b)| a == b);
        declared.len() >= sizes.len() && declared.iter().rev().zip(sizes.iter().rev()).all(agree)
    };
    let candidates: Vec<_> = all.iter().filter(|it| it.line == place.number).filter(fits).collect();
    // Clang points at the name, and GCC at a closing bracket. The innermost comes last.
    let is_pointed_at = |used: &&&Subscript| {
        let offset = column.checked_sub(used.column);
        offset.is_some_and(|at| at == 0 || used.text.get(at..=at) == Some("]"))
    };
    let only = candidates.first().filter(|first| candidates.iter().all(|it| it.name == first.name));
    let used = candidates.iter().rfind(is_pointed_at).or(only)?;
    Some((described(place, used.name), used.is_assigned))
}

/// In Pascal, the declaration of the one array that the line indexes.
pub fn only_one_in_pascal(place: &SourceLine) -> Option<String> {
    let code = place.whole_file();
    let all = subscripts(&code, place.number);
    let mut used = all.iter().filter(|it| it.line == place.number).map(|it| it.name);
    let name = used.next()?;
    used.all(|other| other.eq_ignore_ascii_case(name)).then_some(())?;
    // As in `a, b: array[1..9] of byte`.
    let declares_it = |array: &&Subscript| {
        let before = code.lines().nth(array.line - 1).and_then(|it| it.get(..array.column - 1));
        let names = tokens(before.and_then(|it| it.rsplit(';').next()).unwrap_or_default());
        array.name.eq_ignore_ascii_case("array")
            && names.iter().any(|it| it.text.eq_ignore_ascii_case(name))
    };
    let array = all.iter().rfind(declares_it)?;
    Some(format!("'{name}' is declared as {} on line {}", array.text, array.line))
}
