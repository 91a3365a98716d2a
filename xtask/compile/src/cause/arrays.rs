//! Finds which array a line indexes, and how that was declared. A check knows only its type.

use super::code::{words, Code};
use maze_runner::terminal::clipped;

pub struct Indexed {
    /// Such as `'g', declared as g[N][N] on line 3`. It is safe to print.
    pub description: String,
    pub is_assigned: bool,
}

/// A name and its brackets, such as `g[r + 1][c]`.
struct Subscript<'a> {
    name: &'a str,
    start: usize,
    text: &'a str,
}

fn subscripts(line: &str) -> impl Iterator<Item = Subscript<'_>> {
    words(line).filter_map(|(start, name)| {
        let (mut depth, mut end) = (0, None);
        for (at, character) in line.char_indices().skip(start + name.len()) {
            match character {
                '[' => depth += 1,
                ']' if depth > 0 => (depth, end) = (depth - 1, Some(at + 1)),
                _ if depth > 0 || character.is_whitespace() => {}
                _ => break,
            }
        }
        Some(Subscript { name, start, text: &line[start..end?] })
    })
}

/// What stands in each pair of brackets, where that is a number.
pub fn sizes_in(text: &str) -> Vec<Option<u64>> {
    // Clang follows a type's name with "(aka ...)".
    let brackets = text.split(" (aka").next().unwrap_or(text).split('[').skip(1);
    brackets.map(|rest| rest.split(']').next()?.trim().parse().ok()).collect()
}

/// The latest mention up to `line` that follows a type, or else the first of all, as in `int a, g[9]`.
fn declaration<'a>(code: &'a Code, line: usize, name: &str) -> Option<(usize, Subscript<'a>)> {
    let mentions = || {
        let on = |number| subscripts(code.line(number)).map(move |found| (number, found));
        let code_lines = (1..=line).filter(|&number| !code.line(number).trim().starts_with('#'));
        code_lines.flat_map(on).filter(|(_, found)| found.name == name)
    };
    let before =
        |(number, found): &(usize, Subscript)| code.line(*number)[..found.start].trim_end();
    let follows_a_type = |mention: &(usize, Subscript)| {
        let before = before(mention);
        words(before).last().is_some_and(|(start, word)| {
            start + word.len() == before.len()
                && !["return", "else", "do", "case", "sizeof", "and", "or", "not"].contains(&word)
        })
    };
    let is_in_a_list = |mention: &(usize, Subscript)| {
        let before = before(mention);
        let is_in_a_call = before.matches('(').count() > before.matches(')').count();
        !is_in_a_call && (before.ends_with([',', '}', '*', '>']) && !before.ends_with(">>"))
    };
    mentions().filter(follows_a_type).last().or_else(|| mentions().next().filter(is_in_a_list))
}

/// The array that is called `name` on `line`. It is safe to print.
pub fn described(code: &Code, line: usize, name: &str) -> String {
    clipped(&match declaration(code, line, name) {
        Some((number, found)) => format!("'{name}', declared as {} on line {number}", found.text),
        None => format!("'{name}'"),
    })
}

/// The array whose last dimensions are `sizes`, if `column` or those leave no doubt.
pub fn indexed(code: &Code, line: usize, column: usize, sizes: &[Option<u64>]) -> Option<Indexed> {
    let fits = |used: &Subscript| {
        let Some((_, declared)) = declaration(code, line, used.name) else { return true };
        let declared = sizes_in(declared.text);
        let agree = |(a, b): (&Option<u64>, &Option<u64>)| a.zip(*b).is_none_or(|(a, b)| a == b);
        declared.len() >= sizes.len() && declared.iter().rev().zip(sizes.iter().rev()).all(agree)
    };
    let text = code.line(line);
    let candidates: Vec<_> = subscripts(text).filter(fits).collect();
    // Clang points at the name, and GCC at a closing bracket. The innermost comes last.
    let is_pointed_at = |used: &&Subscript| {
        let at = column.wrapping_sub(1);
        at == used.start || text.get(at..=at) == Some("]") && (used.start..used.end()).contains(&at)
    };
    let only = candidates.first().filter(|first| candidates.iter().all(|it| it.name == first.name));
    let used = candidates.iter().rfind(is_pointed_at).or(only)?;
    let after = text[used.end()..].trim_start().trim_start_matches(['+', '-', '|', '&', '^', '*']);
    Some(Indexed {
        description: described(code, line, used.name),
        is_assigned: after.starts_with('=') && !after.starts_with("=="),
    })
}

impl Subscript<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// In Pascal, the declaration of the one array that `line` indexes. It is safe to print.
pub fn only_one_in_pascal(code: &Code, line: usize) -> Option<String> {
    let name = subscripts(code.line(line)).next()?.name;
    let is_it = |word: &str| word.eq_ignore_ascii_case(name);
    subscripts(code.line(line)).all(|used| is_it(used.name)).then_some(())?;
    (1..=line).rev().find_map(|number| {
        let mut declarations = code.line(number).split(';').filter_map(|one| one.split_once(':'));
        let (_, kind) =
            declarations.find(|(names, _)| words(names).any(|(_, word)| is_it(word)))?;
        let array = subscripts(kind).find(|found| found.name.eq_ignore_ascii_case("array"))?;
        Some(clipped(&format!("'{name}' is declared as {} on line {number}", array.text)))
    })
}
