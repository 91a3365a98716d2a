//! `stress` on right and wrong programs.

use crate::{Workbench, INPUT};
use maze_testing::Folder;
use rstest::rstest;
use std::fs;

const SAVED: &str = "counterexamples/uva705/stress";
const SMALLEST_CYCLE: &str = "2 2\n/\\\n\\/\n0 0\n";

fn saved(folder: &Folder, seed: u64) -> String {
    folder.read(&format!("{SAVED}/seed-{seed}.in"))
}

#[rstest]
fn a_failure_is_shrunk_drawn_and_saved_without_overwriting() {
    let folder = Folder::new();
    folder.write(&format!("{SAVED}/seed-5.ans"), "mine");
    let parts = [
        "WA on input 1",
        "Right answer: Maze #1: 1 Cycles",
        "Its answer: Maze #1: There are no",
        r"/**\",
    ];
    let reply = folder.judge("stress", "no-cycles", &["--seed", "5"]).expect(1, &parts);
    assert!(!reply.stdout.contains("flaky") && !reply.stdout.contains("stopped early"));
    assert_eq!(folder.read(&format!("{SAVED}/seed-5-2.in")), SMALLEST_CYCLE);
    assert_eq!(folder.read(&format!("{SAVED}/seed-5.ans")), "mine");
    assert_eq!(folder.paste(&reply, "Repeat:").stdout.lines().nth(2), reply.stdout.lines().nth(2));
    assert_eq!(fs::read_dir(folder.join(SAVED)).unwrap().count(), 3, "it was saved twice");
}

#[rstest]
#[ignore = "slow: compiles a program, and shrinks twice"]
fn the_printed_commands_survive_odd_paths_and_keep_the_flags() {
    let folder = Folder::new();
    folder.write("-it's mine.rs", "#[cfg(mine)] fn main() {}");
    let flags = ["--solution=-it's mine.rs", "--save=-out", "--compiler-flags", "--cfg mine"];
    let reply = folder.run(&[&["stress", "uva705", "--judge", "luogu"], &flags[..]].concat());
    let reply = reply.expect(1, &["--judge luogu"]);
    folder.paste(&reply, "Retest:").expect(1, &["WA ./-out/uva705/stress/", "case 1 is wrong"]);
    folder.paste(&reply, "Repeat:").expect(1, &["WA on input 1", "Saved: ./-out/uva705/stress/"]);
}

#[rstest]
fn every_family_is_run_at_full_size_however_short_the_time() {
    let (folder, lab) = (Folder::new(), maze_labs::find("uva705").unwrap());
    let mut parts: Vec<_> = lab.families().iter().map(|family| family.name).collect();
    parts.extend(["No failure", "75 x 75"]);
    folder.judge("stress", "right", &["--seconds", "0"]).expect(0, &parts);
}

#[rstest]
#[ignore = "slow: shrinks an input that fails only at full size"]
fn a_fault_at_full_size_is_found_however_short_the_time() {
    let folder = Folder::new();
    let reply =
        folder.judge("stress", "holds-74", &["--seconds", "0"]).expect(1, &["RE on", "no room"]);
    folder.paste(&reply, "Draw:").expect(0, &[]);
}

#[rstest]
fn a_failure_that_does_not_repeat_is_not_shrunk() {
    let folder = Folder::new();
    let reply = folder.judge("stress", "flaky", &["--seed", "1"]);
    let reply = reply.expect(1, &["WA on input", "is flaky"]);
    assert!(!reply.stdout.contains("shrunk") && !reply.stdout.contains("Likely mistake"));
    assert!(saved(&folder, 1).lines().count() > 20);
}

#[rstest]
#[ignore = "slow: waits for an endless loop many times"]
fn an_endless_loop_is_shrunk_and_confirmed_under_the_real_limit() {
    let folder = Folder::new();
    let flags = ["--seed", "5", "--time-limit", "0.5"];
    folder.judge("stress", "loops", &flags).expect(1, &["TLE on input 1", "500ms"]);
    assert_eq!(saved(&folder, 5), SMALLEST_CYCLE);
}

#[rstest]
#[ignore = "slow: fills memory many times"]
fn memory_that_grows_with_the_input_is_shrunk_under_the_real_limit() {
    let folder = Folder::new();
    let reply = folder.judge("stress", "hoards", &["--seed", "5"]).expect(1, &["MLE on", "shrunk"]);
    assert!(!reply.stdout.contains("not the real limits"));
    folder.paste(&reply, "Retest:").expect(1, &["MLE"]);
}

#[rstest]
#[ignore = "slow: shrinks and explains"]
fn a_failure_that_cannot_be_saved_is_still_reported() {
    let folder = Folder::new();
    folder.write("taken", "a file");
    let parts = ["WA on input", "Input:", "--seed 5", "cannot save the failure"];
    folder.judge("stress", "no-cycles", &["--seed", "5", "--save", "taken"]).expect(2, &parts);
}

#[rstest]
#[case("long-by-one", &["only the second number", "always one too many"])]
#[case("misses-the-tall", &["\"There are no cycles.\" where there is another", "taller than it is wide"])]
fn what_all_wrong_answers_share_is_named(#[case] fault: &str, #[case] patterns: &[&str]) {
    Folder::new().judge("stress", fault, &["--seed", "1"]).expect(1, patterns);
}

/// Its flood does go on past the edge, as that of none of the lab's mistakes does.
#[rstest]
fn a_mistake_that_the_lab_does_not_know_gets_no_name() {
    let reply = Folder::new().judge("stress", "wraps", &["--seed", "1"]).expect(1, &["WA on"]);
    assert!(!reply.stdout.contains("Likely mistake"), "{}", reply.stdout);
}

#[rstest]
#[case("answers-the-end", "Likely mistake: it answers the last line, \"0 0\", as if")]
#[case("crashes-at-the-end", "Does it stop at the line \"0 0\"")]
fn no_case_is_blamed_for_a_failure_at_the_terminator(
    #[case] fault: &str,
    #[case] reason: &str,
    #[values("test", "stress")] command: &str,
) {
    let reply = Folder::new().judge(command, fault, &[]).expect(1, &[reason]);
    assert!(reply.stdout.starts_with("It fails the statement's own sample"), "{}", reply.stdout);
    assert!(!reply.stdout.contains("ase 1"), "{}", reply.stdout);
}

#[rstest]
#[ignore = "slow: shrinks and explains twice"]
fn an_input_of_the_users_is_shrunk_and_left_alone() {
    let folder = Folder::new();
    let saved = INPUT.replace('\n', "\r\n");
    folder.write("mine.txt", &saved);
    let from = ["--from", "mine.txt"];
    let reply = folder.judge("stress", "no-cycles", &from).expect(1, &["WA on mine.txt, shrunk"]);
    assert_eq!(folder.read(&format!("{SAVED}/from-mine.in")), SMALLEST_CYCLE);
    assert_eq!(folder.read("mine.txt"), saved);
    folder.paste(&reply, "Repeat:").expect(1, &["WA on mine.txt"]);
    folder.judge("stress", "right", &from).expect(0, &["No failure on mine.txt"]);
    folder.write("mine.txt", format!("76 1\n{}\n0 0\n", "/".repeat(76)));
    folder.judge("stress", "holds-75", &from).expect(2, &["mine.txt is not legal"]);
}

#[rstest]
#[ignore = "slow: each run waits"]
fn a_program_that_is_slow_to_start_is_shrunk() {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    folder.judge("stress", "starts-slowly", &["--from", "a.in"]).expect(1, &["shrunk"]);
    assert_eq!(folder.read(&format!("{SAVED}/from-a.in")), SMALLEST_CYCLE);
}

#[cfg(target_os = "linux")]
#[rstest]
fn a_signal_keeps_the_best_failure_so_far_and_cleans_up(
    #[values("INT", "TERM", "HUP")] signal: &str,
) {
    use std::{
        os::unix::process::CommandExt,
        process::{Command, Stdio},
        thread,
        time::Duration,
    };
    let (folder, temporary) = (Folder::new(), Folder::new());
    // Under nohup, the workbench would rightly ignore a hang-up.
    let mut stress = folder.running("env", &["--default-signal=HUP", crate::WORKBENCH]);
    stress.args(["stress", "uva705", "--seed", "5", "--cmd", &crate::slash("waits")]);
    stress.env("TMPDIR", temporary.join("")).process_group(0).stdout(Stdio::piped());
    let mut stress = stress.spawn().unwrap();
    while !folder.join("waiting").exists() {
        assert!(stress.try_wait().unwrap().is_none(), "it ended before Ctrl-C");
        thread::sleep(Duration::from_millis(5));
    }
    // A terminal signals the whole group.
    let kill = format!("kill -{signal} -{}", stress.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let reply = stress.wait_with_output().unwrap();
    let report = String::from_utf8(reply.stdout).unwrap();
    assert_eq!(reply.status.code(), Some(1), "{report}");
    for part in ["WA on input 1, shrunk from", "stopped early, at Ctrl-C", "--seed 5"] {
        assert!(report.contains(part), "{part:?} is not in:\n{report}");
    }
    assert_eq!(maze_labs::find("uva705").unwrap().validate(saved(&folder, 5).as_bytes()), Ok(1));
    assert_eq!(fs::read_dir(temporary.join("")).unwrap().count(), 0);
}
