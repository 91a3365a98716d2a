//! One Rust file: the solution as it was written, then the library code that it uses.

mod entry;
mod nom;

use crate::{
    cache::cached,
    install::sealed,
    product::Method,
    prune::pruned,
    sources::{Crate, Sources},
    syntax::{
        rewrite::{Rewriter, Rewritten},
        text::words,
        tidy::{with_imports_joined, without_comments, without_spare_lines},
    },
};
use anyhow::Result;

/// rustc's own default is the edition of 2015, in which the file does not compile.
pub const BUILD: &str = "rustc -O --edition 2021";
const ALLOWED: &str = "#![allow(unused, nonstandard_style, deprecated, static_mut_refs)]";
const LIBRARIES: [&str; 4] = ["maze_core", "nom", "anyhow", "memchr"];
const SMALL_MAIN: &str = include_str!("../../embedded/small_main.rs");
const SMALL_NOM: &str = include_str!("../../embedded/nom.rs");
const STAND_INS: [(&str, &str); 2] = [
    ("anyhow", include_str!("../../embedded/anyhow.rs")),
    ("memchr", include_str!("../../embedded/memchr.rs")),
];

pub fn one_file(sources: &Sources, method: Method) -> Result<String> {
    let mut code = solution(sources, method)?;
    if words(&code).any(|word| LIBRARIES.contains(&word)) {
        code = with_libraries(sources, &code)?;
    } else if words(&code).any(|word| word == "alloc") {
        code += "\nextern crate alloc;";
    }
    let title = sources.title();
    Ok(sealed(format!(
        "// {title}\n// Build it with: {BUILD} FILE\n{ALLOWED}\n\n{}\n",
        code.trim()
    )))
}

/// The solver's library with `main.rs` as a module, or else `main.rs` alone.
fn solution(sources: &Sources, method: Method) -> Result<String> {
    let Sources { main, library, .. } = sources;
    let Some(library) = library else {
        return entry::running(method, &carried(sources, main, "crate", &main.features)?);
    };
    let library = carried(sources, library, "crate", &library.features)?;
    let main = entry::running(method, &carried(sources, main, "crate::main", &main.features)?)?;
    Ok(format!("{library}\n{}use main::main;\n", module("main", &entry::made_public(&main)?)))
}

/// The solution and what it uses of `core` and of nom, for which stand-ins are tried first.
fn with_libraries(sources: &Sources, solution: &str) -> Result<String> {
    let solution = format!("{solution}extern crate alloc;\n\n");
    // Without its `std` feature, `core` has only what a judge's input needs.
    let core = carried(sources, &sources.core, "crate::maze_core", &[])?;
    let core = core + &module("cli", SMALL_MAIN) + "pub use cli::main;\n";
    let others =
        module("maze_core", &core) + &STAND_INS.map(|(name, it)| module(name, it)).concat();
    let libraries = |nom: &str| without_comments(&(others.clone() + &module("nom", nom)));
    let notice = sources.short_notice()?;
    cached(sources.workspace, (&solution, &others, &sources.nom, &notice), || {
        let small = libraries(SMALL_NOM)?;
        if let Some(code) = pruned(&solution, &small)? {
            return laid_out(&code, "stand-ins for nom", &notice);
        }
        let Some(real) = &sources.nom else { return Ok(solution.clone() + &small) };
        let real = carried(sources, real, "crate::nom", &real.features)?;
        let real = libraries(&nom::adapted(&real, &(solution.clone() + &others))?)?;
        // If this does not compile either, the check of the finished file says why.
        let code = pruned(&solution, &real)?.unwrap_or_else(|| solution.clone() + &real);
        laid_out(&code, "of nom", &sources.full_notice("")?)
    })
}

/// With a heading between the solution and the libraries, and the licence's notice at the end.
fn laid_out(code: &str, about_nom: &str, notice: &str) -> Result<String> {
    let (solution, libraries) =
        code.split_at(code.find("\nmod maze_core {\n").unwrap_or(code.len()));
    let heading = format!("// The rest is what it uses of maze_core, and {about_nom}.");
    let libraries = with_imports_joined(libraries)?;
    let notice: String = notice.lines().map(|line| format!("// {line}\n")).collect();
    without_spare_lines(&format!("{solution}\n{heading}{libraries}\n{notice}"))
}

fn module(name: &str, text: &str) -> String {
    format!("mod {name} {{\n{text}}} // mod {name}\n\n")
}

/// A crate's source, for the module at the path `home`.
fn carried(sources: &Sources, source: &Crate, home: &str, features: &[String]) -> Result<String> {
    let homes = LIBRARIES.map(|name| format!("crate::{name}"));
    let mut paths: Vec<_> = LIBRARIES.into_iter().zip(homes.iter().map(String::as_str)).collect();
    paths.push(("crate", home));
    // Within the solver's library its own name is not a crate, and may be a module.
    let library = sources.library.as_ref().filter(|_| home == "crate::main");
    paths.extend(library.map(|library| (library.name.as_str(), "crate")));
    let needed = sources.dependencies().map(|it| it.rename.as_ref().unwrap_or(&it.name));
    let missing = &needed.map(|name| name.replace('-', "_")).collect::<Vec<_>>();
    let rewriter = Rewriter {
        package: sources.package,
        features,
        paths: &paths,
        missing,
        inlines_modules: true,
    };
    let Rewritten { text, exported_macros, .. } = rewriter.crate_root(&source.root)?;
    let macros = exported_macros.iter().filter(|_| home != "crate");
    Ok(text + &macros.map(|name| format!("pub use crate::{name};\n")).collect::<String>())
}
