//! Keeps only the library code that a solution can reach.
//!
//! Paths are resolved through modules and imports, as the compiler does. Methods cannot be
//! resolved without types, so a method is kept if any kept code calls one of that name. That errs
//! toward keeping too much, and needs no compiler, so the result is the same everywhere.

mod index;
mod mentions;

use index::{Index, Keep, Target};
use mentions::{mentions, Mention};
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::{BTreeMap, HashSet};

/// The modules of `libraries`, with only what `solution` uses. Both are parts of one crate root.
pub fn used_by(solution: &syn::File, libraries: &syn::File) -> TokenStream {
    let mut index = Index::new();
    index.add_items(Index::ROOT, &libraries.items);
    let (library_modules, library_nodes, library_imports) =
        (index.modules[Index::ROOT].children.clone(), index.nodes.len(), index.imports.len());
    index.add_items(Index::ROOT, &solution.items);
    let mut reach = Reach {
        index: &index,
        kept: HashSet::new(),
        members: HashSet::new(),
        busy_modules: HashSet::new(),
    };
    (library_nodes..index.nodes.len()).for_each(|node| reach.keep(Target::Node(node)));
    (library_imports..index.imports.len()).for_each(|import| reach.keep(Target::Import(import)));
    reach.close();
    library_modules.into_iter().map(|module| reach.print_module(module)).collect()
}

struct Reach<'a> {
    index: &'a Index,
    kept: HashSet<Target>,
    /// The names of the methods and associated items that kept code mentions.
    members: HashSet<String>,
    /// The modules that hold kept code.
    busy_modules: HashSet<usize>,
}

impl Reach<'_> {
    fn keep(&mut self, target: Target) {
        if !self.kept.insert(target) {
            return;
        }
        let index = self.index;
        match target {
            Target::Module(module) => self.keep(Target::Module(index.modules[module].parent)),
            Target::Import(import) => {
                let import = &index.imports[import];
                self.keep(Target::Module(import.module));
                self.follow(import.module, &import.path);
            }
            Target::Node(node) => {
                let node = &index.nodes[node];
                self.enter(node.module);
                node.imports.iter().for_each(|&import| self.keep(Target::Import(import)));
                for mention in mentions(&node.tokens) {
                    match mention {
                        Mention::Path(path) => self.follow(node.module, &path),
                        Mention::Member(name) => self.call(node.module, name),
                        Mention::Macro(name) => index
                            .macros_named(node.module, &name)
                            .for_each(|node| self.keep(Target::Node(node))),
                    }
                }
            }
        }
    }

    /// Keeps what code in a module may use without naming it: traits and variants from elsewhere.
    fn enter(&mut self, module: usize) {
        if self.busy_modules.insert(module) {
            self.keep(Target::Module(module));
            let index = self.index;
            let unnamed = index.modules[module]
                .imports
                .iter()
                .filter(|&&import| index.may_act_unnamed(import));
            unnamed.for_each(|&import| self.keep(Target::Import(import)));
        }
    }

    fn follow(&mut self, module: usize, path: &[String]) {
        let found = self.index.resolve(module, path);
        found.steps.into_iter().chain(found.targets).for_each(|target| self.keep(target));
        // Whatever follows a type is one of its members.
        path.iter().skip(found.length.max(1)).for_each(|name| self.call(module, name.clone()));
    }

    /// A method call needs any trait in scope that has a method of that name.
    fn call(&mut self, module: usize, name: String) {
        for owner in self.index.traits_with.get(&name).into_iter().flatten() {
            let found = self.index.resolve(module, std::slice::from_ref(owner));
            found.steps.into_iter().chain(found.targets).for_each(|target| self.keep(target));
        }
        self.members.insert(name);
    }

    /// Keeps what no path leads to, which is impls and their members, until nothing changes.
    fn close(&mut self) {
        let (index, mut count) = (self.index, 0);
        while count < self.kept.len() {
            count = self.kept.len();
            for (id, node) in index.nodes.iter().enumerate() {
                if !self.kept.contains(&Target::Node(id)) && self.is_wanted(node) {
                    self.keep(Target::Node(id));
                }
            }
        }
    }

    fn is_wanted(&self, node: &index::Node) -> bool {
        let is_kept = |path: &Vec<String>| {
            self.index
                .resolve(node.module, path)
                .targets
                .iter()
                .all(|target| self.kept.contains(target))
        };
        match &node.keep {
            Keep::WhenNamed => false,
            Keep::WithAllOf(headers) => headers.iter().any(|paths| paths.iter().all(is_kept)),
            Keep::WithOwner(owner) => self.kept.contains(&Target::Node(*owner)),
            Keep::WhenCalled { owner, name, of_trait } => {
                // We cannot see who calls the methods of std's traits.
                let is_foreign = of_trait
                    .as_ref()
                    .is_some_and(|path| self.index.resolve(node.module, path).targets.is_empty());
                self.kept.contains(&Target::Node(*owner))
                    && (self.members.contains(name) || is_foreign)
            }
        }
    }

    fn print_module(&self, id: usize) -> TokenStream {
        if !self.kept.contains(&Target::Module(id)) {
            return TokenStream::new();
        }
        let module = &self.index.modules[id];
        let (head, imports) = (&module.head, self.print_imports(id));
        let contents = module.contents.iter().map(|&target| match target {
            Target::Module(inner) => self.print_module(inner),
            Target::Node(node) => self.print_node(node),
            Target::Import(_) => TokenStream::new(),
        });
        // Imports come last, since one of a macro must follow its definition.
        quote!(#head { #(#contents)* #imports })
    }

    fn print_node(&self, id: usize) -> TokenStream {
        let index::Node { tokens, members, .. } = &self.index.nodes[id];
        match members.as_ref().map(|members| members.iter().map(|&member| self.print_node(member)))
        {
            _ if !self.kept.contains(&Target::Node(id)) => TokenStream::new(),
            Some(members) => quote!(#tokens { #(#members)* }),
            None => tokens.clone(),
        }
    }

    fn print_imports(&self, module: usize) -> TokenStream {
        let mut groups = BTreeMap::<&str, Vec<Vec<String>>>::new();
        for &id in self.index.modules[module]
            .imports
            .iter()
            .filter(|&&id| self.kept.contains(&Target::Import(id)))
        {
            let import = &self.index.imports[id];
            if let Some(head) = &import.head {
                groups.entry(head).or_default().push(import.as_written());
            }
        }
        let statement = |(head, paths): (&str, Vec<Vec<String>>)| {
            format!("{head} use {};", use_tree(paths.iter().map(Vec::as_slice)))
        };
        groups.into_iter().map(statement).collect::<String>().parse().unwrap_or_default()
    }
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
