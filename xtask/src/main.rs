//! `cargo xtask`. It runs `test-all` itself, and hands every other command to the crate that has it,
//! which is built when it is first used.

mod cargo;
mod test_all;

use anyhow::{bail, Context, Result};
use maze_runner::{
    exit,
    process::become_program,
    terminal::{printable, say},
};
use std::{
    env,
    ffi::OsString,
    path::Path,
    process::{Command, ExitCode},
};

/// Each command, with what it does.
const COMMANDS: [(&str, &str); 10] = [
    ("test-all", "Run every problem's solver on its suites"),
    ("extract", "Write one problem's solver as something that a judge takes"),
    ("new", "Add a problem crate to the workspace"),
    ("test", "Run a solution on the suites, or on your own tests"),
    ("stress", "Find a small input on which a solution is wrong, and say why"),
    ("gen", "Print a generated input"),
    ("validate", "Check that an input keeps to the statement's exact format and limits"),
    ("show", "Draw a case with its solution"),
    ("describe", "Print what a grid problem's sample shows of its inputs"),
    ("bench", "Race the solvers against tuned C, or against your own solution"),
];

fn main() -> ExitCode {
    exit::main(|| run(&env::args_os().skip(1).collect::<Vec<_>>()))
}

fn run(arguments: &[OsString]) -> Result<bool> {
    let Some((command, rest)) = arguments.split_first() else {
        bail!("name a command\n\n{}", help())
    };
    match (&*command.to_string_lossy(), rest) {
        ("test-all", []) if test_all::passes_plainly()? => {}
        ("-h" | "--help" | "help", []) => say(help()),
        ("-V" | "--version", _) => say(concat!("xtask ", env!("CARGO_PKG_VERSION"))),
        ("help", [command]) => return run(&[command.clone(), "--help".into()]),
        ("extract", _) => return hand_over("extract", rest),
        (name, _) if COMMANDS.iter().any(|known| known.0 == name) => {
            return hand_over("workspace", arguments);
        }
        (name, _) => bail!("there is no command \"{}\"\n\n{}", printable(name), help()),
    }
    Ok(true)
}

fn help() -> String {
    let commands = COMMANDS.map(|(name, about)| format!("  {name:9} {about}\n")).concat();
    format!(
        "Usage: cargo xtask <COMMAND>\n\n{commands}\n\
         Each command has its own --help. The status is 0 on success, 1 when what was checked failed,\n\
         and 2 when the command could not run."
    )
}

/// Builds the crate in `folder`, and becomes its program.
fn hand_over(folder: &str, arguments: &[OsString]) -> Result<bool> {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join("Cargo.toml");
    // Optimised, the runner compares long outputs many times as fast, but `test-all` would build
    // a third longer.
    let optimised = "--config=profile.dev.package.maze-runner.opt-level=1";
    let built =
        cargo::build([optimised.as_ref(), "--manifest-path".as_ref(), manifest.as_os_str()], true)?;
    let (_, program) = built.first().context("the tooling does not compile")?;
    Err(become_program(Command::new(program).args(arguments)).into())
}
