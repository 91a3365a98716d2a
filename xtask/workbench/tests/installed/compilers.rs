//! `test` and `stress` on C and C++, from the source file to the reason.

use crate::{Workbench, ANSWER, INPUT};
use maze_testing::{root, Folder, Reply};
use rstest::rstest;
use std::{fs, path::PathBuf};

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_right_solution_passes(#[files("../../*/textbook.cpp")] solution: PathBuf) {
    let (folder, file) = (Folder::new(), solution.to_str().unwrap());
    let problem = solution.parent().unwrap().file_name().unwrap().to_str().unwrap();
    let stress = folder.run(&["stress", problem, "--solution", file, "--seconds", "1"]);
    let test = folder.run(&["test", problem, "--solution", file]);
    for reply in [stress.expect(0, &["No failure"]), test.expect(0, &["largest AC", "0 failed"])] {
        assert!(!reply.stdout.contains("Finding"), "{}", reply.stdout);
    }
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn a_wrong_solution_is_caught_shrunk_and_explained() {
    let folder = Folder::new();
    let file = root().join("poj3322/lab/solutions/wrong/finishes-lying.cpp");
    let run = |command| folder.run(&[command, "poj3322", "--solution", file.to_str().unwrap()]);
    let mistake = "Likely mistake: the block counts as home while it lies";
    run("test").expect(1, &[mistake]);
    let reply = run("stress").expect(1, &[mistake, "Saved:"]);
    let retest = folder.paste(&reply, "Retest:").expect(1, &["WA"]);
    assert!(retest.stdout.contains("Input:"), "it was not shrunk:\n{}", retest.stdout);
}

/// uva705's textbook solution, with a statement put at the start of `main`.
fn textbook_with(folder: &Folder, statement: &str) {
    let source = fs::read_to_string(root().join("uva705/textbook.cpp")).unwrap();
    let start = source.find("int main(").unwrap();
    let (before, body) = source.split_at(start + source[start..].find('{').unwrap() + 1);
    folder.write(
        "mine.cpp",
        format!("int spare[4];\nvolatile int at = -1;\n{before}\n{statement}{body}"),
    );
}

#[rstest]
#[ignore = "needs a C++ compiler with the sanitizers"]
fn a_right_program_that_reads_outside_an_array_gets_a_finding(
    #[values(&["test"][..], &["stress", "--seconds", "0"][..])] command: &[&str],
) {
    let folder = Folder::new();
    textbook_with(&folder, "at = spare[at];");
    let reply = folder.run(&[command, &["uva705", "--solution", "mine.cpp"]].concat());
    reply.expect(0, &["Finding: mine.cpp:", "at = spare[at];"]);
}

#[rstest]
#[ignore = "needs a C++ compiler"]
fn what_the_named_judge_would_refuse_is_ce(
    #[values(&["test"][..], &["stress", "--seconds", "0"][..])] command: &[&str],
) {
    let folder = Folder::new();
    textbook_with(&folder, "auto one = [] { return 1; }; at = one();");
    let run = |flags: &[&str]| {
        folder.run(&[command, &["uva705", "--solution", "mine.cpp"], flags].concat())
    };
    let reply = run(&[]).expect(0, &[]);
    let last_lines: Vec<_> = reply.stdout.lines().rev().take(5).collect();
    assert!(last_lines.iter().any(|line| line.starts_with("POJ")), "{}", reply.stdout);
    assert!(last_lines.iter().any(|line| line.starts_with("UVa")), "{}", reply.stdout);
    run(&["--judge", "uva"]).expect(0, &[]);
    let answers = if command == ["test"] { "largest AC" } else { "No failure" };
    run(&["--judge", "poj"]).expect(1, &["CE", "mine.cpp:", answers]);
}

#[rstest]
#[case::crash("int *volatile cells = new int[2];\ncells[1 << 28] = 1;", "mine.cpp:4")]
#[case::reopened("\nfreopen(\"mine.txt\", \"r\", stdin);", "mine.cpp:4")]
#[ignore = "needs a C++ compiler with the sanitizers"]
fn the_line_at_fault_is_named_once(
    #[case] body: &str,
    #[case] place: &str,
    #[values("test", "stress")] command: &str,
) {
    let folder = Folder::new();
    folder.write("mine.cpp", format!("#include <cstdio>\nint main() {{\n{body}\n}}\n"));
    let reply = folder.run(&[command, "uva705", "--solution", "mine.cpp"]);
    let reply = reply.expect(1, &[place, body.lines().last().unwrap()]);
    assert_eq!(reply.stdout.matches(body.lines().last().unwrap()).count(), 1, "{}", reply.stdout);
}

#[rstest]
#[case("a.c", "CC", "gcc -std=c89 -DMINE")]
#[case("a.c", "CFLAGS", "-DMINE")]
#[case("a.cpp", "CXXFLAGS", "-DMINE -Wall")]
#[ignore = "needs gcc and g++"]
fn the_environment_reaches_the_compiler(
    #[case] name: &str,
    #[case] variable: &str,
    #[case] value: &str,
) {
    let folder = Folder::new();
    let main = format!("int main(void) {{ printf({ANSWER:?}); return 0; }}");
    folder.write(name, format!("#include <stdio.h>\n#ifdef MINE\n{main}\n#endif\n"));
    folder.write("a.in", INPUT);
    let mut test = folder.command(&["test", "uva705", "--solution", name, "--cases", "a.in"]);
    Reply::of(&mut test).expect(1, &["CE"]);
    Reply::of(test.env(variable, value)).expect(0, &["1 passed"]);
}

#[rstest]
fn a_missing_compiler_is_named() {
    let folder = Folder::new();
    folder.write("a.cpp", "");
    let mut test = folder.command(&["test", "uva705", "--solution", "a.cpp"]);
    Reply::of(test.env("CXX", "no-such-compiler"))
        .expect(2, &["a C++ compiler is needed", "no-such-compiler"]);
}
