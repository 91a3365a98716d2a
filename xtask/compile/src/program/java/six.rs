//! What Java 6 lacks. Today's compilers cannot be asked, since they no longer know it.

use crate::{
    tokens::{find_any, reads, text_at, tokens},
    Remark, Source,
};

pub fn newer_syntax(source: &Source) -> Option<Remark> {
    let tokens = tokens(&source.text);
    tokens.iter().enumerate().find_map(|(at, token)| {
        let is_number = token.text.starts_with(|first: char| first.is_ascii_digit());
        let mut clause = tokens[at..].iter().take_while(|token| token.text != ")");
        let what = match token.text {
            "->" => "lambdas",
            "::" => "method references",
            "<" if reads(&tokens, at, "< >") => "diamond <>",
            "try" if reads(&tokens, at, "try (") => "try with resources",
            "case" if text_at(&tokens, at + 1).starts_with('"') => "switch on strings",
            "catch" if clause.any(|token| token.text == "|") => "catch of several types",
            text if is_number && text.contains('_') => "underscores in numbers",
            text if text.starts_with("0b") || text.starts_with("0B") => "binary numbers",
            _ => return None,
        };
        Some(Remark::new(source.line(token.line), &format!("Java 6 has no {what}")))
    })
}

/// A guess at the commonest uses of what Java 7 added.
pub fn newer_library(source: &Source) -> Option<Remark> {
    let names = "Integer . compare, Long . compare, Objects, lineSeparator, StandardCharsets";
    let (line, name) = find_any(&tokens(&source.text), names)?;
    Some(Remark::new(source.line(line), &format!("Java 6 has no {}", name.replace(' ', ""))))
}
