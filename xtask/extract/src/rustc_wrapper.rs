//! Makes a build come out the same in any folder.
//!
//! Cargo hashes the place of a path dependency into `-C metadata`, which decides the order of its
//! functions. So this program stands between Cargo and rustc, and fixes that option.

use std::{env, io, path::Path, process::Command};

const ROOT: &str = "MAZE_EXTRACT_WRAPS";

/// Has `cargo` build the crates under `root` through this program.
pub fn wrap(cargo: &mut Command, root: &Path) -> io::Result<()> {
    cargo.env("RUSTC_WRAPPER", env::current_exe()?).env(ROOT, root);
    Ok(())
}

/// If Cargo started this program as its wrapper, runs rustc and exits.
pub fn run_if_asked() {
    let (Some(root), Some(rustc)) = (env::var_os(ROOT), env::args_os().nth(1)) else { return };
    let is_ours =
        env::var_os("CARGO_MANIFEST_DIR").is_some_and(|it| Path::new(&it).starts_with(root));
    let mut arguments: Vec<_> = env::args_os().skip(2).collect();
    let metadata = arguments.iter_mut().find(|it| it.as_encoded_bytes().starts_with(b"metadata="));
    if let (true, Some(metadata)) = (is_ours, metadata) {
        *metadata = "metadata=anywhere".into();
    }
    let status = Command::new(rustc).args(arguments).status();
    std::process::exit(status.ok().and_then(|status| status.code()).unwrap_or(1));
}
