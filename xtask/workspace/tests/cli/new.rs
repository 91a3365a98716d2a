//! `new`, in copies of the workspace.

use crate::Xtask;
use maze_testing::{copy, root, Folder, Reply};
use rstest::rstest;
use std::{fs, path::Path};

/// Users have crates and labs that `new` wrote in version 0.1.0, and those must keep working. The
/// tests below show that they do, for as long as `new` writes the same code. Before you change that
/// code, keep a copy of it here and test the copy too.
#[rstest]
fn the_starter_is_the_released_one() {
    let code = [
        "Cargo.toml",
        "src/main.rs",
        "src/lib.rs",
        "src/legend.rs",
        "src/parse.rs",
        "src/solve.rs",
        "tests/solver.rs",
        "lab/Cargo.toml",
        "lab/src/lib.rs",
    ];
    let read = |path| fs::read_to_string(root().join(format!("xtask/template/{path}.tmpl")));
    let text = code.map(|path| read(path).unwrap()).concat().replace("\r\n", "\n");
    let checksum =
        text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 0xde9f_99e5);
}

#[rstest]
fn a_starter_is_tested_and_a_broken_one_stops_no_other() {
    let workspace = Folder::workspace();
    workspace.xtask(&["new", "my-maze"]).expect(0, &["README.md"]);
    // Neither of these gives it a second method.
    let main = workspace.read("my-maze/src/main.rs");
    workspace.write("my-maze/src/main.rs", main + "// To do: maze_core::main_with_textbook\n");
    workspace.write("my-maze/src/textbook.rs", "");
    let rows = ["my-maze sample AC", "my-maze invalid AC", "uva705 (textbook) sample AC"];
    let reply = workspace.xtask(&["test-all"]).expect(0, &rows);
    assert!(!reply.stdout.contains("my-maze (textbook)"));
    workspace.write("my-maze/src/solve.rs", "pub fn reachable_cells<T>(_: T) -> usize { oops }");
    workspace.xtask(&["test-all"]).expect(1, &["my-maze - CE", "`oops`", "uva705 sample AC"]);
}

#[rstest]
#[ignore = "builds all the tooling again, and needs the wasm32 target and a C compiler"]
fn a_new_problem_has_the_whole_workbench() {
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
    workspace.xtask(&["new", "my-maze"]).expect(0, &[]);
    workspace.write("a.in", cargo("xtask gen my-maze --count 3").expect(0, &[]).stdout);
    cargo("xtask validate my-maze a.in").expect(0, &["valid, 3 cases"]);
    cargo("xtask show my-maze my-maze/data/sample/statement.in")
        .expect(0, &["S.#. .#.. Answer to this case alone: 3"]);
    cargo("xtask stress my-maze --seconds 1").expect(0, &["No failure"]);
    cargo("xtask extract my-maze --format rs --out -").expect(0, &["fn main"]);
    cargo("xtask extract my-maze --format c --out -").expect(0, &["main("]);
    cargo("test --package my-maze --package maze-labs").expect(0, &["agrees_with_the_oracle"]);
    cargo("fmt --check --package my-maze --package my-maze-lab").expect(0, &[]);

    add_textbook_as_the_manual_says(&workspace);
    cargo("xtask test my-maze").expect(0, &["my-maze (textbook) sample AC"]);
    cargo("xtask extract my-maze --method textbook --out -").expect(0, &["pub fn run_textbook"]);

    // The shrinker knows nothing of S, and must keep it because the reader asks for one.
    let solver =
        workspace.read("my-maze/src/solve.rs").replace("    count\n", "    count.min(2)\n");
    workspace.write("my-maze/src/solve.rs", solver);
    cargo("xtask stress my-maze --seed 1 --save found").expect(1, &["WA"]);
    let saved = workspace.read("found/my-maze/stress/seed-1.in");
    assert!(saved.matches('S').count() == 1 && saved.len() <= 20, "{saved}");
}

fn add_textbook_as_the_manual_says(workspace: &Folder) {
    let library = workspace.read("my-maze/src/lib.rs");
    let run = &library[library.find("pub fn run").unwrap()..];
    let second = run.replace("fn run", "fn run_textbook").replace("solve::", "textbook::");
    workspace.write("my-maze/src/lib.rs", format!("{library}\nmod textbook;\n\n{second}"));
    workspace.write("my-maze/src/textbook.rs", workspace.read("my-maze/src/solve.rs"));
    let main = workspace.read("my-maze/src/main.rs").replace("::main(", "::main_with_textbook(");
    workspace.write("my-maze/src/main.rs", main.replace(", run)", ", run, my_maze::run_textbook)"));
}

#[rstest]
#[case::one_line("members = ['core', 'uva705']", "members = [\"it\", 'core', 'uva705']")]
#[case::comments(
    "# members = []\n  members = [ # [all]\n    \"core\", # first\n    \"uva705\",\n]",
    "# members = []\n  members = [ # [all]\n    \"it\",\n    \"core\", # first\n    \"uva705\",\n]"
)]
fn the_manifest_keeps_its_layout(
    #[case] before: &str,
    #[case] after: &str,
    #[values("\n", "\r\n")] line_end: &str,
) {
    let workspace = Folder::workspace();
    let manifest = workspace.read("Cargo.toml").replace("\r\n", "\n");
    let with = |members| {
        manifest.replace(r#"members = ["core", "uva705"]"#, members).replace('\n', line_end)
    };
    workspace.write("Cargo.toml", with(before));
    workspace.xtask(&["new", "it"]).expect(0, &[]);
    assert_eq!(workspace.read("Cargo.toml"), with(after));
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
