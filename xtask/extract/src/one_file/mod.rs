//! One Rust file: the solution as it was written, then the library code that it reaches.

mod compiler;
mod entry;
mod nom;
mod prune;

use crate::{
    cache::cached,
    index::{Index, Part},
    install::sealed,
    product::Method,
    sources::{Crate, Sources},
    syntax::{
        rewrite::{Rewriter, Rewritten},
        tidy::{self, END_OF_MODULE},
    },
};
use anyhow::{Context, Result};
use compiler::Compiler;
use maze_compile::program::Tool;

/// rustc's own default is the edition of 2015, in which the file does not compile.
pub const BUILD: &str = "rustc -O --edition 2021";
const ALLOWED: &str = "#![allow(unused, nonstandard_style, deprecated)]";
const LIBRARIES: [&str; 4] = ["maze_core", "nom", "anyhow", "memchr"];
const SMALL_MAIN: &str = include_str!("../../embedded/small_main.rs");
const SMALL_NOM: &str = include_str!("../../embedded/nom.rs");
const STAND_INS: [(&str, &str); 2] = [
    ("anyhow", include_str!("../../embedded/anyhow.rs")),
    ("memchr", include_str!("../../embedded/memchr.rs")),
];

pub fn one_file(sources: &Sources, method: Method) -> Result<String> {
    let head = format!("// {}\n// Build it with: {BUILD} FILE\n{ALLOWED}\n\n", sources.title());
    let comment = |line| format!("// {line}").trim_end().to_owned() + "\n";
    let notices: String = sources.notices("")?.lines().map(comment).collect();
    let (program, noms) = (whole_program(sources, method)?, &sources.nom);
    let inputs = (&program, &noms.root, &noms.features);
    let (code, _) = cached(sources.workspace, &Tool::RUST, inputs, || {
        let compiler = Compiler::new()?;
        let with = |nom: &str| prune::pruned(program.clone() + &module("nom", nom), &compiler);
        if let Ok(code) = with(SMALL_NOM)? {
            return laid_out(code, "small stand-ins for nom's parsers");
        }
        let real = nom::inlined(&carried(sources, noms, "crate::nom", &noms.features)?);
        // If this does not compile either, the check of the finished file says why.
        laid_out(with(&real)?.unwrap_or_else(|code| code), "of nom")
    })?;
    Ok(sealed(format!("{head}{}\n\n{notices}", code.trim())))
}

/// The solution with its comments, and then the libraries without theirs.
fn laid_out(pruned: String, about_nom: &str) -> Result<String> {
    let index = Index::of(pruned)?;
    let core = index.modules.iter().find(|module| module.part == Part::Core);
    let core = core.context("the solver does not use maze_core")?;
    let (solution, libraries) = index.source.split_at(core.extent.start);
    let libraries = tidy::with_derives_mended(&tidy::without_comments(libraries)?)?;
    let heading =
        format!("// The rest is library code: the used parts of maze_core, and {about_nom}.");
    tidy::without_spare_lines(&format!("{solution}\n{heading}\n{libraries}"))
}

/// The solver's library as the root of a crate, with `main.rs` and each other crate but nom as a
/// module.
fn whole_program(sources: &Sources, method: Method) -> Result<String> {
    let Sources { main, library, core, .. } = sources;
    let library = carried(sources, library, "crate", &library.features)?;
    let main = entry::running(method, &carried(sources, main, "crate::main", &main.features)?)?;
    // Without its `std` feature, `core` has no messages, decoder or command line.
    let core = carried(sources, core, "crate::maze_core", &[])? + &module("cli", SMALL_MAIN);
    let core = module("maze_core", &(core + "pub use cli::main;\n"));
    let stand_ins = STAND_INS.map(|(name, text)| module(name, text)).concat();
    let main = module("main", &main);
    Ok(format!("{library}\n{main}use main::main;\nextern crate alloc;\n\n{core}{stand_ins}"))
}

fn module(name: &str, text: &str) -> String {
    format!("mod {name} {{\n{text}}} {END_OF_MODULE}{name}\n\n")
}

/// A crate's source, for the module at the path `home`.
fn carried(sources: &Sources, source: &Crate, home: &str, features: &[String]) -> Result<String> {
    let homes = LIBRARIES.map(|name| format!("crate::{name}"));
    let mut paths: Vec<_> = LIBRARIES.into_iter().zip(homes.iter().map(String::as_str)).collect();
    paths.push(("crate", home));
    // Within the solver's library its own name is not a crate, and may be a module.
    paths.extend((home == "crate::main").then_some((sources.library.name.as_str(), "crate")));
    let needed = sources.dependencies().map(|it| it.rename.as_ref().unwrap_or(&it.name));
    let missing: Vec<_> = needed.map(|name| name.replace('-', "_")).collect();
    let (name, version) = (sources.package.name.as_str(), sources.package.version.to_string());
    let environment = &[("CARGO_PKG_NAME", name), ("CARGO_PKG_VERSION", &version)];
    let rewriter =
        Rewriter { features, paths: &paths, missing: &missing, environment, inlines_modules: true };
    let Rewritten { text, exported_macros, .. } = rewriter.crate_root(&source.root)?;
    let macros = exported_macros.iter().filter(|_| home != "crate");
    Ok(text + &macros.map(|name| format!("pub use crate::{name};\n")).collect::<String>())
}
