//! Writes the kept part of a crate as tokens.

use super::index::{Index, Keep, Node, Target};
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::{BTreeMap, HashSet};

/// A module or an item, with what is kept of its contents.
pub fn print(index: &Index, kept: &HashSet<Target>, target: Target) -> TokenStream {
    match target {
        Target::Module(id) if kept.contains(&target) => {
            let (module, imports) = (&index.modules[id], imports(index, kept, id));
            let (head, contents) =
                (&module.head, module.contents.iter().map(|&inner| print(index, kept, inner)));
            // Imports come last, since one of a macro must follow its definition.
            quote!(#head { #(#contents)* #imports })
        }
        Target::Node(id) if kept.contains(&target) => {
            let Node { tokens, members, keep, .. } = &index.nodes[id];
            let Some(members) = members else { return tokens.clone() };
            let body: TokenStream =
                members.iter().map(|&member| print(index, kept, Target::Node(member))).collect();
            let is_inherent = |&member: &usize| {
                matches!(index.nodes[member].keep, Keep::WhenCalled { of_trait: None, .. })
            };
            let is_idle_impl = body.is_empty()
                && matches!(keep, Keep::WithAllOf(_))
                && members.iter().any(is_inherent);
            if is_idle_impl {
                TokenStream::new()
            } else {
                quote!(#tokens { #body })
            }
        }
        _ => TokenStream::new(),
    }
}

fn imports(index: &Index, kept: &HashSet<Target>, module: usize) -> TokenStream {
    let mut groups = BTreeMap::<&str, Vec<Vec<String>>>::new();
    for &id in
        index.modules[module].imports.iter().filter(|&&id| kept.contains(&Target::Import(id)))
    {
        let import = &index.imports[id];
        if let Some(head) = &import.head {
            groups.entry(head).or_default().push(import.as_written());
        }
    }
    let statement = |(head, paths): (&str, Vec<Vec<String>>)| {
        format!("{head} use {};", use_tree(paths.iter().map(Vec::as_slice)))
    };
    groups.into_iter().map(statement).collect::<String>().parse().unwrap_or_default()
}

/// Paths with their common starts written once.
fn use_tree<'a>(paths: impl Iterator<Item = &'a [String]>) -> String {
    let mut by_first = BTreeMap::<(&String, bool), Vec<&[String]>>::new();
    for (first, rest) in paths.filter_map(<[String]>::split_first) {
        by_first.entry((first, rest.is_empty())).or_default().push(rest);
    }
    let branch = |((first, is_last), rests): ((&String, bool), Vec<&[String]>)| {
        if is_last {
            first.clone()
        } else {
            format!("{first}::{}", use_tree(rests.into_iter()))
        }
    };
    match &by_first.into_iter().map(branch).collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        several => format!("{{{}}}", several.join(",")),
    }
}
