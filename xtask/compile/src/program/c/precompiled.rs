//! Reading `<bits/stdc++.h>` is most of a compile, so it is precompiled for a user who comes back.
//!
//! A program that starts with it is always compiled with a header of ours that includes it. So it
//! is the same program whether or not that header's precompiled form is at hand.

use super::{
    compiler::Compiler,
    library::EVERYTHING,
    prelude::{stand_in_for_everything, supplied},
};
use crate::{
    program::{
        cache::Entry,
        recipe::{blames, Made, Reach, Recipe, Reply, PRODUCTS, SUPPLIED},
    },
    progress,
    source::OWN_FOLDER,
};
use anyhow::Result;
use std::{path::PathBuf, sync::Arc};

const HEAD: &str = "head.h";

#[derive(Clone, Copy, PartialEq)]
pub enum Haste {
    /// These options are likely to be wanted again, so a header for them is worth making.
    MakeHeader,
    /// They are only being tried.
    UseHeader,
}

/// Its path becomes the recipe's second argument.
pub fn include_head(recipe: &mut Recipe) {
    recipe.arguments.splice(..0, ["-include".into(), head().0.into()]);
    recipe.files.push(head());
}

fn head() -> (PathBuf, Vec<u8>) {
    supplied(HEAD, &format!("#include <{EVERYTHING}>\n"))
}

/// Runs `recipe`, which is `options` and a program.
pub fn run(
    compiler: &Compiler,
    options: &Recipe,
    recipe: &Recipe,
    haste: Haste,
) -> Result<Arc<Reply>> {
    let workshop = compiler.workshop;
    let can_hurry = recipe.reach != Reach::Unknown && recipe.files.contains(&head());
    workshop.run_by(recipe, || {
        let hurried = can_hurry.then(|| hurried(compiler, options, recipe, haste)).flatten();
        hurried.map_or_else(|| workshop.follow(recipe), Ok)
    })
}

/// `None` if there is no header, or if it could be to blame for a failure.
fn hurried(compiler: &Compiler, options: &Recipe, recipe: &Recipe, haste: Haste) -> Option<Made> {
    let (header, mut recipe) = (header(compiler, options, haste)?, recipe.clone());
    // Both compilers look for this name with `.gch` added.
    recipe.arguments[1] = header.products().join(HEAD).into();
    let mut made = compiler.workshop.follow(&recipe).ok()?;
    let Reply { is_success, was_stopped, said, .. } = &made.reply;
    let is_trusted =
        *is_success || *was_stopped || blames(said, OWN_FOLDER) && !said.contains(".gch");
    made.dependencies.iter_mut().for_each(|paths| paths.extend(header.dependencies.clone()));
    is_trusted.then_some(made)
}

fn header(compiler: &Compiler, options: &Recipe, haste: Haste) -> Option<Entry> {
    let (workshop, cache) = (compiler.workshop, compiler.workshop.cache.as_ref()?);
    let mut recipe = Recipe { files: vec![head(), stand_in_for_everything()], ..options.clone() };
    let (source, product) = (format!("{SUPPLIED}/{HEAD}"), format!("{PRODUCTS}/{HEAD}.gch"));
    recipe.add(["-c", "-x", "c++-header", &source, "-o", &product]);
    if compiler.gcc.is_none() {
        // Clang would look for our headers again, in a folder that is gone.
        recipe.add(["-Xclang", "-fmodules-embed-all-files", "-Xclang", "-fno-pch-timestamp"]);
    }
    let key = workshop.key(&recipe);
    cache.find(key).or_else(|| {
        (haste == Haste::MakeHeader && cache.was_asked_before(key)).then_some(())?;
        let _progress = progress(format!("precompiling <{EVERYTHING}>, this once"));
        let made = workshop.follow(&recipe).ok().filter(|made| made.reply.is_success)?;
        let kept = cache.keep(key, &made);
        // It is large, and the temporary folder may be small.
        let _ = std::fs::remove_dir_all(&made.reply.folder);
        kept.map(|()| cache.forget_asking(key))?;
        cache.find(key)
    })
}
