//! Keeps only the code that `main` needs.
//!
//! Names rule out most of it. Of the library code that is left, what the compiler generates
//! nothing for is left out too, for good if the whole still compiles.

use super::{
    compiler::{Compiler, Complaint},
    nom,
};
use crate::{
    index::{Index, Keep, Node, Part, Target},
    syntax::text::words,
};
use anyhow::Result;
use std::collections::HashSet;

/// A smaller saving is not worth a run of the compiler.
const WORTHWHILE_BYTES: usize = 250;

/// The error holds what is left if that does not compile.
pub fn pruned(whole: String, compiler: &Compiler) -> Result<Result<String, String>> {
    let index = Index::of(whole)?;
    let named = Index::of(index.only(&index.reached(&HashSet::new())))?;
    // Impls for long tuples take most of the compiler's time, in every trial that follows.
    for length in [4, 8, usize::MAX] {
        let source = nom::with_tuples_up_to(length, &named)?;
        if compiler.accepts(&source)? {
            let index = Index::of(source)?;
            let idle = never_run(&index, &compiler.live_functions(&index.source)?);
            let index = Index::of(without_any(&index, idle, compiler)?)?;
            return without_any(&index, unused_imports(&index, compiler)?, compiler).map(Ok);
        }
    }
    Ok(Err(named.source))
}

fn never_run(index: &Index, live: &[(usize, String)]) -> Vec<Target> {
    let functions_in = |node: &Node| -> Vec<&str> {
        live.iter().filter(|(line, _)| node.lines.contains(line)).map(|it| &*it.1).collect()
    };
    let runs = |node: &Node| !functions_in(node).is_empty();
    let is_idle = |node: &Node| match (&node.keep, &node.words[..]) {
        // A trait's method runs where an impl has it, which may be in a macro.
        (&Keep::WhenCalled { owner, .. }, [name]) if !index.nodes[owner].members.is_empty() => {
            let has_it = |other: &&Node| match other.keep {
                Keep::WhenCalled { of_trait: Some(_), .. } => other.words == node.words,
                _ => other.words.first().is_some_and(|it| index.macros.contains_key(it)),
            };
            let mut others = index.nodes.iter().filter(has_it);
            !runs(node) && !others.any(|other| functions_in(other).contains(&name.as_str()))
        }
        // The derives of one type share a line.
        (Keep::WithOwner(_), [derive, _]) => {
            derive != "PartialEq" || !functions_in(node).contains(&"eq")
        }
        // What a macro's call makes runs in the macros beside it.
        (_, []) => {
            let mut macros = index.macros.values().flatten().map(|&id| &index.nodes[id]);
            !macros.any(|other| other.module == node.module && runs(other))
        }
        _ => !runs(node),
    };
    let nodes = index.nodes.iter().zip((0..).map(Target::Node));
    let idle = nodes.filter(|&(node, target)| {
        let is_optional = node.is_optional && index.part_of(target) != Part::Solution;
        is_optional && !live.is_empty() && is_idle(node)
    });
    idle.map(|(_, target)| target).collect()
}

/// Those that were kept in case they are traits.
fn unused_imports(index: &Index, compiler: &Compiler) -> Result<Vec<Target>> {
    let mut unused = Vec::new();
    for complaint in compiler.unused_imports(&index.source)? {
        let statements = index.statements.iter().filter(|it| it.lines.contains(&complaint.line));
        let is_it =
            |&id: &usize| index.imports[id].name.as_deref() == words(&complaint.code).last();
        unused
            .extend(statements.flat_map(|it| it.imports.clone()).filter(is_it).map(Target::Import));
    }
    Ok(unused)
}

/// The source without as many of `doubtful` as the compiler can spare. Those that its errors name
/// are put back, and then tried one by one.
fn without_any(index: &Index, mut doubtful: Vec<Target>, compiler: &Compiler) -> Result<String> {
    let without =
        |dropped: &[Target]| index.only(&index.reached(&dropped.iter().copied().collect()));
    let (mut best, mut suspects) = (without(&doubtful), Vec::new());
    while !doubtful.is_empty() {
        let errors = compiler.errors(&best)?;
        if errors.is_empty() {
            break;
        }
        let mut named = named_in(index, &doubtful, &errors, |error| &error.headline);
        if named.is_empty() {
            named = named_in(index, &doubtful, &errors, |error| &error.message);
        }
        if named.is_empty() {
            named = doubtful.split_off(doubtful.len() / 2);
        }
        doubtful.retain(|target| !named.contains(target));
        suspects.extend(named);
        best = without(&doubtful);
    }
    for suspect in suspects {
        doubtful.push(suspect);
        let trial = without(&doubtful);
        if trial.len() + WORTHWHILE_BYTES < best.len() && compiler.accepts(&trial)? {
            best = trial;
        } else {
            doubtful.pop();
        }
    }
    Ok(best)
}

fn named_in(
    index: &Index,
    targets: &[Target],
    errors: &[Complaint],
    text: fn(&Complaint) -> &str,
) -> Vec<Target> {
    let texts: Vec<HashSet<_>> = errors.iter().map(|error| words(text(error)).collect()).collect();
    let is_named = |target: &Target| {
        let Target::Node(id) = *target else { return false };
        let names = &index.nodes[id].words;
        !names.is_empty()
            && texts.iter().any(|said| names.iter().all(|name| said.contains(&**name)))
    };
    targets.iter().copied().filter(is_named).collect()
}
