//! One Rust file: the solution as it was written, then the library code that it reaches.

use super::{
    compiler::{Compiler, ROOT_ITEMS},
    prune, rename,
    rewrite::{Rewriter, Rewritten},
};
use crate::submission::{cache::cached, Sources};
use anyhow::Result;
use maze_judge::program::Tool;
use proc_macro2::{TokenStream, TokenTree};
use std::path::Path;

const ALLOWED: &str = "#![allow(unused, nonstandard_style, deprecated)]";

const STAND_INS: [(&str, &str); 2] = [
    ("anyhow", include_str!("../../../embedded/anyhow.rs")),
    ("memchr", include_str!("../../../embedded/memchr.rs")),
];

pub fn one_file(sources: &Sources) -> Result<String> {
    let Sources { main, library, core, nom, package, .. } = sources;
    let carried = [&library.name, &core.name, "nom", "anyhow", "memchr"];
    let homes = carried.map(|name| format!("crate::{name}"));
    let needed = sources
        .dependencies()
        .map(|needed| needed.rename.as_ref().unwrap_or(&needed.name).replace('-', "_"));
    let missing: Vec<_> = needed.filter(|name| !carried.contains(&name.as_str())).collect();
    let version = package.version.to_string();
    let environment = [("CARGO_PKG_NAME", package.name.as_str()), ("CARGO_PKG_VERSION", &version)];
    let rewrite =
        |home: &str, features: &[String], how: &dyn Fn(&Rewriter) -> Result<Rewritten>| {
            // Within the solver's library its own name is not a crate, and may be a module.
            let others = carried
                .into_iter()
                .zip(homes.iter().map(String::as_str))
                .skip(usize::from(home != "crate"));
            let paths: Vec<_> = others.chain([("crate", home)]).collect();
            how(&Rewriter {
                features,
                paths: &paths,
                missing: &missing,
                environment: &environment,
                inlines_modules: true,
            })
        };
    let module = |name: &str,
                  features: &[String],
                  how: &dyn Fn(&Rewriter) -> Result<Rewritten>|
     -> Result<String> {
        let Rewritten { text, exported_macros, .. } =
            rewrite(&format!("crate::{name}"), features, how)?;
        let macros: String =
            exported_macros.iter().map(|name| format!("pub use crate::{name};\n")).collect();
        Ok(format!("mod {name} {{\n{text}{macros}}} // mod {name}\n"))
    };

    let solution = format!(
        "{}\n{}",
        rewrite("crate", &main.features, &|rewriter| rewriter.crate_root(&main.root))?.text,
        module(&library.name, &library.features, &|rewriter| rewriter.crate_root(&library.root))?
    );
    let mut libraries = String::new();
    for source in [core, nom] {
        libraries +=
            &module(&source.name, &source.features, &|rewriter| rewriter.crate_root(&source.root))?;
    }
    for (name, text) in STAND_INS {
        libraries +=
            &module(name, &[], &|rewriter| rewriter.file(Path::new(name), text, Path::new("")))?;
    }
    let solution = format!("{ALLOWED}\n\n{}", indented_with_tabs(&solution)?);
    let used = cached(sources.workspace, &Tool::RUST, (&solution, &libraries), || {
        let (compiler, syntax) = (Compiler::new(&solution)?, syn::parse_str(&solution)?);
        let used = prune::used_by(&syntax, &syn::parse_str(&libraries)?, &compiler)?;
        rename::shortened(&used, &syntax, &compiler)
    })?
    .0;
    let notices: String = sources
        .notices("")?
        .lines()
        .map(|line| format!("// {line}").trim_end().to_owned() + "\n")
        .collect();
    Ok(format!(
        "// {}\n// The solution comes first, and the library code that it uses follows.\n\
         {solution}\n\
         // Library code: the parts of maze_core and nom that the solution uses, with short names.\n//\n{notices}\
         {ROOT_ITEMS}{used}",
        sources.title(),
    ))
}

/// A fifth of a solution is indentation. The lines within a string stay as they are.
fn indented_with_tabs(source: &str) -> Result<String> {
    let (mut literals, mut pending) = (Vec::new(), vec![syn::parse_str::<TokenStream>(source)?]);
    while let Some(tokens) = pending.pop() {
        for token in tokens {
            match token {
                TokenTree::Group(group) => pending.push(group.stream()),
                TokenTree::Literal(literal) => literals.push(literal.span()),
                _ => {}
            }
        }
    }
    let with_tabs = |(line, number): (&str, usize)| {
        let in_literal =
            literals.iter().any(|span| span.start().line < number && number <= span.end().line);
        let rest = if in_literal { line } else { line.trim_start_matches("    ") };
        "\t".repeat((line.len() - rest.len()) / 4) + rest
    };
    Ok(source.split_inclusive('\n').zip(1..).map(with_tabs).collect())
}
