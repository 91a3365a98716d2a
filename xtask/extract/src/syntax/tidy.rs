//! Clears up after code has been left out. It changes only what stands between tokens, so the text
//! of a string is safe.

use super::text::edited;
use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;
use syn::{spanned::Spanned, visit::Visit};

const IMPORT_WIDTH: usize = 100 - "pub use ;".len();

/// With no spaces at a line's end, no run of blank lines, and none just inside braces.
pub fn without_spare_lines(source: &str) -> Result<String> {
    with_gaps_changed(source, |before, gap, after| {
        let mut gap = gap.to_owned();
        while gap.contains(" \n") {
            gap = gap.replace(" \n", "\n");
        }
        while gap.contains("\n\n\n") {
            gap = gap.replace("\n\n\n", "\n\n");
        }
        if before.ends_with('{') && gap.starts_with("\n\n") {
            gap.remove(0);
        }
        let lines = gap.trim_end_matches(' ');
        if after.starts_with('}') && lines.ends_with("\n\n") {
            gap.remove(lines.len() - 1);
        }
        gap
    })
}

/// Without comments and documentation.
pub fn without_comments(source: &str) -> Result<String> {
    with_gaps_changed(source, |_, gap, _| {
        let Some((_, rest)) = gap.split_once('\n') else {
            return if gap.trim().is_empty() { gap } else { " " }.into();
        };
        let (between, last) = rest.split_at(rest.rfind('\n').map_or(0, |at| at + 1));
        let blank_line = if between.lines().any(|line| line.trim().is_empty()) { "\n" } else { "" };
        let indentation = &last[..last.len() - last.trim_start().len()];
        ["\n", blank_line, indentation].concat()
    })
}

/// With each `use` statement on one line, if it now fits on one.
pub fn with_imports_joined(source: &str) -> Result<String> {
    struct Imports(Vec<Range<usize>>);
    impl Visit<'_> for Imports {
        fn visit_item_use(&mut self, item: &syn::ItemUse) {
            self.0.push(item.tree.span().byte_range());
        }
    }
    let mut imports = Imports(Vec::new());
    imports.visit_file(&syn::parse_str(source)?);
    let joined = imports.0.into_iter().map(|bytes| {
        let line = Vec::from_iter(source[bytes.clone()].split_whitespace()).join(" ");
        (bytes, line.replace("{ ", "{").replace(", }", "}"))
    });
    let fitting = joined.filter(|(_, line)| line.len() <= IMPORT_WIDTH && !line.contains('/'));
    Ok(edited(source, fitting.collect()))
}

/// `change` gets each stretch of white space and comments, with the text before and after it.
fn with_gaps_changed(source: &str, change: impl Fn(&str, &str, &str) -> String) -> Result<String> {
    let mut code = Vec::new();
    add_code(source, syn::parse_str(source)?, &mut code);
    code.push(source.len()..source.len());
    let (mut result, mut done) = (String::new(), 0);
    for token in code {
        result += &change(&source[..done], &source[done..token.start], &source[token.start..]);
        done = token.end;
        result += &source[token];
    }
    Ok(result)
}

/// Adds the bytes of each token, in order.
fn add_code(source: &str, tokens: TokenStream, code: &mut Vec<Range<usize>>) {
    for token in tokens {
        // A doc comment comes as the tokens of an attribute, which all lie where it does.
        let text = &source[bytes(&token)];
        if text.starts_with("//") || text.starts_with("/*") {
            continue;
        }
        if let TokenTree::Group(group) = token {
            code.push(group.span_open().byte_range());
            add_code(source, group.stream(), code);
            code.push(group.span_close().byte_range());
        } else {
            code.push(bytes(&token));
        }
    }
}

fn bytes(token: &TokenTree) -> Range<usize> {
    token.span().byte_range()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("a; // Why.\n    /// What.\n    b;\n", "a;\n    b;\n")]
    #[case("a;\n\n/** é\n*/\n//! More.\nb\n", "a;\n\nb\n")]
    #[case("a/* one\ntwo */b/**/c", "a\nb c")]
    #[case("f(\"é\n// Text.\n\", '/') // Not text.\n", "f(\"é\n// Text.\n\", '/')\n")]
    fn only_comments_go(#[case] source: &str, #[case] expected: &str) {
        assert_eq!(without_comments(source).unwrap(), expected);
    }

    #[rstest]
    #[case(
        "{\n\n\n    a;\n\n\n\n    // Why.\n    b;\n\n}\n",
        "{\n    a;\n\n    // Why.\n    b;\n}\n"
    )]
    #[case("{\n    a;\n\n    // Last.\n\n}", "{\n    a;\n\n    // Last.\n}")]
    #[case("\"{\n\n\n\n}\"", "\"{\n\n\n\n}\"")]
    fn only_spare_lines_go(#[case] source: &str, #[case] expected: &str) {
        assert_eq!(without_spare_lines(source).unwrap(), expected);
    }

    #[rstest]
    #[case("use a::{\n    b::{c, d},\n    e as f,\n};", "use a::{b::{c, d}, e as f};")]
    #[case("use a::{\n    b, // Why.\n    c,\n};", "use a::{\n    b, // Why.\n    c,\n};")]
    fn short_imports_are_joined(#[case] source: &str, #[case] expected: &str) {
        assert_eq!(with_imports_joined(source).unwrap(), expected);
    }
}
