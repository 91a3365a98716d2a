//! Runs the extractor, here or in a small workspace.

use maze_testing::{command, root, Folder, Reply};
use std::path::Path;

pub const EXTRACT: &str = env!("CARGO_BIN_EXE_maze-extract");

pub fn extract(arguments: &[&str]) -> Reply {
    Reply::of(&mut command(EXTRACT, root(), arguments))
}

pub fn extract_in(workspace: &Folder, arguments: &[&str]) -> Reply {
    Reply::of(&mut workspace.running(EXTRACT, arguments))
}

/// The problem that has this `src/textbook.rs`.
pub fn problem_of(textbook: &Path) -> &str {
    textbook.ancestors().nth(2).unwrap().file_name().unwrap().to_str().unwrap()
}
