//! `test` on what contests and editors leave: packages, checkers, and a class's programs.
#![cfg(unix)]

use crate::{sums, write_helper, Workbench};
use maze_testing::{Folder, Reply};
use rstest::rstest;

fn folder_of(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    files.iter().for_each(|(name, text)| drop(folder.write(name, text)));
    folder
}

/// Tests a program that prints its input.
fn test(folder: &Folder, cases: &str, flags: &[&str]) -> Reply {
    folder.run(&[&["test", "--cmd", "cat", "--cases", cases], flags].concat())
}

fn last_line(reply: &Reply) -> &str {
    reply.stdout.lines().last().unwrap()
}

#[rstest]
#[case("0.33333333333333", "0.3333333333", "--tolerance 1e-9")]
#[case("Yes\n1\n2", "YES\n1 2", "--tokens --ignore-case")]
#[case("1E+3", "1000", "--tolerance 0")]
#[case("Yes", "YES", "--ignore-case")]
#[case("1\n2", "1 2", "--tokens")]
fn the_flags_that_would_accept_an_output_are_named(
    #[case] output: &str,
    #[case] answer: &str,
    #[case] flags: &str,
) {
    let folder = folder_of(&[("1.in", output), ("1.ans", answer)]);
    test(&folder, ".", &[]).expect(1, &["WA", &format!("With {flags} this output")]);
    test(&folder, ".", &flags.split(' ').collect::<Vec<_>>()).expect(0, &["1 passed"]);
}

#[rstest]
fn no_tolerance_is_suggested_for_whole_numbers() {
    let folder = folder_of(&[("1.in", "1000000001"), ("1.ans", "1000000000")]);
    assert!(!test(&folder, ".", &[]).expect(1, &["WA"]).stdout.contains("--tolerance"));
}

#[rstest]
fn mixed_line_ends_are_read_as_the_solvers_read_them() {
    let folder = folder_of(&[("1.in", "1\r2\r\n3\n"), ("1.ans", "1\n2\n3\n")]);
    test(&folder, ".", &["--judge", "poj"]).expect(0, &["1 passed"]);
}

#[rstest]
fn the_last_line_counts_what_was_not_checked_or_used() {
    let files =
        ["1.in", "1.ans", "2.in", "3.key", "3.puzzle", "a.cpp"].map(|name| (name, "1234\n"));
    let folder = folder_of(&files);
    let reply = test(&folder, ".", &[]).expect(0, &["nothing checked", "2.in: it printed 1234"]);
    assert_eq!(last_line(&reply), "1 passed, 0 failed, 1 not checked, 2 files not used");
    test(&folder, "2.in", &[]).expect(1, &["it printed 1234", "no test was checked"]);
    folder.run(&["test", "--cmd", "false", "--cases", "2.in"]).expect(1, &["RE 2.in", "1 failed"]);
}

#[rstest]
fn with_a_reference_a_bare_number_is_an_input() {
    let folder = folder_of(&[("tests/01", "1\n5\n")]);
    write_helper(&folder, "ok.rs", &sums("right"));
    test(&folder, "tests", &[]).expect(1, &["1 file not used"]);
    test(&folder, "tests", &["--reference", "ok.rs"]).expect(1, &["WA tests/01"]);
}

#[rstest]
#[case::cp_editor(&["a_1.in", "a_1.ans"], &["b_1.in", "b_1.ans"])]
#[case::by_hand(&["a.in", "a.ans"], &["b.in", "b.ans"])]
fn tests_beside_another_source_are_its_own(#[case] own: &[&str], #[case] others: &[&str]) {
    let folder = folder_of(&[(others[0], "?"), (others[1], "!")]);
    folder.write(own[0], "1\n5\n");
    folder.write(own[1], "5 5.000000000\n");
    write_helper(&folder, "a.rs", &sums("right"));
    let test = || folder.run(&["test", "--solution", "a.rs", "--cases", "."]);
    test().expect(1, &["1 passed, 1 failed"]);
    folder.write("b.py", "");
    test().expect(0, &["1 passed, 0 failed, 2 files not used"]);
    write_helper(&folder, "b.rs", &sums("right"));
    folder
        .run(&["test", "--cases", ".", "--solution", "a.rs", "b.rs"])
        .expect(1, &[&format!("a.rs AC b.rs RE ./{}", others[0])]);
}

#[rstest]
fn of_cphs_files_only_the_one_for_this_path_counts() {
    let folder = Folder::new();
    write_helper(&folder, "a.rs", &sums("right"));
    let save = |name: &str, output: &str| {
        let tests = format!(r#"{{"tests": [{{"input": "1\n5\n", "output": "{output}"}}]}}"#);
        folder.write(&format!(".cph/{name}.prob"), tests);
    };
    let test = || folder.run(&["test", "--solution", "a.rs", "--cases", "."]);
    save(".b.rs_00", "another problem's");
    test().expect(1, &["no case was found for a.rs"]);
    save(".a.rs_11", "from before the folder moved");
    test().expect(1, &["WA", "a.rs_11"]);
    let path = folder.join("a.rs").canonicalize().unwrap();
    save(&format!(".a.rs_{:x}", md5::compute(path.to_str().unwrap())), "5 5.000000000");
    test().expect(0, &["1 passed, 0 failed, 2 files not used"]);
}

#[rstest]
#[case("partial-0", "WA 1.in")]
#[case("partial-50", "partially correct (50)")]
#[case("checker-of-nothing", "refuses the answer file too")]
fn a_checker_that_does_not_accept_gives_wa(#[case] part: &str, #[case] said: &str) {
    let folder = folder_of(&[("1.in", "1\n"), ("1.ans", "1\n")]);
    write_helper(&folder, "check.rs", &sums(part));
    test(&folder, "1.in", &["--checker", "check.rs"]).expect(1, &[said]);
}

#[rstest]
#[case("checker-of-the-input", "cat", 0, "1 passed")]
#[case("checker-of-the-input", "echo 7", 1, "WA 1.in")]
#[case("checker-of-the-sum", "cat", 1, "0 failed, 1 not checked")]
#[case("checker-of-a-bound", "cat", 1, "0 failed, 1 not checked")]
#[case("checker-of-the-sum", "true", 1, "0 failed, 1 not checked")]
fn only_a_checker_that_reads_no_answer_can_do_without(
    #[case] part: &str,
    #[case] program: &str,
    #[case] status: i32,
    #[case] said: &str,
) {
    let folder = folder_of(&[("1.in", "1\n")]);
    write_helper(&folder, "check.rs", &sums(part));
    let flags = ["test", "--cmd", program, "--cases", "1.in", "--checker", "check.rs"];
    folder.run(&flags).expect(status, &[said]);
}

#[rstest]
#[ignore = "needs Python"]
fn a_checkers_failed_assert_is_told_how_to_give_wa() {
    let folder = folder_of(&[("1.in", "mine\n"), ("1.ans", "1\n"), ("check.py", "assert False\n")]);
    test(&folder, "1.in", &["--checker", "check.py"])
        .expect(2, &["had printed: mine", "call sys.exit(1)"]);
}

fn package(files: &[(&str, &str)]) -> Folder {
    let folder = folder_of(&[
        ("p/data/secret/g/1.in", "area\n0.333333333\n"),
        ("p/data/secret/g/1.ans", "AREA 0.3333333\n"),
        ("p/data/secret/g/1.desc", "a third"),
        ("p/data/secret/g/1.in.statement", "shown"),
        ("p/data/secret/g/1.ans.statement", "not judged"),
        ("p/data/invalid_input/1.in", "no test"),
    ]);
    files.iter().for_each(|(name, text)| drop(folder.write(&format!("p/{name}"), text)));
    folder
}

const LOOSE: (&str, &str) = ("problem.yaml", "validator_flags: float_tolerance 1e-6\n");
const NEW: (&str, &str) = ("problem.yaml", "problem_format_version: 2025-09\n");

#[rstest]
fn a_package_is_found_from_any_path_in_it(
    #[values("p", "p/data", "p/data/secret/g", "p/data/secret/g/1.in")] path: &str,
) {
    let said = "compared by tokens, in any letter case, within 1e-6";
    assert_eq!(
        last_line(&test(&package(&[LOOSE]), path, &[]).expect(0, &[said])),
        "1 passed, 0 failed"
    );
}

#[rstest]
#[case(&[("problem.yaml", "")], &[], 1, "WA")]
#[case(&[("problem.yaml", "")], &["--tolerance", "1e-6"], 0, "1 passed")]
#[case(&[LOOSE], &["--tolerance", "1e-9"], 1, "WA")]
#[case(&[("problem.yaml", "validator_flags: float_relative_tolerance 5e-8")], &[], 1, "WA")]
#[case(&[("problem.yaml", "validator_flags: float_absolute_tolerance 5e-8")], &[], 0, "1 passed")]
#[case(&[LOOSE, ("data/testdata.yaml", "output_validator_flags: case_sensitive")], &[], 1, "WA")]
#[case(&[LOOSE, ("data/testdata.yaml", "output_validator_flags: space_change_sensitive")], &[], 1, "WA")]
#[case(&[NEW, ("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 1e-6]")], &[], 0, "1 passed")]
#[case(&[NEW, ("data/secret/g/1.yaml", "output_validator_args: [float_tolerance, 1e-6]")], &[], 0, "1 passed")]
#[case(&[LOOSE, ("data/secret.zip", "PK"), ("data/extra/1.in", "")], &[], 0, "2 files not used")]
#[case(&[LOOSE, (".timelimit", "3.5\r\n")], &[], 0, "3.5s and 2048.0 MB;")]
#[case(&[LOOSE, ("domjudge-problem.ini", "timelimit='4' ; seconds\n")], &["--memory-limit", "99"], 0, "4s and 99.0 MB;")]
#[case(&[("problem.yaml", "limits:\n  time_limit: 1.5\n  memory: 512\n")], &[], 1, "1.5s and 512.0 MB;")]
#[case(&[("problem.yaml", "name: A\nlimits:\n  memory: lots\n")], &[], 2, "at line 3")]
#[case(&[("problem.yaml", "validator_flags: exactly")], &[], 2, "no argument \"exactly\"")]
#[case(&[("problem.yaml", "validation: custom")], &[], 2, "has 0 output validators")]
#[case(&[("problem.yaml", "validation: custom interactive")], &[], 2, "p is interactive")]
#[case(&[("problem.yaml", "type: [pass-fail, interactive]")], &[], 2, "p is interactive")]
fn a_package_gives_its_settings_and_flags_win(
    #[case] files: &[(&str, &str)],
    #[case] flags: &[&str],
    #[case] status: i32,
    #[case] said: &str,
) {
    test(&package(files), "p", flags).expect(status, &[said]);
}

#[rstest]
#[case("validation: custom", "p/output_validators/echo/echo.rs")]
#[case(NEW.1, "p/output_validator/echo.rs")]
fn an_output_validator_is_called_the_icpcs_way(#[case] manifest: &str, #[case] validator: &str) {
    let folder = package(&[("problem.yaml", manifest)]);
    write_helper(&folder, validator, &sums("output-validator"));
    test(&folder, "p", &[]).expect(0, &["checked by p/output_validator"]);
    folder
        .run(&["test", "--cmd", "true", "--cases", "p"])
        .expect(1, &["WA", "that is not the input"]);
    folder.write("mine/1.in", "1\n");
    folder.write("mine/1.ans", "anything\n");
    test(&folder, "mine", &["--checker", validator]).expect(0, &["1 passed"]);
}

#[rstest]
fn a_class_gets_a_row_for_each_file() {
    let folder = folder_of(&[("t/1.in", "1\n5\n"), ("t/1.ans", "5 5.000000000\n")]);
    write_helper(&folder, "class/ann/main.rs", &sums("right"));
    write_helper(&folder, "class/bob/main.rs", &sums("one-too-many"));
    folder.write("class/broken.rs", "fn main() { oops }");
    folder.write("class/notes.txt", "");
    let rows = [
        "class/ann/main.rs AC class/bob/main.rs WA t/1.in line 1 is wrong; expected: 5 5.0",
        "class/broken.rs CE",
        "1 passed, 2 failed, 1 file not used",
    ];
    folder.run(&["test", "--cases", "t", "--solution", "class"]).expect(1, &rows);
    assert_eq!(folder.read("counterexamples/class/bob/main.rs/1.in"), "1\n5\n");
    folder
        .run(&["test", "--solution", "class/ann/main.rs", "class/bob/main.rs", "--cases", "t"])
        .expect(1, &[rows[0], "1 passed, 1 failed"]);
    write_helper(&folder, "check.rs", &sums("checker-that-fails"));
    folder
        .run(&["test", "--cases", "t", "--solution", "class", "--checker", "check.rs"])
        .expect(2, &["the checker check.rs exited with status 3"]);
}

#[rstest]
fn the_problem_may_follow_the_solution() {
    let folder = folder_of(&[("a.rs", "fn main() { oops }")]);
    folder.run(&["test", "--solution", "a.rs", "uva705"]).expect(1, &["uva705 - CE"]);
}

#[cfg(target_os = "linux")]
#[rstest]
#[ignore = "slow: compares outputs of 50 MB"]
fn a_long_wrong_output_gets_its_verdict_in_a_gigabyte() {
    let folder = Folder::new();
    for test in 1..=2 {
        folder.write(&format!("{test}.in"), "1\n".repeat(25 << 20));
        folder.write(&format!("{test}.ans"), format!("{}\n", test + 1).repeat(25 << 20));
    }
    let capped = format!("ulimit -v 1048576; exec '{}' test --cmd cat --cases .", crate::WORKBENCH);
    Reply::of(&mut folder.running("sh", &["-c", &capped])).expect(1, &["0 passed, 2 failed"]);
}
