//! The changes to nom that need to know how it is written.

use crate::{
    index::{Index, Part},
    syntax::text::{edited, is_mark, Edits},
};
use anyhow::Result;

/// A judge builds without link-time optimisation, so nom's parsers need this to fuse.
pub fn inlined(source: &str) -> String {
    let mut result = String::new();
    for line in source.split_inclusive('\n') {
        let has_hint =
            result.lines().next_back().is_some_and(|it| it.trim().starts_with("#[inline"));
        let is_plain_parser =
            line.trim().starts_with("fn process<") && line.ends_with("{\n") && !has_hint;
        if is_plain_parser {
            result.extend([&line[..line.len() - line.trim_start().len()], "#[inline]\n"]);
        }
        result += line;
    }
    result
}

/// nom's macros write impls for tuples of up to 21, and `succ` counts that far.
pub fn with_tuples_up_to(length: usize, index: &Index) -> Result<String> {
    let mut edits = Edits::new();
    for node in index.items(Part::Nom) {
        let text = &index.source[node.extent.clone()];
        let mark = match &node.words[..] {
            [name] if name == "succ" => ';',
            [] if node.is_optional => ',',
            _ => continue,
        };
        let Ok(call) = syn::parse_str::<syn::ItemMacro>(text) else { continue };
        let tokens: Vec<_> = call.mac.tokens.into_iter().collect();
        let marks: Vec<_> = tokens.iter().filter(|token| is_mark(Some(token), mark)).collect();
        let first_spare =
            if marks.is_empty() { tokens.get(length) } else { marks.get(length - 1).copied() };
        if let (Some(first), Some(last)) = (first_spare, tokens.last()) {
            let start = text[..first.span().byte_range().start].trim_end().len();
            let (at, end) = (node.extent.start, last.span().byte_range().end);
            edits.push((at + start..at + end, String::new()));
        }
    }
    Ok(edited(&index.source, 0..index.source.len(), edits))
}
