//! `new`, in a small copy of the workspace.

use crate::Xtask;
use maze_testing::Folder;
use rstest::rstest;

#[rstest]
fn a_new_problem_is_tested_and_a_broken_one_stops_no_other() {
    let workspace = Folder::workspace();
    workspace.xtask(&["new", "my-maze"]).expect(0, &["README.md"]);
    workspace
        .xtask(&["test-all"])
        .expect(0, &["my-maze sample AC", "my-maze invalid AC", "uva705 sample AC"]);
    workspace.xtask(&["stress", "my-maze"]).expect(2, &["there is no lab"]);
    workspace.write(
        "my-maze/src/solve.rs",
        "pub fn floor_cells(_: &maze_core::Grid<1>) -> usize { oops }",
    );
    workspace.xtask(&["test-all"]).expect(1, &["my-maze - CE", "`oops`", "uva705 sample AC"]);
}

#[rstest]
fn a_bad_or_taken_name_changes_nothing(
    #[values(
        "uva705",
        "core",
        "nom",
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
