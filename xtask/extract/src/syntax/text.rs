//! Reading and editing the text of a source file.

use anyhow::{Context, Result};
use maze_runner::terminal::shown;
use proc_macro2::{TokenStream, TokenTree};
use std::{fs, ops::Range, path::Path};

/// Ranges of bytes, each with what takes its place.
pub type Edits = Vec<(Range<usize>, String)>;

/// The same text however an editor saved it.
pub fn read_text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", shown(path)))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The `text` after the edits. An edit within another is void.
pub fn edited(text: &str, mut edits: Edits) -> String {
    edits.sort_by_key(|(range, _)| (range.start, usize::MAX - range.end));
    let (mut result, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.end > done {
            result.extend([&text[done..range.start.max(done)], &replacement]);
            done = range.end;
        }
    }
    result + &text[done..]
}

/// These bytes of `source`, with the comma after them if there is one.
pub fn with_comma(source: &str, bytes: &Range<usize>) -> Range<usize> {
    match source[bytes.end..].trim_start().strip_prefix(',') {
        Some(rest) => bytes.start..source.len() - rest.trim_start_matches(' ').len(),
        None => bytes.clone(),
    }
}

/// If the bytes have their lines to themselves: those lines, and the comments just above them.
pub fn with_comments(source: &str, bytes: Range<usize>) -> Range<usize> {
    let mut before = source[..bytes.start].trim_end_matches([' ', '\t']);
    let rest = source[bytes.end..].split_inclusive('\n').next().unwrap_or_default();
    if !(before.is_empty() || before.ends_with('\n'))
        || !(rest.trim().is_empty() || rest.starts_with(" //"))
    {
        return bytes;
    }
    while let Some(line) = before.split_inclusive('\n').next_back() {
        if !line.trim_start().starts_with("// ") && line.trim() != "//" {
            break;
        }
        before = &before[..before.len() - line.len()];
    }
    before.len()..bytes.end + rest.len()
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
