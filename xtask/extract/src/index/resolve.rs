//! What a name means in a module.

use super::items::{Import, Index, Keep, Module, Target};

/// Where the start of a path leads. With no targets it leads outside the crate, or is a local.
#[derive(Default)]
pub struct Resolution {
    pub targets: Vec<Target>,
    /// The imports and modules on the way.
    pub steps: Vec<Target>,
    /// How many segments that took.
    pub length: usize,
}

impl Index {
    /// A trait's method.
    pub fn member(&self, owner: Target, wanted: &str) -> Option<Target> {
        let Target::Node(owner) = owner else { return None };
        let is_it = |&&member: &&usize| matches!(&self.nodes[member].keep, Keep::WhenCalled { name, .. } if name == wanted);
        self.nodes[owner].members.iter().find(is_it).copied().map(Target::Node)
    }

    /// A macro of the module's own hides those of others.
    pub fn macros_named(&self, module: usize, name: &str) -> impl Iterator<Item = usize> + '_ {
        let all = self.macros.get(name).map_or(&[][..], Vec::as_slice);
        let has_own = all.iter().any(|&node| self.nodes[node].module == module);
        all.iter().copied().filter(move |&node| !has_own || self.nodes[node].module == module)
    }

    /// Whether an import may bring in a trait or variants whose use we cannot see.
    pub fn may_act_unnamed(&self, import: usize) -> bool {
        let Import { module, path, name } = &self.imports[import];
        let targets = self.resolve(*module, path).targets;
        match name {
            None => !targets.iter().any(|target| matches!(target, Target::Module(_))),
            Some(name) => name == "_" || targets.is_empty() && name.starts_with(char::is_uppercase),
        }
    }

    pub fn resolve(&self, module: usize, path: &[String]) -> Resolution {
        self.resolve_avoiding(module, path, &mut Vec::new())
    }

    /// `busy` holds the imports that are being followed, since imports may form loops.
    fn resolve_avoiding(
        &self,
        module: usize,
        path: &[String],
        busy: &mut Vec<usize>,
    ) -> Resolution {
        let mut found =
            Resolution { targets: vec![Target::Module(module)], ..Resolution::default() };
        for segment in path {
            let modules = found.targets.iter().filter_map(|target| {
                if let Target::Module(id) = target {
                    Some(*id)
                } else {
                    None
                }
            });
            let Some(inside) = modules.into_iter().next() else { break };
            found.steps.extend((found.length > 0).then_some(Target::Module(inside)));
            found.targets = match segment.as_str() {
                "crate" => vec![Target::Module(Self::ROOT)],
                "self" => vec![Target::Module(inside)],
                "super" => vec![Target::Module(self.modules[inside].parent)],
                name => self.look_up(inside, name, &mut found.steps, busy),
            };
            found.length += 1;
        }
        found
    }

    fn look_up(
        &self,
        module: usize,
        name: &str,
        steps: &mut Vec<Target>,
        busy: &mut Vec<usize>,
    ) -> Vec<Target> {
        let Module { names, imports, .. } = &self.modules[module];
        let globs = imports.iter().filter(|&&import| self.imports[import].name.is_none());
        let candidates = names
            .get(name)
            .cloned()
            .unwrap_or_else(|| globs.map(|&import| Target::Import(import)).collect());
        let mut targets = Vec::new();
        for candidate in candidates {
            let Target::Import(id) = candidate else {
                targets.push(candidate);
                continue;
            };
            if busy.contains(&id) {
                continue;
            }
            busy.push(id);
            let import = &self.imports[id];
            let mut found = self.resolve_avoiding(module, &import.path, busy);
            if import.name.is_none() {
                let (from, mut inner_steps) = (std::mem::take(&mut found.targets), Vec::new());
                for target in from {
                    if let Target::Module(inside) = target {
                        found.targets.extend(self.look_up(inside, name, &mut inner_steps, busy));
                    }
                }
                if !found.targets.is_empty() || !inner_steps.is_empty() {
                    steps.extend(inner_steps.into_iter().chain([candidate]));
                }
            } else {
                steps.push(candidate);
            }
            targets.extend(found.targets);
            busy.pop();
        }
        targets
    }
}
