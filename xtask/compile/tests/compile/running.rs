//! Limits, crashes and clean-up, on shell scripts, and the words that are pasted into a shell.

use crate::trial::{contains_all, expect, referee, INPUT};
use maze_compile::program::{command_line, Program};
use maze_runner::{
    process::{interrupt, is_interrupted},
    terminal::{argument, for_powershell},
    Verdict::{self, *},
};
use maze_testing::Folder;
use rstest::rstest;
use std::{ffi::OsStr, os::unix::ffi::OsStrExt, process::Command, thread, time::Duration};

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
#[case::logs_much("head -c 40000000 /dev/zero >&2; echo 42", Accepted, "")]
#[case::logs_for_ever("yes log >&2", TimeLimit, "error:\n  ...\n  log")]
#[case::last_words("head -c 9000000 /dev/zero >&2; echo '\nlast' >&2", WrongAnswer, "  last")]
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
#[case::killed("kill -KILL $$", "killed from outside")]
#[case::full_disk("echo 'as: No space left on device' >&2; exit 1", "no room to write")]
fn a_fault_of_the_machine_is_no_verdict(#[case] text: &str, #[case] message: &str) {
    let error = referee(&script(text), 1.0, 64.0).judge(INPUT, Some(b"42\n")).err();
    contains_all(&error.expect("it got a verdict").to_string(), &[message]);
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::itself("exec tail /dev/zero")]
#[case::a_detached_child("setsid tail /dev/zero & sleep 100")]
fn a_program_that_fills_memory_is_stopped(#[case] text: &str) {
    expect(referee(&script(text), 60.0, 16.0), MemoryLimit, &["it was stopped at"]);
}

/// Whether this is the process of its own that `test` needs. If not, runs it in one, after `setup`.
pub fn is_alone(test: &str, setup: &str) -> bool {
    if std::env::var_os("IS_ALONE").is_some() {
        return true;
    }
    let mut alone = Command::new("sh");
    alone
        .args(["-c", &format!(r#"{setup}; exec "$0" --include-ignored {test}"#)])
        .env("IS_ALONE", "1");
    let reply = alone.arg(std::env::current_exe().unwrap()).output().unwrap();
    contains_all(&String::from_utf8_lossy(&reply.stdout), &["ok. 1 passed"]);
    false
}

#[rstest]
fn the_users_settings_do_not_reach_a_program() {
    let setup = "export PYTHONOPTIMIZE=1 LC_NUMERIC=de_DE; ulimit -S -s 4000";
    if is_alone("the_users_settings_do_not_reach_a_program", setup) {
        let mut program = script("echo $PYTHONOPTIMIZE$LC_NUMERIC$(($(ulimit -s) - 8192 + 42))");
        program.invocation.stays_here = false;
        expect(referee(&program, 1.0, 64.0), Accepted, &[]);
    }
}

#[rstest]
fn a_crash_with_too_little_stack_is_no_verdict() {
    if is_alone("a_crash_with_too_little_stack_is_no_verdict", "ulimit -s 4000") {
        expect(referee(&script("[ $(ulimit -s) = 4000 ] && echo 42"), 1.0, 64.0), Accepted, &[]);
        let error = referee(&script("kill -SEGV $$"), 1.0, 64.0).judge(INPUT, None).err();
        contains_all(&error.expect("it got a verdict").to_string(), &["only 3.9 MB of stack"]);
    }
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
    // An interrupt is for good.
    if !is_alone("an_interrupt_ends_every_run", "true") {
        return;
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

#[rstest]
#[case::plain(b"a/b.cpp", b"a/b.cpp")]
#[case::special(b"it's $HOME `x` !*.c", b"it's $HOME `x` !*.c")]
#[case::like_a_flag(b"-o.c", b"./-o.c")]
#[case::gbk(b"\xc3\xd4\xb9\xac 100%\\/a'.c", b"\xc3\xd4\xb9\xac 100%\\/a'.c")]
#[case::escape(b"a\x1b[2J\n.c", b"a\x1b[2J\n.c")]
fn a_path_pastes_into_a_shell(#[case] path: &[u8], #[case] pasted: &[u8]) {
    let word = argument(OsStr::from_bytes(path).as_ref());
    assert!(word.chars().all(|c| c.is_ascii() && !c.is_control()), "{word}");
    let reply = Command::new("sh").args(["-c", &format!("printf %s {word}")]).output().unwrap();
    assert_eq!(reply.stdout, pasted);
}

#[rstest]
#[case(r"C:\迷宫\a.cpp", r"C:\迷宫\a.cpp")]
#[case(r"my work\$a,b.cpp", r"'my work\$a,b.cpp'")]
#[case("it's ‘b’", "'it''s ‘‘b’’'")]
#[case("-O2", "'-O2'")]
#[case("", "''")]
#[case("a\u{1b}$", r#""a$([char]27)$([char]36)""#)]
fn a_word_is_quoted_for_powershell(#[case] word: &str, #[case] quoted: &str) {
    assert_eq!(for_powershell(word), quoted);
}
