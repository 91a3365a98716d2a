//! Lays out the pruned code: the solution as it was written, `core` as readably as fits, and nom.

use super::{compiler::Compiler, flatten::flat_core, rename};
use crate::{
    index::{Index, Part},
    product::Method,
    syntax::text::{tidied, words},
};
use anyhow::{Context, Result};
use std::collections::HashSet;

const CORE_START: &str = "\n// The parts of maze_core that the solution uses.\nmod maze_core {\n";

/// The code, in `room` bytes if that can be done. Only the textbook's `core` is kept readable.
pub fn laid_out(
    index: &Index,
    method: Method,
    nom_heading: &str,
    room: usize,
    compiler: &Compiler,
) -> Result<String> {
    let core = index.modules.iter().find(|module| module.part == Part::Core);
    let core = core.context("the solver does not use maze_core")?.extent.clone();
    let solution = tidied(&index.source[..core.start], |_| false)?;
    let end = format!("}} // mod maze_core\n\n// {nom_heading}\n");
    let is_idle = |line: &str| is_idle_attribute(line, method);
    let others = tidied(&index.source[core.end..], is_idle)?;
    let mut items = flat_core(index)?;
    if !compiler.accepts(&[&solution, CORE_START, &items.concat(), &end, &others].concat())? {
        let inside = index.source[core].lines().skip(1).collect::<Vec<_>>();
        items = vec![inside[..inside.len() - 1].join("\n")];
    }
    let libraries = format!("mod maze_core {{\n{}\n}}\n{others}", items.concat());
    let short_names = rename::short_names(&solution, &libraries, compiler)?;

    // The first `count` items keep their names and their layout.
    let text = |count: usize, has_documentation: bool| -> Result<String> {
        let mut in_example = false;
        let readable = tidied(&items[..count].join("\n"), |line| {
            let is_fence = line.starts_with("/// ```");
            in_example ^= is_fence;
            let is_spare = is_fence || in_example || !has_documentation;
            is_idle(line) || line.starts_with("///") && is_spare
        })?;
        let (mut names, kept) = (short_names.clone(), words(&readable).collect::<HashSet<_>>());
        names.retain(|name, _| !kept.contains(name.as_str()));
        let rest = rename::compact(&tidied(&items[count..].concat(), is_idle)?, &names)?;
        Ok([
            &solution,
            CORE_START,
            &readable,
            rest.trim_start(),
            &end,
            &rename::compact(&others, &names)?,
        ]
        .concat())
    };
    if method == Method::Textbook {
        let fewer = (2..=items.len()).rev().map(|count| (count, false));
        for (count, has_documentation) in [(items.len(), true)].into_iter().chain(fewer) {
            let text = text(count, has_documentation)?;
            if text.len() <= room {
                return Ok(text);
            }
        }
    }
    let smallest = text(0, false)?;
    if method == Method::Fast && smallest.len() > room {
        // A long method gives up its items' documentation, and then its modules'.
        for marks in [&["///"][..], &["///", "//!"]] {
            let text = tidied(&smallest, |line| marks.iter().any(|mark| line.starts_with(mark)))?;
            if text.len() <= room {
                return Ok(text);
            }
        }
    }
    Ok(smallest)
}

fn is_idle_attribute(line: &str, method: Method) -> bool {
    match line.strip_prefix("#[").and_then(|rest| rest.strip_suffix(']')) {
        // The textbook can spare the speed that these bring.
        Some("cold" | "inline" | "inline(always)" | "inline(never)") => method == Method::Textbook,
        Some("derive()" | "non_exhaustive") => true,
        other => other.is_some_and(|attribute| attribute.starts_with("allow(")),
    }
}
