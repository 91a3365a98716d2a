//! The command line that all solvers share, tried on this one.

use rstest::rstest;
use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Output, Stdio},
};

const SAMPLE: &str = "data/sample/statement.in";
const NO_CYCLES: &str = "Maze #1:\nThere are no cycles.\n\n";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_uva705"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn outcome(Output { status, stdout, stderr }: Output) -> (Option<i32>, String, String) {
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn run(arguments: &[&str], input: &str) -> (Option<i32>, String, String) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    outcome(child.wait_with_output().unwrap())
}

#[rstest]
fn reads_standard_input(#[values(&[][..], &["-"], &["--", "-"])] arguments: &[&str]) {
    assert_eq!(run(arguments, "1 1\n/\n0 0\n"), (Some(0), NO_CYCLES.into(), String::new()));
}

#[rstest]
fn reads_a_file() {
    let answer = include_str!("../data/sample/statement.ans");
    assert_eq!(run(&[SAMPLE], ""), (Some(0), answer.into(), String::new()));
}

#[rstest]
fn keeps_earlier_answers_and_warns_before_the_error() {
    let messages = "<stdin>:1:1: warning: skipped this line as a title\n\
                    <stdin>:5:1: error: case 2: expected one of \"/\\\", found \"?\"\n";
    assert_eq!(run(&[], "Title\n1 1\n/\n1 1\n?\n"), (Some(1), NO_CYCLES.into(), messages.into()));
}

#[rstest]
#[case(&["--help"], 0, "`width height`")]
#[case(&["--version"], 0, concat!("uva705 ", env!("CARGO_PKG_VERSION")))]
#[case(&["--fast\x1b"], 2, "unknown option --fast\\u{1b}\nUsage: uva705 [FILE]")]
#[case(&["--method", "quick\x07"], 2, "unknown method \"quick\\u{7}\": choose fast or textbook")]
#[case(&["--method"], 2, "--method needs fast or textbook")]
#[case(&["--", "--method"], 1, "--method: error: cannot read the input: ")]
#[case(&[SAMPLE, SAMPLE], 2, "Usage: uva705 [FILE]")]
#[case(&["no\x07such"], 1, "no\\u{7}such: error: cannot read the input: ")]
#[case(&["data"], 1, "data: error: cannot read the input: ")]
fn handles_arguments(#[case] arguments: &[&str], #[case] status: i32, #[case] text: &str) {
    let (code, output, messages) = run(arguments, "");
    let (used, unused) = if status == 0 { (output, messages) } else { (messages, output) };
    assert_eq!((code, unused.as_str()), (Some(status), ""));
    assert!(used.contains(text), "{used}");
}

#[rstest]
#[timeout(std::time::Duration::from_secs(60))]
fn answers_a_case_before_the_next_is_given() {
    let mut child = start(&[]);
    child.stdin.as_mut().unwrap().write_all(b"1 1\n/\n").unwrap();
    let first_line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first_line.unwrap().unwrap(), "Maze #1:");
    assert!(child.wait().unwrap().success());
}

#[rstest]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&[]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 1\n/\n").unwrap();
    assert_eq!(outcome(child.wait_with_output().unwrap()), (Some(0), String::new(), String::new()));
}

#[cfg(target_os = "linux")]
#[rstest]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_uva705")).arg(SAMPLE).stdout(full).output();
    let (code, _, message) = outcome(output.unwrap());
    assert_eq!(code, Some(1));
    assert!(message.starts_with("<stdout>: error: cannot write the output: "), "{message}");
}

#[cfg(unix)]
#[rstest]
fn a_read_only_output_is_an_error() {
    let (code, _, message) = in_a_shell(&format!("exec \"$0\" {SAMPLE} 1</dev/null"));
    assert_eq!(code, Some(1));
    assert!(message.starts_with("<stdout>: error: cannot write the output: "), "{message}");
}

#[cfg(unix)]
fn in_a_shell(script: &str) -> (Option<i32>, String, String) {
    outcome(Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_uva705")]).output().unwrap())
}

#[cfg(target_os = "linux")]
#[rstest]
fn running_out_of_memory_keeps_the_earlier_answers() {
    let input =
        r#"printf '1 1\n/\n10000 10000\n'; yes "$(printf %10000s | tr ' ' /)" | head -n 10000"#;
    let (code, output, _) =
        in_a_shell(&format!("({input}) | (ulimit -c 0; ulimit -v 40000; exec \"$0\")"));
    assert_eq!(output, NO_CYCLES);
    assert_ne!(code, Some(0));
}

#[cfg(target_os = "linux")]
#[rstest]
#[ignore = "needs util-linux's script for a terminal"]
fn at_a_terminal_it_says_what_it_waits_for() {
    let (code, screen, _) = in_a_shell("printf '1 1\\n/\\n0 0\\n' | script -qec \"$0\" /dev/null");
    assert_eq!(
        (code, screen.matches("uva705: waiting for the problem's input").count()),
        (Some(0), 1)
    );
    assert!(screen.contains("There are no cycles."), "{screen}");
}

/// Only the textbook method has this limit, so it shows which one ran.
#[rstest]
#[case(&[], false)]
#[case(&["--method", "fast"], false)]
#[case(&["--method", "textbook"], true)]
#[case(&["-", "--method=textbook"], true)]
fn the_method_is_chosen(#[case] arguments: &[&str], #[case] is_textbook: bool) {
    let input = |width| format!("{width} 1\n{}\n", "/".repeat(width));
    let answered = (Some(0), NO_CYCLES.into(), String::new());
    let refusal = "<stdin>:1:1: error: case 1: a side is 2001, but the textbook method's limit is 2000; use --method fast\n";
    assert_eq!(run(arguments, &input(2000)), answered);
    let expected = if is_textbook { (Some(1), String::new(), refusal.into()) } else { answered };
    assert_eq!(run(arguments, &input(2001)), expected);
}

#[rstest]
fn the_manuals_example_is_true() {
    let page = include_str!("../../docs/input.md").replace("mazes.in:", "<stdin>:");
    let blocks = page.split("```text\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let [input, answer, messages] = Vec::from_iter(blocks)[..] else { panic!("three blocks") };
    assert_eq!(run(&[], input), (Some(1), answer.into(), messages.into()));
}
