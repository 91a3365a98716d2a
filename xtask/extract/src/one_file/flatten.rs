//! Moves all of `core`'s items into one module, since its imports and paths are a fifth of it.
//!
//! The old paths still lead there: each module that is named from outside becomes another name
//! for the one module. The result does not compile if two of its items have one name.

use crate::{
    index::{path_at, use_tree, Import, Index, Keep, Mention, Node, Part, Target},
    syntax::text::{each_level, edited, is_mark, is_word, Edits},
};
use anyhow::Result;
use proc_macro2::TokenTree;
use std::collections::{BTreeMap, BTreeSet};

/// The folders that say most to a solution's reader.
const READING_ORDER: [&str; 5] = ["geometry", "grid", "input", "grammar", "io"];

/// The imports, and then the text of each item: first those that a solution can call.
pub fn flat_core(index: &Index) -> Result<Vec<String>> {
    let mut items = Vec::new();
    for node in index.items(Part::Core) {
        let (text, rank) = (moved(index, node)?, rank(index, node.module));
        let is_minor = rank == usize::MAX || !text.lines().any(|it| it.trim().starts_with("pub "));
        items.push((is_minor, rank, node.extent.start, text));
    }
    items.sort();
    let texts = items.into_iter().map(|(.., text)| text);
    Ok([old_names(index) + &imports(index)].into_iter().chain(texts).collect())
}

fn rank(index: &Index, module: usize) -> usize {
    let module = &index.modules[module];
    let own = READING_ORDER.iter().position(|name| *name == module.name);
    own.unwrap_or_else(|| {
        if module.part == Part::Core {
            rank(index, module.parent)
        } else {
            usize::MAX
        }
    })
}

fn old_names(index: &Index) -> String {
    let mentioned = index.nodes.iter().flat_map(|node| {
        node.mentions.iter().filter_map(|mention| match mention {
            Mention::Path(path) => Some((node.module, path)),
            _ => None,
        })
    });
    let paths = mentioned.chain(index.imports.iter().map(|import| (import.module, &import.path)));
    let outside = paths.filter(|&(module, _)| index.modules[module].part != Part::Core);
    let found = outside.map(|(module, path)| index.resolve(module, path));
    let names =
        found.flat_map(|found| [found.steps, found.targets].concat()).filter_map(|target| {
            let Target::Module(id) = target else { return None };
            let module = &index.modules[id];
            (index.modules[module.parent].part == Part::Core).then_some(&module.name)
        });
    let alias = |name| format!("pub(crate) use crate::maze_core as {name};\n");
    names.collect::<BTreeSet<_>>().into_iter().map(alias).collect()
}

/// All that `core` takes from std and nom, a statement for each of their modules.
fn imports(index: &Index) -> String {
    let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
    for import in index.imports.iter().filter(|it| index.modules[it.module].part == Part::Core) {
        if is_foreign(index, import) && !clashes(index, import) {
            let mut path = import.as_written();
            if ["alloc", "core"].contains(&path[0].as_str()) {
                path[0] = "std".into();
            }
            groups.entry(path[0].clone()).or_default().insert(path);
        }
    }
    let trees = groups.values().map(|paths| use_tree(paths.iter().map(Vec::as_slice)));
    trees.map(|tree| format!("use {tree};\n")).collect()
}

fn is_foreign(index: &Index, import: &Import) -> bool {
    let targets = index.resolve(import.module, &import.path).targets;
    targets.iter().all(|&target| index.part_of(target) != Part::Core)
}

/// Such an import is written out where it is used.
fn clashes(index: &Index, import: &Import) -> bool {
    let has_name = |node: &Node| {
        matches!(node.keep, Keep::WhenNamed) && node.words.first() == import.name.as_ref()
    };
    is_foreign(index, import) && index.items(Part::Core).any(has_name)
}

/// An item's text, without the modules in its paths or in its visibility.
fn moved(index: &Index, node: &Node) -> Result<String> {
    let (text, mut edits) = (&index.source[node.extent.clone()], Edits::new());
    each_level(&syn::parse_str(text)?, &mut |tokens| {
        for (at, token) in tokens.iter().enumerate() {
            let (start, before) = (token.span().byte_range().start, tokens.get(at.wrapping_sub(1)));
            let is_in_path = is_mark(before, ':') && is_mark(tokens.get(at.wrapping_sub(2)), ':');
            if let (true, Some(TokenTree::Group(within))) =
                (is_word(Some(token), "pub"), tokens.get(at + 1))
            {
                if ["(crate)", "(super)"].contains(&within.to_string().as_str()) {
                    edits.push((start..within.span().byte_range().end + 1, String::new()));
                }
            } else if matches!(token, TokenTree::Ident(_)) && !is_in_path {
                let found = index.resolve(node.module, &path_at(&tokens[at..]).0);
                if found.length > 1
                    && found.targets.iter().any(|&it| index.part_of(it) == Part::Core)
                {
                    let name = &tokens[at + 3 * (found.length - 1)];
                    edits.push((start..name.span().byte_range().start, String::new()));
                } else if let Some(&Target::Import(id)) = found.steps.first() {
                    // `Error = E` names a trait's type.
                    if clashes(index, &index.imports[id]) && !is_mark(tokens.get(at + 1), '=') {
                        edits.push((token.span().byte_range(), index.imports[id].path.join("::")));
                    }
                }
            }
        }
    });
    Ok(edited(text, 0..text.len(), edits).replace(", )]", ")]"))
}
