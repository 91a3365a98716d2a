//! The installed command. Its problems and their suites are built in, so it needs no clone.

use anyhow::{bail, Result};
use clap::Parser;
use maze_labs::FOLDERS;
use maze_runner::{
    suite::{self, Found},
    terminal::program_name,
};
use maze_workbench::{
    commands::Command,
    home::{Entrant, Home},
    listing::{self, Listing},
};
use std::{path::PathBuf, process::ExitCode};

/// Test your solution, to a maze problem or any other, and find out why it fails.
///
/// The status is 0 on success, 1 when what was checked failed, and 2 when the command could not run.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    maze_runner::exit::main(|| Arguments::parse().command.run(&Installed::new()?))
}

struct Installed {
    problems: Vec<Listing>,
}

impl Installed {
    fn new() -> Result<Self> {
        Ok(Self { problems: listing::built_in()? })
    }
}

impl Home for Installed {
    /// As it was typed, since it need not be on the `PATH`.
    fn command(&self) -> String {
        let typed = std::env::args_os().next().unwrap_or(env!("CARGO_BIN_NAME").into());
        program_name(&typed)
    }

    fn problems(&self) -> &[Listing] {
        &self.problems
    }

    fn suites(&self, listing: &Listing) -> Found {
        let folder = FOLDERS.iter().find(|folder| folder.name == listing.name);
        suite::built_in(folder.map_or(&[], |folder| folder.data))
    }

    fn solvers(&self, _: &Listing) -> Result<Vec<Entrant>> {
        bail!("name your program with --solution FILE or --cmd COMMAND")
    }

    fn counterexamples(&self) -> PathBuf {
        "counterexamples".into()
    }
}
