//! The changes to nom that need to know how it is written.

use crate::syntax::text::{each_level, edited, is_mark, Edits};
use anyhow::Result;
use proc_macro2::{Delimiter, TokenTree};
use syn::visit::Visit;

/// The macros that write impls for tuples of up to 21, each with the mark between its steps.
const TUPLE_MACROS: [(&str, char); 5] = [
    ("alt_trait", ' '),
    ("impl_parser_for_tuples", ','),
    ("permutation_trait", ','),
    ("succ", ';'),
    ("tuple_trait", ','),
];

/// nom's source, made quicker to compile and to run for the code of its `users`.
pub fn adapted(nom: &str, users: &str) -> Result<String> {
    let mut tuples = TupleLimit { length: longest_tuple(users)?, edits: Edits::new() };
    tuples.visit_file(&syn::parse_str(nom)?);
    // A judge builds without link-time optimisation, so the parsers need a hint to fuse.
    let (mut result, mut has_hint) = (String::new(), false);
    for line in edited(nom, tuples.edits).split_inclusive('\n') {
        if line.trim().starts_with("fn process<") && line.ends_with("{\n") && !has_hint {
            result.extend([&line[..line.len() - line.trim_start().len()], "#[inline]\n"]);
        }
        has_hint = line.trim().starts_with("#[inline");
        result += line;
    }
    Ok(result)
}

/// At least 4, for nom's own use. A function's arguments do not count, but a macro's do.
fn longest_tuple(source: &str) -> Result<usize> {
    let mut longest = 4;
    each_level(&syn::parse_str(source)?, &mut |tokens| {
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            let follows_name = matches!(tokens.get(at.wrapping_sub(1)), Some(TokenTree::Ident(_)));
            if group.delimiter() == Delimiter::Parenthesis && !follows_name {
                let inside: Vec<_> = group.stream().into_iter().collect();
                longest = longest.max(inside.split_inclusive(|it| is_mark(Some(it), ',')).count());
            }
        }
    });
    Ok(longest)
}

struct TupleLimit {
    length: usize,
    edits: Edits,
}

impl Visit<'_> for TupleLimit {
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let name = item.ident.as_ref().filter(|name| *name == "succ").or(item.mac.path.get_ident());
        let Some(&(_, mark)) = TUPLE_MACROS.iter().find(|row| name.is_some_and(|it| it == row.0))
        else {
            return;
        };
        let tokens: Vec<_> = item.mac.tokens.clone().into_iter().collect();
        let mut ends = tokens.iter().filter(|token| mark == ' ' || is_mark(Some(token), mark));
        if let (Some(end), Some(last)) = (ends.nth(self.length - 1), tokens.last()) {
            let (end, last) = (end.span().byte_range(), last.span().byte_range());
            self.edits
                .push((if mark == ' ' { end.end } else { end.start }..last.end, String::new()));
        }
    }
}
