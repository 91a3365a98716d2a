//! The names that a piece of code mentions. It reads tokens, so it sees into macros too.

use crate::syntax::text::{each_level, is_mark, is_word};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub enum Mention {
    Path(Vec<String>),
    /// A method, a field or an associated item.
    Member(String),
    Macro(String),
}

/// The path that starts at `tokens[0]`, and how many tokens it takes.
fn path_at(tokens: &[TokenTree]) -> (Vec<String>, usize) {
    let (mut path, mut length) = (vec![tokens[0].to_string()], 1);
    while let (true, true, Some(TokenTree::Ident(next))) = (
        is_mark(tokens.get(length), ':'),
        is_mark(tokens.get(length + 1), ':'),
        tokens.get(length + 2),
    ) {
        path.push(next.to_string());
        length += 3;
    }
    (path, length)
}

pub fn mentions(tokens: &TokenStream) -> Vec<Mention> {
    let (mut found, mut in_macro) = (Vec::new(), false);
    each_level(tokens, &mut |tokens| {
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let before = |count: usize| tokens.get(at.wrapping_sub(count));
            let mut length = 1;
            match token {
                TokenTree::Ident(name) if name == "macro_rules" => in_macro = true,
                // A method that a macro defines cannot be dropped, so its trait must keep it too.
                TokenTree::Ident(name) if is_word(before(1), "fn") => {
                    found.extend(in_macro.then(|| Mention::Member(name.to_string())));
                }
                TokenTree::Ident(name) if is_mark(before(1), '.') && !is_mark(before(2), '.') => {
                    found.push(Mention::Member(name.to_string()));
                }
                TokenTree::Ident(_) => {
                    let path;
                    (path, length) = path_at(&tokens[at..]);
                    if is_mark(before(1), ':') && is_mark(before(2), ':') {
                        found.extend(path.into_iter().map(Mention::Member));
                    } else {
                        found.extend(
                            is_mark(tokens.get(at + length), '!')
                                .then(|| Mention::Macro(path[0].clone())),
                        );
                        found.push(Mention::Path(path));
                    }
                }
                // A format string may name a constant, as in "{LIMIT}".
                TokenTree::Literal(text) if !is_word(before(2), "doc") => {
                    found.extend(text.to_string().split('{').skip(1).map(|rest| {
                        Mention::Path(vec![rest
                            .chars()
                            .take_while(|&c| c.is_alphanumeric() || c == '_')
                            .collect()])
                    }))
                }
                _ => {}
            }
            at += length;
        }
    });
    found
}

/// The `use` statements within a function or a macro.
pub fn inner_imports(tokens: &TokenStream) -> Vec<syn::ItemUse> {
    let mut found = Vec::new();
    each_level(tokens, &mut |tokens| {
        for start in (0..tokens.len()).filter(|&at| is_word(tokens.get(at), "use")) {
            let statement =
                tokens[start..].split_inclusive(|token| is_mark(Some(token), ';')).next();
            found.extend(
                statement.and_then(|tokens| syn::parse2(tokens.iter().cloned().collect()).ok()),
            );
        }
    });
    found
}

/// For each `impl`, the paths of its trait and its type, leaving out what is in angle brackets.
pub fn impl_headers(tokens: &TokenStream) -> Vec<Vec<Vec<String>>> {
    let mut found = Vec::new();
    each_level(tokens, &mut |tokens| {
        let starts_item = |at: usize| {
            at == 0
                || is_mark(tokens.get(at - 1), ';')
                || matches!(&tokens[at - 1], TokenTree::Group(_))
        };
        for start in
            (0..tokens.len()).filter(|&at| is_word(tokens.get(at), "impl") && starts_item(at))
        {
            let (mut paths, mut depth, mut at) = (Vec::new(), 0, start + 1);
            while let Some(token) = tokens.get(at) {
                match token {
                    TokenTree::Group(body) if body.delimiter() == Delimiter::Brace => break,
                    TokenTree::Ident(word) if word == "where" => break,
                    TokenTree::Ident(word) if word == "for" => {}
                    TokenTree::Ident(_) if depth == 0 => {
                        let (path, length) = path_at(&tokens[at..]);
                        paths.push(path);
                        at += length - 1;
                    }
                    _ if is_mark(Some(token), '<') => depth += 1,
                    _ if is_mark(Some(token), '>') && !is_mark(tokens.get(at - 1), '-') => {
                        depth -= 1
                    }
                    _ => {}
                }
                at += 1;
            }
            found.push(paths);
        }
    });
    found
}
