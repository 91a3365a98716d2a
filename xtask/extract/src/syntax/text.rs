//! Reading, editing and tidying the text of a source file.

use anyhow::{Context, Result};
use maze_judge::terminal::shown;
use proc_macro2::{TokenStream, TokenTree};
use std::{fs, ops::Range, path::Path};

/// Ranges of bytes, each with what takes its place.
pub type Edits = Vec<(Range<usize>, String)>;

/// The same text however an editor saved it.
pub fn read_text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", shown(path)))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The `part` of `text`, after the edits. An edit within another is void.
pub fn edited(text: &str, part: Range<usize>, mut edits: Edits) -> String {
    edits.sort_by_key(|(range, _)| (range.start, usize::MAX - range.end));
    let (mut result, mut done) = (String::new(), part.start);
    for (range, replacement) in edits {
        if range.end > done {
            result.extend([&text[done..range.start.max(done)], &replacement]);
            done = range.end;
        }
    }
    result + &text[done..part.end]
}

/// Calls `visit` with these tokens, and with those within each group among them.
pub fn each_level(tokens: &TokenStream, visit: &mut impl FnMut(&[TokenTree])) {
    let tokens: Vec<_> = tokens.clone().into_iter().collect();
    visit(&tokens);
    for token in &tokens {
        if let TokenTree::Group(group) = token {
            each_level(&group.stream(), visit);
        }
    }
}

pub fn is_mark(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(found)) if found.as_char() == mark)
}

pub fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(found)) if found == word)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// Without the lines that `goes` picks or any spare blank lines, and indented with tabs, since a
/// fifth of a solution is indentation. The lines within a string stay as they are.
pub fn tidied(source: &str, mut goes: impl FnMut(&str) -> bool) -> Result<String> {
    let mut literals = Vec::new();
    each_level(&syn::parse_str(source)?, &mut |tokens| {
        let found = tokens.iter().filter(|token| matches!(token, TokenTree::Literal(_)));
        literals.extend(found.map(|token| token.span().start().line..token.span().end().line));
    });
    let (mut result, mut has_gap) = (String::new(), false);
    for (line, number) in source.lines().zip(0..) {
        let rest = line.trim_start_matches("    ");
        if literals.iter().any(|lines| lines.contains(&number)) {
            result.extend([line, "\n"]);
        } else if rest.trim().is_empty() {
            has_gap = true;
        } else if !goes(rest.trim()) {
            let is_at_edge = result.is_empty() || result.ends_with("{\n") || rest.starts_with('}');
            let gap = if std::mem::take(&mut has_gap) && !is_at_edge { "\n" } else { "" };
            result.extend([gap, &"\t".repeat((line.len() - rest.len()) / 4), rest, "\n"]);
        }
    }
    Ok(result)
}
