//! `stress` on right and wrong solutions.

use crate::{xtask, Xtask};
use maze_testing::Folder;
use rstest::rstest;
use std::fs;

fn saved_inputs(folder: &Folder, problem: &str) -> Vec<String> {
    let files = fs::read_dir(folder.join(problem).join("stress"))
        .unwrap()
        .flatten()
        .map(|entry| entry.path());
    files
        .filter(|path| path.extension() == Some("in".as_ref()))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

const NEVER_A_CYCLE: &str = r#"fn main() {
    let sizes = std::io::stdin().lines().flatten().filter(|line| line.contains(' ') && line != "0 0");
    for (number, _) in (1..).zip(sizes) {
        println!("Maze #{number}:\nThere are no cycles.\n");
    }
}"#;

#[rstest]
fn a_failure_is_shrunk_drawn_and_saved_without_overwriting() {
    let folder = Folder::new();
    let (solution, save) = (folder.write("it's wrong.rs", NEVER_A_CYCLE), folder.path(""));
    folder.write("uva705/stress/seed-5.ans", "mine");
    let reply =
        xtask(&["stress", "uva705", "--solution", &solution, "--seed", "5", "--save", &save])
            .expect(
                1,
                &[
                    "WA",
                    "Right answer: Maze #1: 1 Cycles",
                    "Its answer: Maze #1: There are no",
                    r"/**\",
                ],
            );
    assert_eq!(saved_inputs(&folder, "uva705"), ["2 2\n/\\\n\\/\n0 0\n"]);
    assert_eq!(folder.read("uva705/stress/seed-5.ans"), "mine");
    for label in ["Retest:  cargo xtask ", "Repeat:  cargo xtask "] {
        let words =
            shlex::split(reply.stdout.lines().find_map(|line| line.strip_prefix(label)).unwrap())
                .unwrap();
        xtask(&words.iter().map(String::as_str).collect::<Vec<_>>())
            .expect(1, &["WA", "case 1 is wrong"]);
    }
    assert_eq!(saved_inputs(&folder, "uva705").len(), 1, "the same failure was saved twice");
}

#[rstest]
fn our_solver_passes() {
    Folder::workspace().xtask(&["stress", "uva705", "--seconds", "0.5"]).expect(0, &["No failure"]);
}

#[rstest]
fn an_oracle_that_fails_the_sample_is_our_fault() {
    let workspace = Folder::workspace();
    workspace.write("uva705/data/sample/statement.ans", "something else\n");
    workspace
        .xtask(&["stress", "uva705", "--cmd", "unused"])
        .expect(2, &["a fault in the workbench"]);
}

#[rstest]
#[case(&["--fast"])]
#[case(&["--seconds=-1"])]
#[case(&["--time-limit", "0"])]
#[case(&["--cmd", "no-such-program"])]
#[case(&["--solution", "no-such-file.c"])]
fn it_exits_with_2_when_it_cannot_run(#[case] flags: &[&str]) {
    xtask(&[&["stress", "uva705"], flags].concat()).expect(2, &["error"]);
}
