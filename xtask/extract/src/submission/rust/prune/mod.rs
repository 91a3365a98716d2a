//! Keeps only the library code that a solution needs.
//!
//! Paths are resolved through modules and imports, as the compiler does. Methods and impls cannot
//! be resolved without types, so at first all that might be used are kept. Then each of nom's is
//! left out in turn, for good if the whole still compiles.

mod index;
mod mentions;
mod print;
mod reach;
mod resolve;

use super::{compact, compiler::Compiler};
use anyhow::Result;
use index::{Index, Keep, Target};
use proc_macro2::TokenStream;
use quote::ToTokens;
use reach::Reach;
use std::collections::HashSet;

/// A smaller saving is not worth a run of the compiler.
const WORTHWHILE_BYTES: usize = 90;
/// Trials stop once this much library code has been compiled. A limit on time would make the
/// result depend on the machine.
const TRIAL_BYTES: usize = 1_600_000;
/// Enough for most parsers. nom writes its impls for tuples of up to 21.
const SHORT_TUPLE: usize = 6;

/// The modules of `libraries`, with only what `solution` uses. Both are parts of one crate root.
pub fn used_by(
    solution: &syn::File,
    libraries: &syn::File,
    compiler: &Compiler,
) -> Result<TokenStream> {
    let mut index = Index::new();
    index.add_items(Index::ROOT, &libraries.items);
    let modules = index.modules[Index::ROOT].contents.clone();
    let (library_nodes, library_imports) = (index.nodes.len(), index.imports.len());
    index.add_items(Index::ROOT, &solution.items);
    let nodes = (library_nodes..index.nodes.len()).map(Target::Node);
    let roots = nodes.chain((library_imports..index.imports.len()).map(Target::Import)).collect();
    let mut pruner = Pruner { index, modules, roots };

    // Impls for long tuples take most of the compiler's time, in every trial that follows.
    let whole = pruner.without(HashSet::new());
    let long_calls = pruner.shorten_macro_calls();
    let mut best = pruner.without(HashSet::new());
    if !compiler.errors(&best.text)?.is_empty() {
        if !compiler.errors(&whole.text)?.is_empty() {
            // The check of the finished file reports this.
            return Ok(whole.tokens);
        }
        long_calls.into_iter().for_each(|(node, tokens)| pruner.index.nodes[node].tokens = tokens);
        best = whole;
    }

    let mut trials = doubtful(&pruner.index, &best.kept, &compiler.unused(&best.text)?);
    let mut compiled = 0;
    while let Some(mut group) = trials.pop().filter(|_| compiled < TRIAL_BYTES) {
        group.retain(|target| best.kept.contains(target));
        let trial = pruner.without(best.dropped.iter().chain(&group).copied().collect());
        if trial.text.len() + WORTHWHILE_BYTES > best.text.len() {
            continue;
        }
        compiled += trial.text.len();
        if compiler.errors(&trial.text)?.is_empty() {
            best = trial;
        } else if group.len() > 1 {
            trials.extend(group.chunks(group.len().div_ceil(2)).map(Vec::from));
        }
    }
    Ok(best.tokens)
}

struct Pruner {
    index: Index,
    modules: Vec<Target>,
    /// The solution's items and imports.
    roots: Vec<Target>,
}

struct Pruned {
    dropped: HashSet<Target>,
    kept: HashSet<Target>,
    tokens: TokenStream,
    text: String,
}

impl Pruner {
    fn without(&self, dropped: HashSet<Target>) -> Pruned {
        let kept = Reach::from(&self.index, &self.roots, &dropped);
        let tokens: TokenStream =
            self.modules.iter().map(|&module| print::print(&self.index, &kept, module)).collect();
        Pruned { text: compact::print(tokens.clone()), tokens, kept, dropped }
    }

    /// Cuts the arguments of nom's macro calls that make impls. Returns the calls as they were.
    fn shorten_macro_calls(&mut self) -> Vec<(usize, TokenStream)> {
        let mut before = Vec::new();
        for id in 0..self.index.nodes.len() {
            let node = &self.index.nodes[id];
            let makes_impls = matches!(&node.keep, Keep::WithAllOf(headers) if !headers.is_empty());
            if !makes_impls || node.members.is_some() || !in_nom(&self.index, node.module) {
                continue;
            }
            let Ok(mut call) = syn::parse2::<syn::ItemMacro>(node.tokens.clone()) else { continue };
            let arguments: Vec<_> = call.mac.tokens.into_iter().collect();
            let commas: Vec<_> =
                (0..arguments.len()).filter(|&at| arguments[at].to_string() == ",").collect();
            let length = if commas.is_empty() {
                SHORT_TUPLE
            } else {
                commas.get(SHORT_TUPLE - 1).copied().unwrap_or(usize::MAX)
            };
            call.mac.tokens = arguments.into_iter().take(length).collect();
            before.push((
                id,
                std::mem::replace(&mut self.index.nodes[id].tokens, call.into_token_stream()),
            ));
        }
        before
    }
}

fn in_nom(index: &Index, module: usize) -> bool {
    index
        .resolve(Index::ROOT, &["nom".into()])
        .targets
        .contains(&Target::Module(index.outermost(module)))
}

/// Groups of what was kept only in case it is used, the first to try last. They are all nom's,
/// where leaving something out cannot quietly change the rest, as leaving out a `Drop` would.
fn doubtful(index: &Index, kept: &HashSet<Target>, unused: &[String]) -> Vec<Vec<Target>> {
    let is_unnamed = |&import: &usize| {
        in_nom(index, index.imports[import].module) && index.may_act_unnamed(import)
    };
    let mut groups =
        vec![(0..index.imports.len()).filter(is_unnamed).map(Target::Import).collect()];
    let mut methods = Vec::new();
    for (id, node) in index.nodes.iter().enumerate() {
        let is_local = |path: &Vec<String>| !index.resolve(node.module, path).targets.is_empty();
        match &node.keep {
            _ if !kept.contains(&Target::Node(id)) || !in_nom(index, node.module) => {}
            Keep::WhenCalled { name, of_trait: None, .. } if unused.contains(name) => {
                methods.push(Target::Node(id))
            }
            // A type of nom's own is there for the sake of its impl of nom's own trait.
            Keep::WithAllOf(headers)
                if headers
                    .iter()
                    .all(|paths| paths.iter().filter(|path| is_local(path)).count() < 2) =>
            {
                groups.push(vec![Target::Node(id)]);
            }
            _ => {}
        }
    }
    groups.push(methods);
    groups
}
