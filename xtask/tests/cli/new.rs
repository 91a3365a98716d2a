//! `new`, in copies of the workspace.

use crate::Xtask;
use maze_testing::{copy, root, Folder, Reply};
use rstest::rstest;
use std::{fs, path::Path};

/// Adds the crate that `new` wrote in version 0.1.0. Users have such crates, so it never changes.
fn add_released_crate(workspace: &Folder) {
    copy(&root().join("xtask/tests/released-crate"), &workspace.join("released"));
    fs::rename(workspace.join("released/Cargo.toml.txt"), workspace.join("released/Cargo.toml"))
        .unwrap();
    let manifest =
        workspace.read("Cargo.toml").replacen("members = [", "members = [\"released\",", 1);
    workspace.write("Cargo.toml", manifest);
}

#[rstest]
fn new_and_old_starters_are_tested_and_a_broken_one_stops_no_other() {
    let workspace = Folder::workspace();
    add_released_crate(&workspace);
    workspace.xtask(&["new", "my-maze"]).expect(0, &["README.md"]);
    workspace
        .xtask(&["test-all"])
        .expect(0, &["my-maze sample AC", "my-maze invalid AC", "released sample AC"]);
    workspace.write("my-maze/src/solve.rs", "pub fn reachable_cells<T>(_: T) -> usize { oops }");
    workspace.xtask(&["test-all"]).expect(1, &["my-maze - CE", "`oops`", "uva705 sample AC"]);
}

#[rstest]
#[ignore = "builds all the tooling again, and needs the wasm32 target and a C compiler"]
fn a_new_problem_has_the_whole_workbench_and_an_old_one_still_works() {
    let workspace = Folder::new();
    for entry in fs::read_dir(root()).unwrap().flatten() {
        if entry.file_name() != "target" && entry.file_name() != ".git" {
            copy(&entry.path(), &workspace.join("").join(entry.file_name()));
        }
    }
    let cargo = |arguments: &str| {
        let mut command =
            workspace.running(env!("CARGO"), &arguments.split(' ').collect::<Vec<_>>());
        // The dependencies are built once for all runs of this test.
        Reply::of(
            command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("new")),
        )
    };
    add_released_crate(&workspace);
    workspace.xtask(&["new", "my-maze"]).expect(0, &[]);
    workspace.write("a.in", cargo("xtask gen my-maze --count 3").expect(0, &[]).stdout);
    cargo("xtask validate my-maze a.in").expect(0, &["valid, 3 cases"]);
    cargo("xtask show my-maze my-maze/data/sample/statement.in")
        .expect(0, &["S.#. .#.. Answer to this case alone: 3"]);
    cargo("xtask stress my-maze --seconds 1").expect(0, &["No failure"]);
    for name in ["my-maze", "released"] {
        cargo(&format!("xtask extract {name} --format rs --out -")).expect(0, &["fn main"]);
        cargo(&format!("xtask extract {name} --format c --out -")).expect(0, &["main("]);
    }
    cargo("test --package my-maze --package released --package maze-labs")
        .expect(0, &["agrees_with_the_oracle", "solves_the_sample"]);
    cargo("fmt --check --package my-maze --package my-maze-lab").expect(0, &[]);

    // The shrinker knows nothing of S, and must keep it because the reader asks for one.
    let solver =
        workspace.read("my-maze/src/solve.rs").replace("    count\n", "    count.min(2)\n");
    workspace.write("my-maze/src/solve.rs", solver);
    cargo("xtask stress my-maze --seed 1 --save found").expect(1, &["WA"]);
    let saved = workspace.read("found/my-maze/stress/seed-1.in");
    assert!(saved.matches('S').count() == 1 && saved.len() <= 20, "{saved}");
}

#[rstest]
fn a_bad_or_taken_name_changes_nothing(
    #[values(
        "uva705",
        "core",
        "nom",
        "maze",
        "maze-core",
        "std",
        "fn",
        "nul",
        "9lives",
        "../up",
        "Caps",
        "",
        "notes"
    )]
    name: &str,
) {
    let workspace = Folder::workspace();
    workspace.write("notes/mine.txt", "mine");
    let state = || {
        (
            std::fs::read_dir(workspace.join("")).unwrap().count(),
            workspace.read("Cargo.toml"),
            workspace.read("Cargo.lock"),
        )
    };
    let before = state();
    workspace.xtask(&["new", name]).expect(2, &["error: "]);
    assert_eq!(state(), before);
}
