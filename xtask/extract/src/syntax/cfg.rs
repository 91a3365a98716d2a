//! Decides the `cfg` conditions that Cargo decides, since a submission is built without it.

use super::text::{each_level, is_mark, words};
use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::HashSet;
use syn::{parse::Parser, punctuated::Punctuated, Expr, ExprLit, Lit, Meta, Token};

/// A list of conditions or attributes, as `cfg`, `cfg_attr`, `all` and `any` hold.
pub fn list(tokens: TokenStream) -> Option<Vec<Meta>> {
    Some(Punctuated::<Meta, Token![,]>::parse_terminated.parse2(tokens).ok()?.into_iter().collect())
}

/// `None` for a condition that only the judge's compiler can decide, such as `unix`.
pub fn holds(condition: &Meta, features: &[String]) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    match (name.as_str(), condition) {
        ("test" | "doc" | "doctest" | "docsrs", Meta::Path(_)) => Some(false),
        ("feature", Meta::NameValue(pair)) => match &pair.value {
            Expr::Lit(ExprLit { lit: Lit::Str(feature), .. }) => {
                Some(features.contains(&feature.value()))
            }
            _ => None,
        },
        ("not" | "all" | "any", Meta::List(inner)) => {
            let parts: Vec<_> =
                list(inner.tokens.clone())?.iter().map(|part| holds(part, features)).collect();
            let decisive = name == "any";
            let combined = match (parts.contains(&Some(decisive)), parts.contains(&None)) {
                (true, _) => decisive,
                (false, false) => !decisive,
                (false, true) => return None,
            };
            Some(combined != (name == "not"))
        }
        _ => None,
    }
}

/// Whether the condition in `tokens` holds, as for [`holds`].
pub fn decide(tokens: TokenStream, features: &[String]) -> Option<bool> {
    holds(list(tokens)?.first()?, features)
}

/// The words in each item or statement that has a `cfg` attribute.
pub fn words_in_conditional_code(source: &str) -> Result<HashSet<String>> {
    let is_last = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        other => is_mark(Some(other), ';'),
    };
    let mut found = HashSet::new();
    each_level(&syn::parse_str(source)?, &mut |tokens| {
        for code in tokens.split_inclusive(is_last) {
            let is_conditional = code.windows(2).any(|pair| {
                is_mark(pair.first(), '#')
                    && pair[1].to_string().replace(' ', "").starts_with("[cfg(")
            });
            if is_conditional {
                found.extend(
                    words(&TokenStream::from_iter(code.to_vec()).to_string()).map(String::from),
                );
            }
        }
    });
    Ok(found)
}
