//! Reading `<bits/stdc++.h>` is most of a compile, so it is precompiled for a user who comes back.

use super::{
    library::{everything, includes, year_of_header, EVERYTHING},
    remedy::SUPPLIED,
    Compiler,
};
use crate::{
    program::{recipe::has_error_in, Compilation, Recipe},
    source::WORK,
    tokens::tokens,
};
use anyhow::Result;
use std::{path::PathBuf, sync::Arc};

/// It includes `EVERYTHING`. Both compilers look for its name with `.gch` added.
const HEAD: &str = "maze-work/head.h";

/// Asks for a header for later programs with these `options`.
pub fn request(compiler: &Compiler, options: &Recipe) {
    if let Some(recipe) = header_recipe(compiler, options).filter(|it| find(compiler, it).is_none())
    {
        compiler.context.deferred.lock().expect("no holder panics").push(recipe);
    }
}

/// Runs `recipe`, which is `options` and a program, with the header if there is one.
pub fn run(compiler: &Compiler, options: &Recipe, recipe: &Recipe) -> Result<Arc<Compilation>> {
    let context = compiler.context;
    let with_header = || {
        let (head, dependencies) = find(compiler, &header_recipe(compiler, options)?)?;
        let mut recipe = recipe.clone();
        recipe.arguments.splice(..0, ["-include".into(), head.into()]);
        let mut compiled = context.run_uncached(&recipe).ok()?;
        compiled.dependencies.iter_mut().for_each(|paths| paths.extend(dependencies.clone()));
        // Any other failure could be the header's fault.
        let is_programs =
            has_error_in(&compiled.messages, WORK) && !compiled.messages.contains(".gch");
        (compiled.is_final() || is_programs).then_some(compiled)
    };
    context.run_by(recipe, || with_header().map_or_else(|| context.run_uncached(recipe), Ok))
}

/// `HEAD` in the cache, and the files that it depends on.
fn find(compiler: &Compiler, header: &Recipe) -> Option<(PathBuf, Vec<PathBuf>)> {
    let context = compiler.context;
    let (folder, dependencies) = context.cache.as_ref()?.prepared(context.key(header))?;
    folder.join(format!("{HEAD}.gch")).is_file().then(|| (folder.join(HEAD), dependencies))
}

fn header_recipe(compiler: &Compiler, options: &Recipe) -> Option<Recipe> {
    let is_usable = compiler.is_cpp && options.is_cacheable;
    (is_usable && starts_with_everything(&compiler.context.source.text)).then_some(())?;
    let files = vec![
        (HEAD.into(), format!("#include <{EVERYTHING}>\n").into()),
        (format!("{SUPPLIED}/{EVERYTHING}"), everything().into()),
    ];
    // Clang records the paths, so they must be full ones.
    let mut recipe = Recipe { files, runs_in: Some(PathBuf::new()), ..options.clone() };
    recipe.add(["-c", "-xc++-header", HEAD, "-o", &format!("{HEAD}.gch")]);
    Some(recipe)
}

/// Whether only standard headers come before it, so that reading it first changes nothing.
fn starts_with_everything(code: &str) -> bool {
    let Some(found) = includes(code).find(|it| it.name == EVERYTHING) else { return false };
    let is_standard = |line: usize| {
        includes(code)
            .any(|it| it.line == line && !it.is_quoted && year_of_header(it.name).is_some())
    };
    let first_other = tokens(code).into_iter().find(|token| !is_standard(token.line));
    !found.is_quoted && first_other.is_some_and(|token| token.line == found.line)
}
