//! One C file: the solver's library is built as WebAssembly, and that is written out as C.

use crate::{
    destination::SizeLimit, install::sealed, product::Method, rustc_wrapper, sources::Sources,
};
use anyhow::{bail, ensure, Context, Result};
use maze_compile::program::{complaints, Tool};
use maze_runner::{files::write_all, terminal::excerpt};
use maze_workspace::cargo;
use std::{
    fs,
    path::{Path, PathBuf},
};
use toml_edit::{value, DocumentMut};

const TARGET: &str = "wasm32-unknown-unknown";
const GLUE: &str = include_str!("../embedded/wasm_glue.rs");
const MANIFEST: &str = r#"
[package]
name = "maze_wasm"
version = "0.0.0"
edition = "2021"

[lib]
path = "glue.rs"
crate-type = ["cdylib"]

[dependencies]
core = {}
solver = { default-features = false }

[profile.release]
opt-level = 2
codegen-units = 1
lto = true
panic = "abort"

# This is about 5% smaller, and takes up to twice as long.
[profile.small]
inherits = "release"
opt-level = "s"

[workspace]
"#;

pub fn ensure_possible(sources: &Sources) -> Result<()> {
    ensure!(
        sources.library.is_some(),
        "{0}'s solution is in main.rs, but a C file needs it in a `no_std` library, as `run` in \
         src/lib.rs. The Rust file needs no library:\n  cargo xtask extract {0}",
        sources.problem.name
    );
    let libraries = Tool::RUST
        .command()?
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?
        .stdout;
    let is_installed = Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir();
    ensure!(
        is_installed,
        "a C file needs Rust's wasm32 target. Add it with:\n  rustup target add {TARGET}"
    );
    Tool::C.command().map(drop)
}

/// It is built for speed if that fits, and otherwise for size.
pub fn one_file(sources: &Sources, method: Method, limit: SizeLimit) -> Result<String> {
    let file = written(sources, &build(sources, method, "release")?)?;
    if file.len() <= limit.bytes() {
        return Ok(file);
    }
    written(sources, &build(sources, method, "small")?)
}

/// wasm2c is a program of its own, so that it is built only when a C file is first asked for.
fn translated(wasm: &Path) -> Result<String> {
    let manifest =
        Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("wasm2c").join("Cargo.toml");
    let mut command = cargo(Path::new("."));
    command.args(["run", "--quiet", "--manifest-path"]).arg(manifest).arg("--").arg(wasm);
    let reply = command.env("RUST_BACKTRACE", "0").output().context("cannot run cargo")?;
    ensure!(
        reply.status.success(),
        "the solver cannot be written as C, where it may use no floating point\n{}",
        excerpt(&String::from_utf8_lossy(&reply.stderr), 10)
    );
    Ok(String::from_utf8(reply.stdout)?)
}

fn written(sources: &Sources, wasm: &Path) -> Result<String> {
    let notices =
        sources.full_notice("Copyright (c) The Rust Project Contributors (Rust's library)\n")?;
    Ok(sealed(format!(
        "/* {}\nGenerated from the Rust source of {}, by way of WebAssembly.\n\n{}*/\n{}",
        sources.title(),
        sources.problem.name,
        notices.replace("\n\n", "\n"),
        translated(wasm)?
    )))
}

/// Returns the path of the WebAssembly module.
fn build(sources: &Sources, method: Method, profile: &str) -> Result<PathBuf> {
    let shared = sources.workspace.target.join("xtask").join("wasm");
    let (name, mut manifest) = (&sources.problem.name, MANIFEST.parse::<DocumentMut>()?);
    let folder = shared.join(name).join(method.name());
    manifest["dependencies"]["core"]["path"] = value(&*sources.core.folder.to_string_lossy());
    manifest["dependencies"]["solver"]["path"] = value(&*sources.problem.folder.to_string_lossy());
    manifest["dependencies"]["solver"]["package"] = value(name);
    let (manifest, lock) =
        (manifest.to_string(), fs::read(sources.workspace.root.join("Cargo.lock"))?);
    let glue = format!("{GLUE}\nuse solver::{} as run;\n", method.entry_point());
    let files =
        [("Cargo.toml", manifest.as_bytes()), ("glue.rs", glue.as_bytes()), ("Cargo.lock", &lock)];
    write_all(&files.map(|(name, bytes)| (folder.join(name), bytes)))?;

    // The user's own flags and profile are left out, and so are the paths that panics would name.
    let places = sources.nom.iter().map(|nom| &nom.folder);
    let places = [&sources.workspace.root].into_iter().chain(places);
    let flags = places.map(|path| format!("--remap-path-prefix={}=", path.display()));
    let flags = flags.collect::<Vec<_>>().join("\x1f");
    let mut command = cargo(&folder);
    rustc_wrapper::wrap(&mut command, &sources.workspace.root)?;
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("CARGO_PROFILE_"))
    {
        command.env_remove(name);
    }
    command.args(["build", "--quiet", "--profile", profile]);
    command.args(["--target", TARGET, "--target-dir", "target"]);
    if let Some(text) = complaints(command.env("CARGO_ENCODED_RUSTFLAGS", flags))? {
        // E0152 is a second panic handler, which `std` brings.
        let uses_std =
            "it or one of its dependencies uses std, which only the Rust file may do".into();
        let reason = if text.contains("[E0152]") { uses_std } else { excerpt(&text, 30) };
        bail!("{name} does not build for a C file, which needs a `no_std` library:\n{reason}");
    }
    Ok(folder.join("target").join(TARGET).join(profile).join("maze_wasm.wasm"))
}
