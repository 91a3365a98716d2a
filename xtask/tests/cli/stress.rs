//! `stress` on right and wrong solutions.

use crate::{xtask, Xtask};
use maze_testing::{root, Folder};
use rstest::rstest;
use std::{fs, path::PathBuf};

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

#[rstest]
#[ignore = "needs a C++ compiler"]
fn right_solutions_pass_and_wrong_ones_shrink(
    #[files("tests/solutions/*/*.cpp")] solution: PathBuf,
) {
    let problem = solution.parent().unwrap().file_name().unwrap().to_str().unwrap();
    let (folder, file) = (Folder::new(), root().join(&solution));
    let stress = |seconds| {
        let flags = ["--seed", "1", "--seconds", seconds, "--save", &folder.path("")];
        xtask(&[&["stress", problem, "--solution", file.to_str().unwrap()], &flags[..]].concat())
    };
    if solution.ends_with("right.cpp") {
        stress("4").expect(0, &["No failure"]);
        xtask(&["test", problem, "--solution", file.to_str().unwrap()]).expect(0, &["0 failed"]);
    } else {
        stress("60").expect(1, &["Saved:"]);
        let inputs = saved_inputs(&folder, problem);
        assert!(inputs[0].len() <= 200, "{}", inputs[0]);
        assert!(maze_lab::find(problem).unwrap().validate(inputs[0].as_bytes()).is_ok());
    }
}
