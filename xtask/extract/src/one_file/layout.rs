//! Lays out the pruned code: the solution as it was written, `core` as readably as fits, and nom.

use super::{compiler::Compiler, flatten::flat_core, rename::shortened};
use crate::{
    index::{Index, Part},
    product::Method,
    syntax::{compact, text::tidied},
};
use anyhow::Result;

const CORE_START: &str = "\n// The parts of maze_core that the solution uses.\nmod maze_core {\n";

/// The code, in `room` bytes if that can be done.
pub fn laid_out(
    index: &Index,
    method: Method,
    nom_heading: &str,
    room: usize,
    compiler: &Compiler,
) -> Result<String> {
    let core = index.modules.iter().find(|module| module.part == Part::Core);
    let core = core.map_or(index.source.len()..index.source.len(), |core| core.extent.clone());
    let solution = tidied(&index.source[..core.start], |_| false)?;
    // The textbook can spare the speed that the hints bring.
    let is_idle = |line: &str| match line.strip_prefix("#[").and_then(|it| it.strip_suffix(']')) {
        Some("cold" | "inline" | "inline(always)" | "inline(never)") => method == Method::Textbook,
        Some("derive()" | "non_exhaustive") => true,
        other => other.is_some_and(|attribute| attribute.starts_with("allow(")),
    };
    let (items, others) = (flat_core(index)?, tidied(&index.source[core.end..], is_idle)?);
    let readable = |count: usize, has_documentation: bool| -> Result<String> {
        let mut in_example = false;
        let goes = |line: &str| {
            let is_fence = line.starts_with("/// ```");
            in_example ^= is_fence;
            is_idle(line)
                || line.starts_with("///") && (is_fence || in_example || !has_documentation)
        };
        let rest = compact::print(syn::parse_str(&tidied(&items[count..].concat(), is_idle)?)?);
        let first = tidied(&items[..count].join("\n"), goes)?;
        Ok([
            &solution,
            CORE_START,
            &first,
            rest.trim_start(),
            "} // mod maze_core\n\n// ",
            nom_heading,
            "\n",
        ]
        .concat())
    };
    let whole = readable(items.len(), false)?;
    let mut libraries = tidied(&index.source[core], is_idle)?;
    if compiler.accepts(&(whole.clone() + &others))? {
        libraries = format!("mod maze_core {{\n{}}}", tidied(&items.concat(), is_idle)?);
        if method == Method::Textbook {
            let short = shortened(&whole, &others, compiler)?;
            let fewer = (1..=items.len()).rev().map(|count| (count, false));
            for (count, has_documentation) in [(items.len(), true)].into_iter().chain(fewer) {
                let text = readable(count, has_documentation)? + &short;
                if text.len() <= room {
                    return Ok(text);
                }
            }
        }
    }
    let short = shortened(&solution, &(libraries + &others), compiler)?;
    Ok(format!("{solution}\n// The parts of maze_core that it uses, with short names. {nom_heading}\n{short}"))
}
