//! Limits, crashes and clean-up, on shell scripts.

use crate::trial::{contains_all, expect, referee, INPUT};
use maze_judge::{
    process::{interrupt, is_interrupted},
    program::{command_line, Program},
    verdict::Verdict::{self, *},
};
use maze_testing::Folder;
use rstest::rstest;
use std::{process::Command, thread, time::Duration};

fn script(text: &str) -> Program {
    let mut program = command_line("sh -c").unwrap();
    program.invocation.arguments.push(text.into());
    program
}

#[rstest]
#[case::right("read n; echo $((2 * n))", Accepted, "")]
#[case::never_reads("echo 42", Accepted, "")]
#[case::talks("echo hello >&2; echo 42", Accepted, "")]
#[case::wrong("echo 3", WrongAnswer, "expected: 42\n  printed:  3")]
#[case::escapes(r"printf '\033[2J\n'", WrongAnswer, r"printed:  \u{1b}[2J")]
#[case::fails("echo 42; exit 3", RuntimeError, "status 3")]
#[case::crashes("kill -SEGV $$", RuntimeError, "SIGSEGV")]
#[case::floods("yes", WrongAnswer, "flooding its output")]
#[case::floods_errors("yes >&2", WrongAnswer, "flooding standard error")]
#[case::loops("while :; do :; done", TimeLimit, "CPU time")]
#[case::sleeps("echo stuck >&2; sleep 100", TimeLimit, "after 600ms\nIts standard error:\n  stuck")]
#[case::keeps_tabs(r"printf 'a\tb\007' >&2", WrongAnswer, "a\tb\\u{7}")]
#[case::keeps_the_end("seq 500 >&2", WrongAnswer, "error:\n  ...\n  491\n")]
fn a_run_gets_its_verdict(#[case] text: &str, #[case] verdict: Verdict, #[case] reason: &str) {
    expect(referee(&script(text), 0.3, 64.0), verdict, &[reason]);
}

#[rstest]
#[case::fails_too("exit 1", MemoryLimit, "the limit is 0.1 MB")]
#[case::loops_too("while :; do :; done", TimeLimit, "both limits")]
fn memory_counts_after_time(#[case] text: &str, #[case] verdict: Verdict, #[case] reason: &str) {
    expect(referee(&script(text), 0.1, 0.1), verdict, &[reason]);
}

#[rstest]
#[case("exit 1", Accepted)]
#[case("exit 0", WrongAnswer)]
#[case("exit 2", RuntimeError)]
fn an_input_with_no_answer_must_be_refused(#[case] text: &str, #[case] verdict: Verdict) {
    assert_eq!(referee(&script(text), 1.0, 64.0).judge(INPUT, None).unwrap().verdict, verdict);
}

#[rstest]
fn a_missing_program_is_named() {
    let error = referee(&command_line("no-such -x").unwrap(), 1.0, 64.0).judge(INPUT, None).err();
    contains_all(&error.unwrap().to_string(), &["cannot run \"no-such\""]);
}

#[rstest]
fn memory_is_the_programs_own() {
    let _ours = std::hint::black_box(vec![1u8; 30 << 20]);
    expect(referee(&script("echo 42"), 1.0, 10.0), Accepted, &[]);
}

fn is_alive(id: &str) -> bool {
    Command::new("sh").args(["-c", &format!("kill -0 {id}")]).output().unwrap().status.success()
}

#[cfg(target_os = "linux")]
#[rstest]
fn children_left_behind_are_stopped(#[values("", "setsid")] escape: &str) {
    let folder = Folder::new();
    let text =
        format!("{escape} sleep 100 & echo $! > '{}'; sleep 0.1; echo 42", folder.path("id"));
    expect(referee(&script(&text), 1.0, 64.0), Accepted, &[]);
    assert!(!is_alive(&folder.read("id")));
}

#[rstest]
fn an_interrupt_ends_every_run() {
    // An interrupt is for good, so this test runs itself in a process of its own.
    if std::env::var_os("IS_ALONE").is_none() {
        let mut alone = Command::new(std::env::current_exe().unwrap());
        let reply = alone.arg("an_interrupt_ends_every_run").env("IS_ALONE", "1").output().unwrap();
        return contains_all(&String::from_utf8_lossy(&reply.stdout), &["ok. 1 passed"]);
    }
    let folder = Folder::new();
    let program =
        script(&format!("echo $$ > '{0}~'; mv '{0}~' '{0}'; sleep 900", folder.path("id")));
    let run = || referee(&program, 900.0, 64.0).judge(INPUT, None).is_err();
    thread::scope(|scope| {
        let running = scope.spawn(run);
        while !folder.join("id").exists() {
            thread::sleep(Duration::from_millis(10));
        }
        assert!(!is_interrupted());
        interrupt();
        assert!(running.join().unwrap());
    });
    assert!(is_interrupted() && !is_alive(&folder.read("id")) && run());
}
