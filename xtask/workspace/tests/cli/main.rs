//! Runs `cargo xtask` as a user does.

mod bench;
mod new;
mod suites;

use maze_testing::{root, Folder, Reply};
use std::{path::Path, process::Command};

const XTASK: &str = env!("CARGO_BIN_EXE_maze-workspace");

fn command(folder: &Path, arguments: &[&str]) -> Command {
    maze_testing::command(XTASK, folder, arguments)
}

/// Runs it in this workspace.
fn xtask(arguments: &[&str]) -> Reply {
    Reply::of(&mut command(root(), arguments))
}

/// Runs it in a copy.
trait Xtask {
    fn command(&self, arguments: &[&str]) -> Command;

    fn xtask(&self, arguments: &[&str]) -> Reply {
        Reply::of(&mut self.command(arguments))
    }
}

impl Xtask for Folder {
    fn command(&self, arguments: &[&str]) -> Command {
        self.running(XTASK, arguments)
    }
}
