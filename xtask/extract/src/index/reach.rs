//! Follows names from the solution to all the library code that it might use.

use super::{
    items::{Index, Keep, Node, Target},
    mentions::Mention,
};
use std::collections::HashSet;

struct Reach<'a> {
    index: &'a Index,
    /// Kept only if a path leads to them.
    dropped: &'a HashSet<Target>,
    kept: HashSet<Target>,
    /// The names of the methods and associated items that kept code mentions.
    members: HashSet<String>,
    /// The modules that hold kept code.
    busy_modules: HashSet<usize>,
}

impl Index {
    /// All that `main` might use. What is `dropped` is left out, unless a path leads to it.
    pub fn reached(&self, dropped: &HashSet<Target>) -> HashSet<Target> {
        let (kept, members, busy_modules) = Default::default();
        let mut reach = Reach { index: self, dropped, kept, members, busy_modules };
        reach.follow(Self::ROOT, &["main".into()]);
        reach.close();
        reach.kept
    }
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
                if let Keep::WhenCalled { owner, .. } = node.keep {
                    self.keep(Target::Node(owner));
                }
                node.imports.iter().for_each(|&import| self.keep(Target::Import(import)));
                for mention in &node.mentions {
                    match mention {
                        Mention::Path(path) => self.follow(node.module, path),
                        Mention::Member(name) => self.call(node.module, name.clone()),
                        Mention::Macro(name) => index
                            .macros_named(node.module, name)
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
            for import in unnamed.map(|&import| Target::Import(import)) {
                if !self.dropped.contains(&import) {
                    self.keep(import);
                }
            }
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
                let is_settled = self.kept.contains(&Target::Node(id))
                    || self.dropped.contains(&Target::Node(id));
                if !is_settled && self.is_wanted(node) {
                    self.keep(Target::Node(id));
                }
            }
        }
    }

    fn is_wanted(&self, node: &Node) -> bool {
        let is_kept = |path: &Vec<String>| {
            self.index
                .resolve(node.module, path)
                .targets
                .iter()
                .all(|target| self.kept.contains(target))
        };
        let is_there = |owner: usize| match &self.index.nodes[owner].keep {
            Keep::WithMembers(paths) => paths.iter().all(is_kept),
            _ => self.kept.contains(&Target::Node(owner)),
        };
        match &node.keep {
            Keep::WhenNamed | Keep::WithMembers(_) => false,
            Keep::WithAllOf(headers) => headers.iter().any(|paths| paths.iter().all(is_kept)),
            Keep::WithOwner(owner) => self.kept.contains(owner),
            Keep::WhenCalled { name, of_trait: None, .. } if !self.members.contains(name) => false,
            Keep::WhenCalled { owner, .. } if !is_there(*owner) => false,
            Keep::WhenCalled { of_trait: None, .. } => true,
            // An impl's method goes with its trait's. All methods of std's traits stay.
            Keep::WhenCalled { name, of_trait: Some(path), .. } => {
                let traits = self.index.resolve(node.module, path).targets;
                let mut declared =
                    traits.into_iter().filter_map(|owner| self.index.member(owner, name));
                declared.all(|member| self.kept.contains(&member))
            }
        }
    }
}
