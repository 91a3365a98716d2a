//! Runs the commands in the manual's `console` blocks, and holds each page to what they print.
//!
//! A block that is marked `file=NAME` is saved under that name first. A command that starts with
//! `cargo` runs in the workspace, and any other in the page's own folder. A line `...` stands for any
//! lines. Times, memory and the widths of columns are not compared.
#![cfg(unix)]

use maze_testing::{command, root, Folder, Reply};
use rstest::rstest;
use std::{env, fs, process::Command};

#[rstest]
#[ignore = "needs C++ and Python, and builds the workbench"]
fn a_page_shows_what_its_commands_print(
    #[values(
        "README.md",
        "docs/workbench.md",
        "docs/any-problem.md",
        "docs/stress.md",
        "docs/describe.md",
        "docs/judging.md",
        "docs/causes.md",
        "docs/submitting.md"
    )]
    page: &str,
) {
    let mut build = Command::new("cargo");
    Reply::of(build.args(["build", "--package=maze-workbench"]).current_dir(root())).expect(0, &[]);
    let tools = std::path::Path::new(env!("CARGO_BIN_EXE_xtask")).parent().unwrap();
    let path = format!("{}:{}", tools.display(), env::var("PATH").unwrap());
    let (text, folder) = (fs::read_to_string(root().join(page)).unwrap(), Folder::new());
    let mut commands = 0;
    for block in text.split("\n```").skip(1).step_by(2) {
        let (kind, body) = block.split_once('\n').unwrap_or((block, ""));
        if let Some((_, name)) = kind.split_once(" file=") {
            folder.write(name, format!("{body}\n"));
        }
        let session = if kind == "console" { format!("\n{body}") } else { String::new() };
        for turn in session.split("\n$ ").skip(1) {
            let (line, shown) = turn.split_once('\n').unwrap_or((turn, ""));
            let place = if line.starts_with("cargo ") { root().into() } else { folder.join("") };
            let mut shell = command("sh", &place, &["-c", &format!("exec 2>&1; {line}")]);
            let printed = Reply::of(shell.env("PATH", &path)).stdout;
            assert!(matches(&lines(shown), &lines(&printed)), "{page}: {line}\n{printed}");
            commands += 1;
        }
    }
    assert!(commands > 0, "{page} shows no command");
}

/// The words of each line, without what differs from run to run.
fn lines(text: &str) -> Vec<Vec<&str>> {
    const CARGOS: [&str; 4] = ["Compiling", "Finished", "Running", "Blocking"];
    let steady = |line| {
        let mut words: Vec<_> = str::split_whitespace(line).collect();
        for at in 1..words.len() {
            if words[at].starts_with("ms") || words[at].starts_with("MB") {
                words[at - 1] = "";
            }
        }
        words
    };
    let is_shown = |words: &Vec<&str>| words.first().is_some_and(|first| !CARGOS.contains(first));
    text.lines().map(steady).filter(is_shown).collect()
}

fn matches(shown: &[Vec<&str>], printed: &[Vec<&str>]) -> bool {
    let Some((first, rest)) = shown.split_first() else { return printed.is_empty() };
    if first == &["..."] {
        return (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]));
    }
    printed.first() == Some(first) && matches(rest, &printed[1..])
}
