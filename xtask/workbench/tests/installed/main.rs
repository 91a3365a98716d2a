//! Runs `maze-workbench` as a student does, in a folder that is no clone.

mod any_problem;
mod cases;
mod compilers;
mod described;
mod lab_commands;
mod patterns;
mod real_problems;
mod show;
mod stress;
mod stress_coverage;
mod suites;
mod text_edits;

use maze_testing::{Folder, Reply};
use std::{path::Path, process::Command, sync::LazyLock};

const WORKBENCH: &str = env!("CARGO_BIN_EXE_maze-workbench");

/// Two mazes, of which the first has a cycle.
const INPUT: &str = "2 2\n/\\\n\\/\n1 1\n/\n0 0\n";
const ANSWER: &str =
    "Maze #1:\n1 Cycles; the longest has length 4.\n\nMaze #2:\nThere are no cycles.\n\n";

trait Workbench {
    fn command(&self, arguments: &[&str]) -> Command;

    fn run(&self, arguments: &[&str]) -> Reply {
        Reply::of(&mut self.command(arguments))
    }

    /// Runs `test` or `stress` on `programs/slash.rs` with this fault.
    fn judge(&self, command: &str, fault: &str, flags: &[&str]) -> Reply {
        self.run(&[&[command, "uva705", "--cmd", &slash(fault)], flags].concat())
    }

    /// Runs the command that `reply` printed after `label`.
    fn paste(&self, reply: &Reply, label: &str) -> Reply {
        let line = reply.stdout.lines().find_map(|line| line.strip_prefix(label)).expect(label);
        let words = shlex::split(line).unwrap();
        assert_eq!(words[0], WORKBENCH);
        self.run(&words[1..].iter().map(String::as_str).collect::<Vec<_>>())
    }
}

impl Workbench for Folder {
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.running(WORKBENCH, arguments);
        command.env("CARGO", "there-is-no-cargo");
        command
    }
}

/// The command line of `programs/slash.rs`.
fn slash(fault: &str) -> String {
    static PROGRAM: LazyLock<String> = LazyLock::new(|| compiled("slash"));
    format!("{} {fault}", *PROGRAM)
}

/// The command line of `programs/sums.rs`.
#[cfg(unix)]
fn sums(part: &str) -> String {
    static PROGRAM: LazyLock<String> = LazyLock::new(|| compiled("sums"));
    format!("{} {part}", *PROGRAM)
}

fn compiled(name: &str) -> String {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/{name}.rs"));
    let folder = env!("CARGO_TARGET_TMPDIR");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Copt-level=1", "--out-dir", folder]).arg(source);
    Reply::of(&mut rustc).expect(0, &[]);
    format!("'{folder}/{name}'")
}

/// Writes a source file that only hands over to `command`, a program and one argument.
#[cfg(unix)]
fn write_helper(folder: &Folder, name: &str, command: &str) {
    let words = shlex::split(command).unwrap();
    let start = format!("std::process::Command::new({:?}).arg({:?})", words[0], words[1]);
    let main = format!("fn main() {{ let _ = {start}.args(std::env::args().skip(1)).exec(); }}");
    folder.write(name, format!("use std::os::unix::process::CommandExt;\n{main}"));
}

/// As PowerShell saves it.
fn utf16(text: &str) -> Vec<u8> {
    let on_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    on_windows.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
