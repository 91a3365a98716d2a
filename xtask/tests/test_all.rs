//! `cargo xtask` itself: `test-all` on plain passes, and handing over.

use maze_testing::{command, root, Reply};
use rstest::rstest;

const XTASK: &str = env!("CARGO_BIN_EXE_xtask");

fn xtask(arguments: &[&str]) -> Reply {
    Reply::of(&mut command(XTASK, root(), arguments))
}

#[rstest]
fn help_builds_nothing() {
    let run = |word| Reply::of(command(XTASK, root(), &[word]).env("CARGO", "there-is-no-cargo"));
    run("--help").expect(0, &["Usage: cargo xtask", "test-all", "extract"]);
    run("tset").expect(2, &["there is no command \"tset\""]);
}

/// These share a copy because building its solver is most of their time.
#[cfg(unix)]
#[rstest]
fn only_a_plain_pass_is_not_handed_over() {
    use std::{fs, os::unix::fs::PermissionsExt};
    let workspace = maze_testing::Folder::workspace();
    // This Cargo will not build the workbench, so a run that is handed over has status 2.
    let script = "#!/bin/sh\ncase \"$*\" in *--manifest-path*) exit 1 ;; esac\nexec cargo \"$@\"\n";
    let cargo = workspace.write("cargo.sh", script);
    fs::set_permissions(&cargo, fs::Permissions::from_mode(0o755)).unwrap();
    let test_all = || Reply::of(workspace.running(XTASK, &["test-all"]).env("CARGO", &cargo));
    let rows = ["uva705 sample AC 1/1", "uva705 (textbook) invalid AC", " 0 failed"];
    test_all().expect(0, &rows);

    workspace.write("uva705/data/mine/1.in", "1 1\n/\n0 0\n");
    workspace.write("uva705/data/mine/1.ans", "Maze #1:\r\nThere are no cycles.\r\n\r\n");
    assert_eq!(test_all().expect(0, &["uva705 mine AC 1/1"]).stderr, "", "it rebuilt something");

    let manifest = workspace.read("uva705/Cargo.toml");
    for (file, text) in [
        ("data/mine/1.ans", "Maze #1:\nThere are no cycles.\n".into()),
        ("data/mine/2.in", "0 0\n".into()),
        ("data/invalid/fine.in", "1 1\n/\n0 0\n".into()),
        ("data/notes.md", String::new()),
        ("Cargo.toml", manifest.replace("memory-limit-mb = 128", "memory-limit-mb = 0.01")),
        ("Cargo.toml", manifest.replace("title =", "checker = \"check.py\"\ntitle =")),
        ("src/main.rs", "oops".into()),
    ] {
        let path = workspace.join(&format!("uva705/{file}"));
        let old = fs::read(&path);
        fs::write(&path, text).unwrap();
        assert_eq!(test_all().expect(2, &["the tooling does not compile"]).stdout, "", "{file}");
        old.map_or_else(|_| fs::remove_file(&path), |old| fs::write(&path, old)).unwrap();
    }
}

#[rstest]
#[ignore = "slow: builds the workbench and the extractor"]
fn a_command_is_handed_its_flags_and_gives_its_status() {
    xtask(&["help", "stress"]).expect(0, &["Usage: cargo xtask stress"]);
    xtask(&["validate", "uva705", "Cargo.toml"]).expect(1, &["Cargo.toml:1:1"]);
    xtask(&["test-all", "--cases", "nowhere"]).expect(2, &["there is no folder nowhere"]);
    xtask(&["extract", "--help"]).expect(0, &["Usage: cargo xtask extract", "--format"]);
    xtask(&["extract", "uva705", "--format", "crate", "--out", "-"])
        .expect(2, &["cannot be printed"]);
}
