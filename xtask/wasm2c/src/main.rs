//! `wasm2c FILE` prints the module in FILE as C.

use anyhow::{Context, Result};
use std::{env, fs};

fn main() -> Result<()> {
    let wasm = fs::read(env::args_os().nth(1).context("name a WebAssembly file")?)?;
    print!("{}", wasm2c::Program::translate(&wasm)?.minified());
    Ok(())
}
