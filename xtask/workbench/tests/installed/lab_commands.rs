//! `gen`, `validate` and `show`.

use crate::WORKBENCH;
use maze_testing::{command, root, Folder, Reply};
use rstest::rstest;

fn workbench(arguments: &[&str]) -> Reply {
    Reply::of(&mut command(WORKBENCH, root(), arguments))
}

#[rstest]
fn what_gen_prints_is_valid() {
    for problem in maze_labs::LABS.iter().map(|lab| lab.name()) {
        let generate = |seed| {
            workbench(&["gen", problem, "--count", "3", "--seed", seed]).expect(0, &[]).stdout
        };
        let (folder, input) = (Folder::new(), generate("9"));
        assert_ne!(input, generate("1"));
        workbench(&["validate", problem, &folder.write("a.in", input)])
            .expect(0, &["valid, 3 cases"]);
    }
}

#[rstest]
#[case(&["gen", "poj3322", "--list"], 0, "snake")]
#[case(&["gen", "uva705", "--family", "chequer", "--size", "2"], 0, r"2 2 /\ \/ 0 0")]
#[case(&["gen", "uva705", "--family", "nope"], 2, "it has random, diamonds")]
#[case(&["gen", "uva816", "--size", "256"], 2, "from 2 to 255")]
#[case(&["gen", "nope"], 2, "there is no lab for")]
#[case(&["validate", "poj3322", "poj3322/data/edge/no-border.in"], 1, "no-border.in:")]
#[case(&["show", "uva705", "uva705/data/sample/statement.in", "--case", "2"], 0, "There are no cycles.")]
#[case(&["show", "uva705", "uva705/data/sample/statement.in", "--case", "3"], 1, "the input has 2")]
#[case(&["show", "uva705", "uva705/data/sample/statement.in", "--case", "0"], 2, "--case")]
#[case(&["show", "uva705", "uva705/data/invalid/short-row.line11.in", "--case", "3"], 1, ".in:11:2: error: ")]
fn a_command_replies(#[case] arguments: &[&str], #[case] status: i32, #[case] part: &str) {
    assert!(
        !workbench(arguments).expect(status, &[part]).stdout.contains('\x1b'),
        "colour in a pipe"
    );
}

#[rstest]
fn show_reads_what_the_solver_reads_and_overwrites_only_pictures() {
    let folder = Folder::new();
    let large = workbench(&["gen", "poj3083", "--size", "45"]).stdout;
    let file = folder.write("a.in", format!("\u{feff}Title\n{large}").replace('\n', " \r\n"));
    workbench(&["validate", "poj3083", &file]).expect(1, &["a.in:1:1: error: "]);
    for _ in 0..2 {
        workbench(&["show", "poj3083", &file, "--svg", &folder.path("new/a.svg")])
            .expect(0, &["a.in:1:1: warning: "]);
    }
    assert!(folder.read("new/a.svg").contains("left hand: "));
    for mine in [
        &file,
        &folder.write("notes.md", "<svg> is a tag"),
        &folder.write("a.html", "<p><svg></svg>"),
    ] {
        workbench(&["show", "poj3083", &file, "--svg", mine]).expect(2, &["not an SVG"]);
    }
}
