//! What Java 6 lacks. Today's compilers cannot be asked, since they no longer know it.

use crate::program::tokens::{find, library_use, text_at, tokens, Token};

/// Each by its tokens.
const PHRASES: [(&str, &str); 19] = [
    ("->", "lambdas"),
    ("::", "method references"),
    ("< >", "diamond <>"),
    ("try (", "try with resources"),
    ("java . util . stream", "streams"),
    ("java . util . function", "java.util.function"),
    ("java . nio . file", "java.nio.file"),
    ("Arrays . stream", "Arrays.stream"),
    ("Integer . compare", "Integer.compare"),
    ("Integer . max", "Integer.max"),
    ("Integer . min", "Integer.min"),
    ("Long . compare", "Long.compare"),
    ("Math . floorMod", "Math.floorMod"),
    ("Math . floorDiv", "Math.floorDiv"),
    ("Objects . hash", "Objects.hash"),
    ("Objects . equals", "Objects.equals"),
    ("String . join", "String.join"),
    ("System . lineSeparator", "System.lineSeparator"),
    ("StandardCharsets .", "StandardCharsets"),
];
const METHODS: [&str; 3] = ["getOrDefault", "stream", "chars"];

/// The first line that needs a newer Java, and for what.
pub fn first_lack(code: &str) -> Option<(usize, &'static str)> {
    let tokens = tokens(code);
    let phrases = PHRASES.iter().filter_map(|&(phrase, what)| Some((find(&tokens, phrase)?, what)));
    let methods =
        METHODS.iter().filter_map(|&name| Some((library_use(&tokens, name, Some("("))?, name)));
    let forms =
        (0..tokens.len()).filter_map(|at| Some((tokens[at].line, newer_form(&tokens, at)?)));
    phrases.chain(methods).chain(forms).min()
}

fn newer_form(tokens: &[Token], at: usize) -> Option<&'static str> {
    let text = tokens[at].text;
    let is_number = text.starts_with(|first: char| first.is_ascii_digit());
    let mut clause = tokens[at..].iter().take_while(|token| token.text != ")");
    match text {
        "case" if text_at(tokens, at + 1).starts_with('"') => Some("switch on strings"),
        "catch" if clause.any(|token| token.text == "|") => Some("catch of several types"),
        _ if is_number && text.contains('_') => Some("underscores in numbers"),
        _ if text.starts_with("0b") || text.starts_with("0B") => Some("binary numbers"),
        _ => None,
    }
}
