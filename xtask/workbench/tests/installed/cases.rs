//! `test --cases`, on test files as people have them.

use crate::{utf16, Workbench, ANSWER, INPUT};
use maze_testing::{Folder, Reply};
use rstest::rstest;

fn test(folder: &Folder, fault: &str, path: &str) -> Reply {
    folder.judge("test", fault, &["--cases", path])
}

#[rstest]
#[case::by_problem("t", "t/uva705/mine/a.in", "t/uva705/mine/a.ans")]
#[case::flat("t", "t/1.in", "t/1.out")]
#[case::upper_case("t", "t/A.IN", "t/a.OUT")]
#[case::online_judge_tools(".", "test/sample-1.in", "test/sample-1.out")]
#[case::kattis("t", "t/data/secret/group1/01.in", "t/data/secret/group1/01.ans")]
#[case::hydro("t", "t/testdata/input1.txt", "t/testdata/output1.txt")]
#[case::text_file("t", "t/mine.txt", "t/mine.ans")]
#[case::same_stem("t", "t/in1.txt", "t/in1.out")]
#[case::polygon("t", "t/tests/01", "t/tests/01.a")]
#[case::two_folders("t", "t/in/x.txt", "t/out/x.txt")]
#[case::the_inputs_folder("t/in", "t/in/x.txt", "t/out/x.txt")]
#[case::one_of_the_inputs_folder("t/in/x.txt", "t/in/x.txt", "t/out/x.txt")]
#[case::polygon_example("t", "t/example.01", "t/example.01.a")]
#[case::numbered_last("t", "t/maze.in.1", "t/maze.out.1")]
#[case::one_name_in_two_folders("t", "t/in/x.in", "t/out/x.in")]
#[case::hackerrank("t", "t/input/input00.txt", "t/output/output00.txt")]
#[case::cpbooster("t", "t/A.in1", "t/A.ans1")]
#[case::competitest("t", "t/a_input0.txt", "t/a_output0.txt")]
#[case::hidden_extensions("t", "t/1.in.txt", "t/1.out.txt")]
#[case::expected_output("t", "t/input_big.txt", "t/expected_output_big.txt")]
#[case::one_file("a.maze", "a.maze", "a.Ans")]
#[case::one_file_in_a_folder("t/input.txt", "t/input.txt", "t/output.txt")]
fn an_input_is_paired_with_its_answer(
    #[case] path: &str,
    #[case] input: &str,
    #[case] answer: &str,
) {
    let folder = Folder::new();
    folder.write(input, INPUT);
    folder.write(answer, ANSWER);
    test(&folder, "right", path).expect(0, &["1 passed, 0 failed"]);
    folder.write(answer, ANSWER.replace("no", "two"));
    let named = format!("{answer}: the oracle contradicts this answer file");
    test(&folder, "right", path).expect(1, &["ERROR", &named, "1 passed, 1 failed"]);
}

#[rstest]
fn a_programs_own_output_is_not_taken_for_the_answer() {
    let folder = Folder::new();
    folder.write("in.txt", INPUT);
    folder.write(
        "out.txt",
        ANSWER.replace("1 Cycles; the longest has length 4", "There are no cycles"),
    );
    test(&folder, "no-cycles", ".").expect(1, &["WA ./in.txt", "ERROR ./out.txt", "0 passed"]);
}

const OTHER_INPUT: &str = "1 1\n/\n0 0\n";
const PROGRAM: &str = "\x7fELF\x02\x01\0\0";

#[rstest]
#[case::a_program(&[("a.in", INPUT), ("a.out", PROGRAM)], "Not used (1 file): ./a.out")]
#[case::scratch_output(&[("input.txt", INPUT), ("output.txt", ANSWER), ("out.txt", "?")], "Not used (1 file): ./out.txt")]
#[case::anothers_answer(&[("1.in", INPUT), ("1.ans", ANSWER), ("1.out", ANSWER), ("1.txt", OTHER_INPUT)], "the oracle gave the answer (1 file): ./1.txt")]
#[case::empty_output(&[("in.txt", INPUT), ("out.txt", "")], "the oracle gave the answer (1 file): ./in.txt")]
#[case::a_note(&[("a.in", INPUT), ("in progress.txt", "Try a queue."), ("sign in.txt", "?")], "Not used (2 files): ./in progress.txt ./sign in.txt")]
#[case::empty_input(&[("a.in", INPUT), ("in.txt", "")], "Not used (1 file): ./in.txt")]
#[case::an_archive(&[("a.in", INPUT), ("tests.zip", "PK")], "tests.zip: an archive; unpack it")]
fn what_else_lies_in_the_folder_changes_nothing(
    #[case] files: &[(&str, &str)],
    #[case] said: &str,
) {
    let folder = Folder::new();
    files.iter().for_each(|(name, text)| drop(folder.write(name, text)));
    test(&folder, "right", ".").expect(0, &[said, " 0 failed"]);
}

#[rstest]
fn one_input_does_not_take_anothers_answer() {
    let folder = Folder::new();
    for (name, text) in [("1.in", INPUT), ("1.ans", ANSWER), ("1.txt", OTHER_INPUT)] {
        folder.write(name, text);
    }
    test(&folder, "right", "1.txt").expect(0, &["the oracle gave the answer"]);
}

#[rstest]
fn an_empty_ans_stays_an_answer() {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    folder.write("a.ans", "");
    test(&folder, "right", ".").expect(1, &["ERROR ./a.ans"]);
}

#[rstest]
fn a_huge_file_is_not_read() {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    std::fs::File::create(folder.join("core")).unwrap().set_len(2 << 30).unwrap();
    test(&folder, "right", ".").expect(0, &["Not used (1 file): ./core"]);
    test(&folder, "right", "core").expect(2, &["core is not a text file"]);
}

#[cfg(unix)]
#[rstest]
fn past_the_oracles_limit_only_an_answer_file_can_judge() {
    let folder = Folder::new();
    let maze = format!("75 75\n{}", format!("{}\n", "/".repeat(75)).repeat(75));
    folder.write("a.in", maze.repeat(3000) + "0 0\n");
    let echo = |answer: &str| folder.run(&["test", "uva705", "--cmd", answer, "--cases", "a.in"]);
    echo("true").expect(1, &["ERROR a.in", "the oracle refuses it: it is larger than"]);
    folder.write("a.ans", "whatever the file says");
    echo("printf 'whatever the file says\\n\\n'").expect(0, &["1 passed"]);
}

#[rstest]
fn a_program_that_fails_on_the_saved_crlf_gets_a_finding() {
    let folder = Folder::new();
    folder.write("a.in", INPUT.replace('\n', "\r\n"));
    test(&folder, "right", "a.in").expect(0, &["1 passed", "Finding: a.in was saved with CRLF"]);
    assert!(!test(&folder, "takes-crlf", "a.in")
        .expect(0, &["1 passed"])
        .stdout
        .contains("Finding"));
}

#[rstest]
#[case::windows(format!("\u{feff}{}", ANSWER.replace('\n', "\r\n")).into())]
#[case::utf16(utf16(ANSWER))]
#[case::one_line_end_lost(ANSWER[..ANSWER.len() - 1].into())]
#[case::both_line_ends_lost(ANSWER.trim_end().into())]
fn an_answer_may_be_saved_untidily(#[case] answer: Vec<u8>) {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    folder.write("a.ans", answer);
    test(&folder, "right", "a.in").expect(0, &["1 passed, 0 failed"]);
    test(&folder, "blank", "a.in").expect(1, &["PE a.in"]);
}

#[rstest]
#[case::utf16(utf16(INPUT))]
#[case::pasted("Sample Input\n\n  2 2\n/ \\\n\\ /\t\n\n1\n1\n/".into())]
fn an_untidy_input_is_given_in_its_exact_form(#[case] input: Vec<u8>) {
    let folder = Folder::new();
    folder.write("t/a.in", input);
    folder.write("t/a.ans", ANSWER);
    test(&folder, "right", "t").expect(0, &["1 passed, 0 failed", "exact form (1 file): t/a.in"]);
}

#[rstest]
fn the_oracle_answers_where_no_file_does() {
    let folder = Folder::new();
    folder.write("mine", INPUT);
    test(&folder, "right", "mine").expect(0, &["the oracle gave the answer (1 file): mine"]);
    test(&folder, "no-cycles", "mine").expect(1, &["WA mine", "the oracle gave the answer"]);
}

#[rstest]
fn a_failure_beyond_the_statement_leaves_the_status_alone() {
    let folder = Folder::new();
    folder.write("t/wide.in", format!("76 1\n{}\n0 0\n", "/".repeat(76)));
    test(&folder, "right", "t").expect(0, &["1 passed, 0 failed"]);
    let parts = ["RE t/wide.in", "The judge would not ask this: case 1", "0 passed, 0 failed"];
    test(&folder, "holds-75", "t").expect(0, &parts);
    folder.write("t/within.in", INPUT);
    test(&folder, "crashes", "t").expect(1, &["RE t/within.in", "1 failed", "RE t/wide.in"]);
}

#[rstest]
fn every_file_is_accounted_for() {
    let folder = Folder::new();
    for (path, text) in [
        ("t/a.in", INPUT),
        ("t/a.ans", ANSWER),
        ("t/a.out", "what a program once printed"),
        ("t/lonely.out", ANSWER),
        ("t/notes.txt", "Remember the width."),
        ("t/.git/b.in", "?"),
        ("t/poj3322/c.in", "?"),
        ("t/invalid/d.in", "?"),
    ] {
        folder.write(path, text);
    }
    let parts = [
        "An answer with no input (1 file): t/lonely.out",
        "Not used (4 files): t/.git t/a.out t/notes.txt t/poj3322",
        "t/invalid/d.in: it is meant to be refused",
        "1 passed, 0 failed, 1 skipped",
    ];
    test(&folder, "right", "t").expect(0, &parts);
    folder.write("t/e.in", "2 2\n/x\n");
    folder.write("t/e.ans", ANSWER);
    test(&folder, "right", "t").expect(1, &["ERROR t/e.in: it cannot be read as an input: line 2"]);
    test(&folder, "right", "t/invalid").expect(1, &["1 skipped", "no case was run"]);
    test(&folder, "right", "nowhere").expect(2, &["cannot read nowhere"]);
    folder.write("packed/tests.zip", "PK");
    for path in ["packed", "packed/tests.zip"] {
        test(&folder, "right", path).expect(2, &["tests.zip is an archive: unpack it"]);
    }
}

#[cfg(unix)]
#[rstest]
fn links_are_followed_but_not_in_circles() {
    use std::os::unix::fs::symlink;
    let folder = Folder::new();
    folder.write("elsewhere/a.in", INPUT);
    folder.write("t/notes.md", "");
    symlink("../elsewhere", folder.join("t/linked")).unwrap();
    symlink(".", folder.join("t/circle")).unwrap();
    symlink("me@host.1234", folder.join("t/.#main.cpp")).unwrap();
    symlink("gone", folder.join("t/latest")).unwrap();
    let parts = ["1 passed, 0 failed", "t/circle t/latest t/notes.md"];
    test(&folder, "right", "t").expect(0, &parts);
    symlink("gone", folder.join("t/broken.in")).unwrap();
    test(&folder, "right", "t").expect(1, &["ERROR t/broken.in"]);
}

#[rstest]
fn the_same_failure_is_reported_once() {
    let folder = Folder::new();
    folder.write("t/a.in", INPUT);
    folder.write("t/b.in", "3 1\n///\n0 0\n");
    folder.write("t/c.in", "3 3\n/\\/\n\\/\\\n/\\/\n0 0\n");
    let parts = ["Similar failures (2 files): t/b.in t/c.in", "3 failed"];
    assert_eq!(test(&folder, "crashes", "t").expect(1, &parts).stdout.matches("ouch").count(), 1);
    test(&folder, "no-cycles", "t").expect(1, &["expected: 1 Cycles", "expected: 2 Cycles"]);
}

#[rstest]
fn a_failure_that_does_not_repeat_is_called_flaky() {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    test(&folder, "flaky", "a.in").expect(1, &["WA a.in", "is flaky"]);
    assert!(!test(&folder, "no-cycles", "a.in").expect(1, &["WA a.in"]).stdout.contains("flaky"));
}
