//! `new`, in copies of the workspace.

use crate::Xtask;
use maze_testing::{copy, root, Folder, Reply};
use rstest::rstest;
use std::{fs, path::Path};

/// An old solution to the starter's problem, which passes its sample.
const OLD_SOLUTION: &str = r#"use std::io::Read;
static mut STEPS: usize = 0;
fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    unsafe {
        STEPS = text.split_whitespace().take(2).flat_map(str::parse::<usize>).sum();
        println!("{}", STEPS);
    }
}
"#;

/// Writes the files that `new my-maze` wrote in version 0.1.0. Users have such crates.
fn write_released_starter(workspace: &Folder, folder: &Path) {
    let released = root().join("xtask/workspace/tests/cli/released");
    for path in fs::read_dir(released.join(folder)).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.strip_prefix(&released).unwrap();
        if path.is_dir() {
            write_released_starter(workspace, name);
        } else {
            let text = fs::read_to_string(&path).unwrap().replace("{{name}}", "my-maze");
            let name = format!("my-maze/{}", name.with_extension("").display());
            workspace.write(&name, text.replace("{{library}}", "my_maze"));
        }
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[rstest]
fn a_starter_is_tested_and_a_broken_one_stops_no_other() {
    let workspace = Folder::workspace();
    workspace.xtask(&["new", "my-maze"]).expect(0, &["lib.rs", "cargo xtask test my-maze"]);
    assert_eq!(names_in(&workspace.join("my-maze")), ["Cargo.toml", "data", "src"]);
    assert_eq!(names_in(&workspace.join("my-maze/src")), ["lib.rs", "main.rs"]);
    let rows = ["my-maze sample AC", "uva705 (textbook) sample AC"];
    let reply = workspace.xtask(&["test-all"]).expect(0, &rows);
    assert!(!reply.stdout.contains("my-maze (textbook)"));

    let library = workspace.read("my-maze/src/lib.rs");
    workspace.write("my-maze/src/lib.rs", library.replace("[start]", "[oops]"));
    workspace.xtask(&["test-all"]).expect(1, &["my-maze - CE", "`oops`", "uva705 sample AC"]);

    fs::remove_file(workspace.join("my-maze/src/lib.rs")).unwrap();
    workspace.write("my-maze/src/main.rs", OLD_SOLUTION);
    let reply = workspace.xtask(&["test", "my-maze"]).expect(0, &["my-maze sample AC"]);
    assert!(!reply.stdout.contains("textbook"));

    write_released_starter(&workspace, Path::new(""));
    workspace.edit_toml("my-maze/Cargo.toml", |manifest| drop(manifest.remove("dev-dependencies")));
    workspace.xtask(&["test", "my-maze"]).expect(0, &["my-maze sample AC", "my-maze invalid AC"]);
}

#[rstest]
fn samples_are_copied_with_their_answers() {
    let workspace = Folder::workspace();
    for (name, text) in [
        ("a/1.in", "A\n"),
        ("a/1.out", "a\n"),
        ("input1.txt", "B\n"),
        ("output1.txt", "b\n"),
        ("alone.in", "C\n"),
    ] {
        workspace.write(name, text);
    }
    for (sample, reason) in
        [("alone.in", "is missing"), ("a", "not an input"), ("no", "cannot read")]
    {
        workspace.xtask(&["new", "it", "--sample", sample]).expect(2, &[reason]);
        assert!(!workspace.join("it").exists());
    }
    workspace.xtask(&["new", "it", "--sample", "a/1.in", "--sample", "input1.txt"]).expect(0, &[]);
    let names = names_in(&workspace.join("it/data/sample"));
    assert_eq!(names, ["1.ans", "1.in", "2.ans", "2.in"]);
    let texts = names.iter().map(|name| workspace.read(&format!("it/data/sample/{name}")));
    assert_eq!(texts.collect::<String>(), "a\nA\nb\nB\n");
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
    workspace.xtask(&["new", "starter", "--lab"]).expect(0, &[]);
    workspace.xtask(&["new", "my-maze", "--lab"]).expect(0, &[]);
    write_released_starter(&workspace, Path::new(""));
    for (name, drawing) in [("starter", "S.#G .#.. ...."), ("my-maze", "S.#. .#..")] {
        workspace.write("a.in", cargo(&format!("xtask gen {name}")).expect(0, &[]).stdout);
        cargo(&format!("xtask validate {name} a.in")).expect(0, &["valid"]);
        cargo(&format!("xtask show {name} {name}/data/sample/statement.in")).expect(0, &[drawing]);
        cargo(&format!("xtask stress {name} --seconds 1")).expect(0, &["No failure"]);
        cargo(&format!("xtask extract {name} --format rs --out -")).expect(0, &["fn main"]);
        cargo(&format!("xtask extract {name} --format c --out -")).expect(0, &["main("]);
        cargo(&format!("test --package {name}")).expect(0, &["agrees_with_the_oracle"]);
        cargo(&format!("fmt --check --package {name} --package {name}-lab")).expect(0, &[]);
    }
    cargo("test --package maze-labs").expect(0, &[]);
    follow_the_manual(&workspace, cargo);

    add_textbook_as_the_manual_says(&workspace);
    cargo("xtask test starter").expect(0, &["starter (textbook) sample AC"]);
    cargo("xtask extract starter --method textbook --out -").expect(0, &["pub fn run_textbook"]);

    // The shrinker knows nothing of S, and must keep it because the reader asks for one.
    let solver =
        workspace.read("my-maze/src/solve.rs").replace("    count\n", "    count.min(2)\n");
    workspace.write("my-maze/src/solve.rs", solver);
    cargo("xtask stress my-maze --seed 1 --save found").expect(1, &["WA"]);
    let saved = workspace.read("found/my-maze/stress/seed-1.in");
    assert!(saved.matches('S').count() == 1 && saved.len() <= 20, "{saved}");
}

/// Saves the page's files, runs its commands, and looks for each line that it shows.
fn follow_the_manual(workspace: &Folder, cargo: impl Fn(&str) -> Reply) {
    let page = workspace.read("docs/adding-a-problem.md");
    let (example, _) = page.split_once("\n## new").unwrap();
    for block in example.split("\n```").skip(1).step_by(2) {
        let (kind, body) = block.split_once('\n').unwrap();
        if let Some((_, name)) = kind.split_once(" file=") {
            workspace.write(name, format!("{body}\n"));
        } else if kind == "toml" {
            let table =
                body.parse::<toml_edit::DocumentMut>().unwrap()["package"]["metadata"].clone();
            workspace.edit_toml("abc176d/Cargo.toml", |it| it["package"]["metadata"] = table);
        } else {
            for turn in body.split("$ cargo ").skip(1) {
                let lines: Vec<_> = turn.lines().filter(|line| *line != "...").collect();
                cargo(lines[0]).expect(0, &lines[1..]);
            }
        }
    }
}

fn add_textbook_as_the_manual_says(workspace: &Folder) {
    let library = workspace.read("starter/src/lib.rs");
    let second =
        library[library.find("pub fn run").unwrap()..].replace("fn run", "fn run_textbook");
    workspace.write("starter/src/lib.rs", format!("{library}\n{second}"));
    let main = workspace.read("starter/src/main.rs").replace("::main(", "::main_with_textbook(");
    workspace.write(
        "starter/src/main.rs",
        main.replace(", solver)", ", solver, starter::run_textbook)"),
    );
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
