//! One C file: the solver is built as WebAssembly, and that is written out as portable C.

mod expression;
mod function;
mod minify;
mod module;
mod numeric;
mod runtime;
#[cfg(test)]
mod tests;
mod wasm;

use super::Sources;
use anyhow::Result;

pub fn one_file(sources: &Sources) -> Result<String> {
    let program = module::translate(&wasm::build(sources)?)?;
    let notices =
        sources.notices("Copyright (c) The Rust Project Contributors (Rust's library)\n")?;
    Ok(format!(
        "/* {}\nGenerated from the Rust source of {}, by way of WebAssembly.\n\n{}*/\n{}",
        sources.title(),
        sources.problem.name,
        notices.replace("\n\n", "\n"),
        minify::minify(&program)
    ))
}
