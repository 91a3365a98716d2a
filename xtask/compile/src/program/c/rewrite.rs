//! Applies the remedies that no macro could, by editing the copy. Every line keeps its number.

use super::{
    library::{include, MEMBERS},
    remedy::Remedy::{self, *},
};
use crate::tokens::{closing, is_among, reads, text_at, tokens, Token};
use std::ops::Range;

type Edit = (Range<usize>, String);

pub fn rewritten<'a>(code: &[u8], remedies: impl Iterator<Item = &'a Remedy>) -> Vec<u8> {
    // Each byte becomes a character, so that any encoding comes back as it was.
    let mut code: String = code.iter().map(|&byte| char::from(byte)).collect();
    for remedy in remedies {
        let tokens = tokens(&code);
        let mut all: Vec<_> =
            (0..tokens.len()).flat_map(|at| edits(remedy, &tokens, at, &code)).collect();
        all.sort_by_key(|(range, _)| range.start);
        let (mut edited, mut done) = (String::new(), 0);
        for (range, text) in all {
            if range.start >= done {
                edited += &code[done..range.start];
                edited += &text;
                edited.extend(code[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        code = edited + &code[done..];
    }
    code.chars().map(|character| character as u8).collect()
}

fn edits(remedy: &Remedy, tokens: &[Token], at: usize, code: &str) -> Vec<Edit> {
    let (token, before) = (tokens[at], text_at(tokens, at.wrapping_sub(1)));
    let replaced_by = |text: String| vec![(token.start..token.end(), text)];
    match remedy {
        Rename(name) | RenameFromStd(name) if token.text == name && is_own(tokens, at, code) => {
            replaced_by(format!("{name}_"))
        }
        Part("gnu_numbers") if is_among(token.text, "__gcd __lg") => {
            replaced_by(format!("judge{}", &token.text[1..]))
        }
        WindowsFormats if is_windows_format(tokens, at) => replaced_by(with_unix_sizes(token.text)),
        VoidMain if reads(tokens, at, "void main (") => replaced_by("int".into()),
        // `signed`, because a program that leaves out the type has often defined `int` as a macro.
        BareMain if reads(tokens, at, "main (") && !is_among(before, "int signed void int32_t") => {
            replaced_by("signed main".into())
        }
        ZeroArrays(line) if token.line == *line => zeroing(tokens, at).into_iter().collect(),
        // A program may define the one as the other.
        WindowsPart(name) if name.ends_with("scanf_s") => match token.text {
            "scanf_s" | "scanf" => without_sizes(tokens, at, 0),
            "sscanf_s" | "sscanf" => without_sizes(tokens, at, 1),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// Whether the name at `at` is the program's, and not the library's in `v.end()` or `std::end`.
fn is_own(tokens: &[Token], at: usize, code: &str) -> bool {
    let line_start = code[..tokens[at].start].rfind('\n').map_or(0, |end| end + 1);
    let back = |steps| text_at(tokens, at.wrapping_sub(steps));
    let is_member_call = is_among(back(1), ". ->") && text_at(tokens, at + 1) == "(";
    let is_librarys = back(1) == "::" && is_among(back(2), "std ios ios_base")
        || is_member_call && is_among(tokens[at].text, MEMBERS);
    !is_librarys && include(0, &code[line_start..tokens[at].start]).is_none()
}

/// Every directive of a format, from after its `%` to its letter.
fn directives(format: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + format.get(from..)?.find('%')? + 1;
        let letter = format[start..].find(|c| !"-+ #.*0123456789hlLI".contains(c))?;
        from = format[start + letter..]
            .char_indices()
            .nth(1)
            .map(|(next, _)| start + letter + next)?;
        Some(start..from)
    })
}

/// Whether the token is a string with `%I64d` or its like, other than one that is printed as it is.
pub fn is_windows_format(tokens: &[Token], at: usize) -> bool {
    let is_printed =
        ["< <", "puts (", "fputs ("].iter().any(|it| reads(tokens, at.wrapping_sub(2), it));
    let text = tokens[at].text;
    text.starts_with('"') && !is_printed && with_unix_sizes(text) != text
}

fn with_unix_sizes(format: &str) -> String {
    let mut unix = format.to_string();
    for range in directives(format).collect::<Vec<_>>().into_iter().rev() {
        unix.replace_range(range.clone(), &format[range].replace("I64", "ll"));
    }
    unix
}

/// Takes out the size that follows each argument for `%c`, `%s` and `%[`.
fn without_sizes(tokens: &[Token], at: usize, format_at: usize) -> Vec<Edit> {
    let arguments = arguments(&tokens[at + 1..]);
    let Some((format, given)) = arguments.get(format_at..).and_then(<[_]>::split_first) else {
        return Vec::new();
    };
    let format: String = format.iter().map(|token| token.text).collect();
    let stored = directives(&format).map(|range| &format[range]);
    let stored: Vec<_> = stored.filter(|it| !it.starts_with(['%', '*'])).collect();
    let (surplus, mut given) = (given.len().saturating_sub(stored.len()), given.iter());
    let mut sizes = Vec::new();
    for directive in stored {
        given.next();
        if directive.ends_with(['c', 's', '[']) && sizes.len() < surplus {
            sizes.extend(given.next());
        }
    }
    let removal = |size: &&[Token]| (size[0].start..size[size.len() - 1].end(), String::new());
    sizes.into_iter().map(removal).collect()
}

/// Those of the call whose `(` comes first. Each starts with the `(` or the comma before it.
fn arguments<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let mut depth = 0;
    let is_same_argument = |token: &Token, next: &Token| {
        depth += token.nesting();
        depth > 1 || next.text != ","
    };
    tokens[..closing(tokens, 0).unwrap_or(0)].chunk_by(is_same_argument).collect()
}

/// For `a[n] = {0}`, whose `=` is at `at`: a second variable, whose value is got by zeroing `a`.
fn zeroing(tokens: &[Token], at: usize) -> Option<Edit> {
    let forms = ["] = { }", "] = { 0 }", "] = { false }", "] = { { 0 } }"];
    let form = forms.into_iter().find(|form| reads(tokens, at.wrapping_sub(1), form))?;
    let (mut name_at, mut depth) = (at - 1, 0);
    while depth > 0 || tokens[name_at].text == "]" {
        depth -= tokens[name_at].nesting();
        name_at = name_at.checked_sub(1)?;
    }
    let (name, last) = (tokens[name_at].text, tokens[at + form.split(' ').count() - 2]);
    let zeroed = format!("__builtin_memset({name}, 0, sizeof {name})");
    let text = format!(", *judge_{name} = (__typeof__(judge_{name})){zeroed}");
    Some((tokens[at].start..last.end(), text))
}
