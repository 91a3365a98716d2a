//! Writes the source with only what is kept.

use super::items::{Index, Target};
use crate::syntax::text::{edited, Edits};
use std::collections::{BTreeMap, HashSet};

const LINE_WIDTH: usize = 100;

impl Index {
    pub fn only(&self, kept: &HashSet<Target>) -> String {
        let modules = self.modules.iter().map(|module| (&module.extent, ""));
        let nodes = self.nodes.iter().map(|node| (&node.extent, node.gap));
        let mut edits: Edits = (modules.zip((0..).map(Target::Module)))
            .chain(nodes.zip((0..).map(Target::Node)))
            .filter(|(_, target)| !kept.contains(target))
            .map(|((extent, gap), _)| (extent.clone(), gap.into()))
            .collect();
        for statement in &self.statements {
            let used = statement.imports.clone().filter(|&id| kept.contains(&Target::Import(id)));
            let paths: Vec<_> = used.map(|id| self.imports[id].as_written()).collect();
            if paths.is_empty() {
                edits.push((statement.extent.clone(), String::new()));
            } else if paths.len() < statement.imports.len() {
                let paths: Vec<_> = paths.iter().map(Vec::as_slice).collect();
                edits.push((statement.tree.clone(), use_tree(&paths, LINE_WIDTH - "use ;".len())));
            }
        }
        edited(&self.source, 0..self.source.len(), edits)
    }
}

/// Paths with their common starts written once, and modules before types. A list that is longer
/// than `room` gets a line for each branch.
fn use_tree(paths: &[&[String]], room: usize) -> String {
    let mut by_first = BTreeMap::<_, Vec<&[String]>>::new();
    for (first, rest) in paths.iter().filter_map(|path| path.split_first()) {
        let key = (first.starts_with(char::is_uppercase), first, rest.is_empty());
        by_first.entry(key).or_default().push(rest);
    }
    let branch_room = if by_first.len() == 1 { room } else { usize::MAX };
    let branches = by_first.into_iter().map(|((_, first, is_last), rests)| match is_last {
        true => first.clone(),
        false => {
            format!("{first}::{}", use_tree(&rests, branch_room.saturating_sub(first.len() + 2)))
        }
    });
    match &branches.collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        several if several.join(", ").len() + 2 <= room => format!("{{{}}}", several.join(", ")),
        several => format!("{{\n    {},\n}}", several.join(",\n    ")),
    }
}
