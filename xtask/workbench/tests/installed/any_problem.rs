//! `test` and `stress` with no problem named.
#![cfg(unix)]

use crate::{sums, utf16, write_helper, Workbench};
use maze_testing::{Folder, Reply};
use rstest::rstest;

const INPUT: &str = "3\n1 2 4\n";
const ANSWER: &str = "7 2.333333333\n";

fn with_a_test() -> Folder {
    let folder = Folder::new();
    folder.write("t/a.in", INPUT);
    folder.write("t/a.ans", ANSWER);
    folder
}

/// Runs `command` on the solution that plays `part`. A helper such as `--checker=PART` becomes a
/// source file that plays that part.
fn run(folder: &Folder, command: &str, part: &str, flags: &[&str]) -> Reply {
    let roles = ["--generator", "--reference", "--checker", "--validator"];
    let flag = |flag: &&str| match flag.split_once('=') {
        Some((role, part)) if roles.contains(&role) => {
            write_helper(folder, &format!("{part}.rs"), &sums(part));
            format!("{role}={part}.rs")
        }
        _ => flag.to_string(),
    };
    let (flags, solution): (Vec<_>, _) = (flags.iter().map(flag).collect(), sums(part));
    let flags: Vec<_> = flags.iter().map(String::as_str).collect();
    folder.run(&[&[command, "--cmd", &solution], &flags[..]].concat())
}

fn stress(folder: &Folder, part: &str, flags: &[&str]) -> Reply {
    run(folder, "stress", part, &[&["--seed", "1", "--seconds", "0"], flags].concat())
}

#[rstest]
#[case("right", &[], 0, "1 passed")]
#[case("trails", &[], 0, "1 passed")]
#[case("trails", &["--judge", "poj"], 1, "PE t/a.in")]
#[case("trails", &["--judge", "luogu"], 1, "WA t/a.in")]
#[case("rounds", &[], 1, "line 1 is wrong expected: 7 2.333333333 printed: 7 2.3333 Input: 3 1 2 4")]
#[case("rounds", &["--tolerance", "1e-4"], 0, "1 passed")]
#[case("rounds", &["--tolerance", "1e-6"], 1, "WA t/a.in")]
#[case("one-too-many", &["--tolerance", "1e-4"], 1, "printed: 8")]
#[case("right", &["--tolerance=-1"], 2, "a tolerance must be 0 or more")]
#[case("prints-and-crashes", &[], 1, "It had printed: so far 7")]
fn a_test_is_judged(
    #[case] part: &str,
    #[case] flags: &[&str],
    #[case] status: i32,
    #[case] said: &str,
) {
    run(&with_a_test(), "test", part, &[&["--cases", "t"], flags].concat()).expect(status, &[said]);
}

#[rstest]
fn a_program_that_is_only_too_large_is_not_told_to_stop() {
    let reply = run(&with_a_test(), "test", "right", &["--cases", "t", "--memory-limit", "0.01"]);
    assert!(!reply.expect(1, &["MLE"]).stdout.contains("Does it stop"));
}

#[rstest]
fn files_saved_on_windows_count_as_clean_ones() {
    let folder = Folder::new();
    folder.write("a.in", utf16(INPUT));
    folder.write("a.ans", format!("\u{feff}{}", ANSWER.trim_end()));
    for flags in [&["--cases", "."][..], &["--cases", ".", "--judge", "poj"]] {
        run(&folder, "test", "right", flags).expect(0, &["1 passed", "Finding:", "CRLF"]);
    }
}

#[rstest]
#[case::ctrl_z("\n", "\x1a\r\n")]
#[case::cr("\r", "")]
fn so_do_files_from_older_systems(#[case] line_end: &str, #[case] end: &str) {
    let folder = Folder::new();
    folder.write("a.in", INPUT.replace('\n', line_end) + end);
    folder.write("a.ans", ANSWER.replace('\n', line_end) + end);
    run(&folder, "test", "right", &["--cases", "."]).expect(0, &["1 passed"]);
}

#[rstest]
fn a_checker_decides() {
    let folder = with_a_test();
    let flags = ["--cases", "t", "--checker=checker-of-the-sum"];
    run(&folder, "test", "rounds", &flags).expect(0, &["1 passed"]);
    run(&folder, "test", "one-too-many", &flags).expect(1, &["WA t/a.in", "another sum"]);
}

#[rstest]
fn a_reference_answers_what_no_file_does() {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    run(&folder, "test", "right", &["--cases", "."])
        .expect(1, &["give --reference FILE", "1 not checked"]);
    let flags = ["--cases", ".", "--reference=right"];
    run(&folder, "test", "rounds", &flags)
        .expect(1, &["WA ./a.in", "the reference gave the answer"]);
}

#[rstest]
fn the_tests_of_cph_come_with_their_limits() {
    let folder = Folder::new();
    let problem = |limit| {
        let tests = format!(r#"[{{"id": 1, "input": {INPUT:?}, "output": {ANSWER:?}}}]"#);
        format!(r#"{{"name": "A", "tests": {tests}, "timeLimit": {limit}, "memoryLimit": 64}}"#)
    };
    folder.write(".cph/.a.cpp_0f3a.prob", problem(100));
    run(&folder, "test", "right", &["--cases", "."]).expect(0, &["1 passed"]);
    run(&folder, "test", "loops", &["--cases", ".cph"]).expect(1, &["TLE", "test 1", "100ms"]);
    folder.write(".cph/.b.cpp_77c1.prob", "{");
    run(&folder, "test", "right", &["--cases", "."]).expect(2, &["the one of these", "b.cpp_77c1"]);
    let broken = ["--cases", ".cph/.b.cpp_77c1.prob"];
    run(&folder, "test", "right", &broken).expect(2, &["is not as cph writes it"]);
    folder.write(".cph/.mine.rs_5e5e.prob", problem(1000));
    folder.write("mine.rs", format!("fn main() {{ print!({ANSWER:?}) }}"));
    folder
        .run(&["test", "--solution", "mine.rs", "--cases", "."])
        .expect(0, &["1 passed", "2 files not used"]);
}

#[rstest]
#[case("loops", "0 passed, 2 failed, 4 not run")]
#[case("sleeps", "0 passed, 1 failed, 5 not run")]
fn only_the_first_time_outs_are_waited_for(#[case] part: &str, #[case] totals: &str) {
    let folder = Folder::new();
    for number in 1..=6 {
        folder.write(&format!("{number}.in"), INPUT);
        folder.write(&format!("{number}.ans"), ANSWER);
    }
    let reply = run(&folder, "test", part, &["--cases", ".", "--time-limit", "0.1"]);
    // On a busy machine a loop may seem to wait.
    let totals =
        if reply.stdout.contains("still running") { "1 failed, 5 not run" } else { totals };
    reply.expect(1, &[totals, "Not run", "6.in"]);
}

#[rstest]
fn a_right_program_passes_stress_and_a_generator_that_repeats_itself_is_named() {
    let folder = Folder::new();
    let reply = stress(&folder, "right", &["--generator=generator", "--reference=right"]);
    assert!(!reply.expect(0, &["inputs, of sizes 1 to 100"]).stdout.contains("ignores"));
    stress(&folder, "right", &["--generator=generator-of-one-input", "--reference=right"])
        .expect(0, &["in 1 distinct input,", "ignores its seed"]);
}

#[rstest]
fn a_failure_is_shrunk_by_its_size_and_has_a_pattern() {
    let folder = Folder::new();
    let reply = stress(&folder, "one-too-many", &["--generator=generator", "--reference=right"]);
    let reply = reply.expect(1, &["WA on input 1", "only the first number", "always one too many"]);
    assert_eq!(folder.read("counterexamples/program/stress/seed-1.in").len(), "1\n7\n".len());
    folder.paste(&reply, "Retest:").expect(1, &["WA counterexamples/program/stress/seed-1.in"]);
}

#[rstest]
#[ignore = "slow: runs three helpers hundreds of times"]
fn with_a_validator_tokens_are_dropped_and_numbers_lowered() {
    let folder = Folder::new();
    let flags = ["--generator=generator-of-one-size", "--reference=right", "--validator=validator"];
    stress(&folder, "needs-three-and-fifty", &flags)
        .expect(1, &["shrunk from", "--validator validator.rs"]);
    let saved = folder.read("counterexamples/program/stress/seed-1.in");
    let mut words: Vec<_> = saved.split_whitespace().collect();
    words.sort_unstable();
    assert_eq!(words, ["1", "1", "3", "50"], "{saved}");
}

#[rstest]
#[case(&["--generator=crashes", "--reference=right"], "the generator crashes.rs exited with status 101 when it was run as crashes.rs")]
#[case(&["--generator=silent", "--reference=right"], "the generator silent.rs printed nothing")]
#[case(&["--generator=generator", "--reference=silent"], "the reference printed nothing on any")]
#[case(&["--generator=generator", "--reference=crashes"], "the reference crashes.rs exited with status 101 on this input")]
#[case(&["--generator=generator", "--reference=right", "--checker=checker-that-fails"], "the checker checker-that-fails.rs exited with status 3")]
#[case(&["--generator=generator", "--reference=right", "--checker=checker-of-nothing"], "refuses the answer itself")]
#[case(&["--generator=generator-that-miscounts", "--reference=right", "--validator=validator"], "the validator validator.rs refuses what the generator made")]
#[case(&["--generator", "broken.rs", "--reference", "broken.rs"], "the generator broken.rs does not compile")]
#[case(&["--reference", "broken.rs"], "give --generator FILE, or --sample FILE")]
#[ignore = "slow: compiles two or three helpers for each case"]
fn the_solution_is_never_blamed_for_a_helper(#[case] flags: &[&str], #[case] reason: &str) {
    let folder = Folder::new();
    folder.write("broken.rs", "fn main() { oops }");
    assert_eq!(stress(&folder, "one-too-many", flags).expect(2, &[reason]).stdout, "");
    assert!(!folder.join("counterexamples").exists());
}

#[rstest]
#[case("a.in1", "a.ans1", "b.in1", "b.ans1")]
#[case("a_input0.txt", "a_output0.txt", "b_input0.txt", "b_output0.txt")]
fn the_tests_of_another_source_are_left_out(
    #[case] input: &str,
    #[case] answer: &str,
    #[case] other_input: &str,
    #[case] other_answer: &str,
) {
    let folder = Folder::new();
    for (name, text) in [(input, INPUT), (answer, ANSWER), (other_input, "?"), (other_answer, "!")]
    {
        folder.write(name, text);
    }
    write_helper(&folder, "a.rs", &sums("right"));
    folder
        .run(&["test", "--solution", "a.rs", "--cases", "."])
        .expect(0, &["1 passed", other_input]);
}

#[rstest]
#[case(&["test", "--cases"])]
#[case(&["stress", "--from"])]
#[ignore = "slow: compiles a helper for each case"]
fn a_silent_reference_gives_no_verdict(#[case] command: &[&str; 2]) {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    let reply = run(&folder, command[0], "right", &[command[1], "a.in", "--reference=silent"]);
    assert!(!reply.expect(2, &["the reference printed nothing"]).stdout.contains("WA"));
}

#[rstest]
fn what_a_shell_left_behind_is_no_answer() {
    let folder = with_a_test();
    folder.write("t/b.in", INPUT);
    folder.write("t/b.out", "");
    run(&folder, "test", "right", &["--cases", "t"])
        .expect(0, &["t/b.out, is empty", "1 not checked"]);
    folder.write("own/in.txt", INPUT);
    folder.write("own/out.txt", "8 2.333333333\n");
    run(&folder, "test", "one-too-many", &["--cases", "own", "--reference=right"])
        .expect(1, &["WA own/in.txt", "ERROR own/out.txt: the reference contradicts"]);
}
