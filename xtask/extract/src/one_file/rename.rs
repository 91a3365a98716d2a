//! Gives short names to what the libraries define.
//!
//! A name is replaced everywhere or nowhere, so the code means the same. Some are also std's, such
//! as `len`, or used by the solution: the compiler finds those, and they are put back.

use super::compiler::Compiler;
use crate::syntax::{compact, text::words};
use anyhow::Result;
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};

/// Old names with their new ones.
pub type Names = BTreeMap<String, String>;

pub fn compact(source: &str, names: &Names) -> Result<String> {
    // Printing reads the layout, which renaming loses.
    let tokens = syn::parse_str(&compact::print(syn::parse_str(source)?))?;
    Ok(compact::print(renamed(tokens, names)))
}

/// Any of these may be changed without the others.
pub fn short_names(solution: &str, libraries: &str, compiler: &Compiler) -> Result<Names> {
    let libraries: TokenStream = syn::parse_str(&compact(libraries, &Names::new())?)?;
    let (mut defined, mut ours, mut theirs) =
        (Definitions::default(), Uses::default(), Uses::default());
    defined.visit_file(&syn::parse2(libraries.clone())?);
    ours.count(libraries.clone());
    theirs.count(syn::parse_str(solution)?);
    // The solution may match on a capitalised name, which without its owner would match anything.
    let may_change = |name: &String| {
        let is_pattern = theirs.counts.contains_key(name) && name.starts_with(char::is_uppercase);
        name.len() > 2 && !is_pattern && !ours.fixed.contains(name) && !theirs.fixed.contains(name)
    };
    let mut names: Vec<_> = defined.0.into_iter().filter(may_change).collect();
    names.sort_by_key(|name| usize::MAX - ours.counts[name]);
    loop {
        let unused = letters_and_pairs()
            .filter(|name| !ours.counts.contains_key(name) && !theirs.counts.contains_key(name));
        let new_names: Names = names.iter().cloned().zip(unused).collect();
        let text = compact::print(renamed(libraries.clone(), &new_names));
        let errors = compiler.errors(&format!("{solution}{text}"))?;
        if errors.is_empty() {
            return Ok(new_names);
        }
        let blamed: BTreeSet<_> = errors.iter().flat_map(|error| words(&error.code)).collect();
        let count = names.len();
        names.retain(|name| {
            !blamed.contains(name.as_str())
                && new_names.get(name).is_none_or(|new| !blamed.contains(new.as_str()))
        });
        if names.len() == count {
            return Ok(Names::new());
        }
    }
}

fn letters_and_pairs() -> impl Iterator<Item = String> {
    let letters = || ('a'..='z').chain('A'..='Z');
    let pairs =
        ('A'..='Z').flat_map(move |first| letters().map(move |second| format!("{first}{second}")));
    letters()
        .map(String::from)
        .chain(pairs)
        .filter(|name| name != "Ok" && name != "Fn" && name != "Eq")
}

fn renamed(tokens: TokenStream, names: &Names) -> TokenStream {
    let rename = |token| match token {
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), renamed(group.stream(), names)).into()
        }
        TokenTree::Ident(old) => names
            .get(&old.to_string())
            .map_or(old.clone(), |new| Ident::new(new, old.span()))
            .into(),
        other => other,
    };
    tokens.into_iter().map(rename).collect()
}

#[derive(Default)]
struct Uses {
    counts: BTreeMap<String, usize>,
    /// Names in format strings and attributes, which must stay as they are.
    fixed: BTreeSet<String>,
}

impl Uses {
    fn count(&mut self, tokens: TokenStream) {
        let mut after_hash = false;
        for token in tokens {
            let text = token.to_string();
            match &token {
                TokenTree::Group(_) if after_hash && text.starts_with("[doc") => {}
                TokenTree::Group(_) if after_hash => {
                    self.fixed.extend(words(&text).map(String::from))
                }
                TokenTree::Group(group) => self.count(group.stream()),
                TokenTree::Ident(_) => *self.counts.entry(text.clone()).or_default() += 1,
                TokenTree::Literal(_) => self.fixed.extend(
                    text.split('{')
                        .skip(1)
                        .flat_map(|rest| words(rest.split('}').next().unwrap_or(rest)))
                        .map(String::from),
                ),
                TokenTree::Punct(_) => {}
            }
            after_hash = text == "#" || after_hash && text == "!";
        }
    }
}

#[derive(Default)]
struct Definitions(BTreeSet<String>);

impl Visit<'_> for Definitions {
    fn visit_item(&mut self, item: &syn::Item) {
        let name = match item {
            syn::Item::Const(item) => Some(&item.ident),
            syn::Item::Enum(item) => Some(&item.ident),
            syn::Item::Macro(item) => item.ident.as_ref(),
            syn::Item::Struct(item) => Some(&item.ident),
            syn::Item::Trait(item) => Some(&item.ident),
            syn::Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.0.extend(name.map(Ident::to_string));
        visit::visit_item(self, item);
    }

    fn visit_signature(&mut self, function: &syn::Signature) {
        self.0.insert(function.ident.to_string());
        visit::visit_signature(self, function);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.0.extend(field.ident.as_ref().map(Ident::to_string));
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        self.0.insert(variant.ident.to_string());
    }

    fn visit_trait_item_type(&mut self, associated: &syn::TraitItemType) {
        self.0.insert(associated.ident.to_string());
    }

    fn visit_type_param(&mut self, parameter: &syn::TypeParam) {
        self.0.insert(parameter.ident.to_string());
    }

    fn visit_const_param(&mut self, parameter: &syn::ConstParam) {
        self.0.insert(parameter.ident.to_string());
    }

    /// A capital here is a variant from elsewhere, such as `None`.
    fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
        self.0.extend(
            Some(binding.ident.to_string()).filter(|name| name.starts_with(char::is_lowercase)),
        );
    }
}
