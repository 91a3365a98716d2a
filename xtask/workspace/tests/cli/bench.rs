//! `bench`, in a small copy of the workspace.

use crate::{xtask, Xtask};
use maze_testing::{copy, root, Folder, Reply};
use rstest::rstest;

/// A workspace whose uva705 has this `main`, and no library to build.
fn with_solver(main: &str) -> Folder {
    let workspace = Folder::workspace();
    std::fs::remove_dir_all(workspace.join("uva705/src")).unwrap();
    workspace.write("uva705/src/main.rs", main);
    let manifest = workspace.read("uva705/Cargo.toml");
    let package = &manifest[..manifest.find("[features]").unwrap()];
    workspace.write("uva705/Cargo.toml", package);
    workspace
}

/// The numbers before each `x` on the line that starts with `start`.
fn ratios(reply: &Reply, start: &str) -> Vec<f64> {
    let line = reply.stdout.lines().find(|line| line.trim_start().starts_with(start)).unwrap();
    line.split([' ', ',']).filter_map(|word| word.strip_suffix('x')?.parse().ok()).collect()
}

#[rstest]
#[case(&["bench", "--cmd", "mine"], "<PROBLEM>")]
#[case(&["bench", "uva705", "--judge", "poj"], "--solution")]
#[case(&["bench", "uva705", "--compiler-flags", "-O0"], "--solution")]
#[case(&["bench", "uva705", "--growth", "--cmd", "mine"], "cannot be used with")]
#[case(&["bench", "--method", "slow"], "fast, textbook")]
#[case(&["bench", "--runs", "0"], "--runs")]
fn bench_refuses_flags_that_make_no_sense(#[case] arguments: &[&str], #[case] message: &str) {
    xtask(arguments).expect(2, &[message]);
}

#[rstest]
fn bench_judges_our_solver_by_the_oracle() {
    let workspace = with_solver("fn main() {}");
    // The opponent agrees with it.
    let reply = workspace
        .xtask(&["bench", "uva705", "--quick", "--cmd", "target/release/uva705"])
        .expect(1, &["uva705-random: WA for our solver: case 1"]);
    assert!(!reply.stdout.contains("mean"), "{}", reply.stdout);
    workspace
        .xtask(&["bench", "uva705", "--quick", "--method", "textbook"])
        .expect(2, &["uva705 has no textbook method"]);
}

#[rstest]
#[ignore = "builds a solver and its dependencies, and needs C and C++ compilers"]
fn bench_races_each_method_with_or_without_an_opponent() {
    let workspace = Folder::workspace();
    for path in ["uva705/textbook.cpp", "uva705/lab/solutions/tuned.c", "xtask/lab/include"] {
        copy(&root().join(path), &workspace.join(path));
    }
    let mut bench = workspace.command(&["bench", "--quick"]);
    Reply::of(bench.env("CC", "no-such-compiler"))
        .expect(0, &["only our own figures", "a C compiler is needed", "uva705-diamonds"]);

    let race = |more: &[&str]| workspace.xtask(&[&["bench", "uva705", "--quick"], more].concat());
    let reply = race(&["--method", "textbook", "--runs", "2", "--cmd", "target/release/uva705"])
        .expect(0, &["best of 2 runs, seed 1, textbook method", "opponent's time over ours"]);
    let [random, diamonds] = ["uva705-random", "uva705-diamonds"].map(|row| ratios(&reply, row)[0]);
    let summary = ratios(&reply, "uva705:");
    assert!((summary[0] - (random * diamonds).sqrt()).abs() < 0.03, "{}", reply.stdout);
    assert_eq!(summary[1], random.min(diamonds));

    race(&["--method", "textbook"])
        .expect(0, &["plain C++'s time over ours", "uva705: geometric mean"]);
    race(&[]).expect(0, &["tuned C's time over ours", "uva705: geometric mean"]);

    let idle = workspace.write("idle.rs", "#[cfg(given)] fn main() {}");
    race(&["--solution", &idle, "--judge", "luogu", "--compiler-flags", "--cfg given"])
        .expect(1, &["WA for the opponent: case 1"]);

    race(&["--growth"]).expect(0, &["100x cells", "uva705-nested 30", "from one run"]);

    if cfg!(unix) {
        let slow = "sh -c 'test -e slept || { touch slept; sleep 15; }; target/release/uva705'";
        let reply = race(&["--runs", "3", "--cmd", slow]).expect(0, &["best of the runs shown"]);
        let rows = reply.stdout.lines().filter(|line| line.contains("uva705-"));
        assert!(rows.filter_map(|row| row.split_whitespace().last()).eq(["1", "3"]));
        assert!(!reply.stdout.contains("best of 3"), "{}", reply.stdout);
    }
}

#[rstest]
fn bench_hands_the_method_to_the_solver() {
    let workspace = with_solver(
        r#"fn main() {
        let arguments = Vec::from_iter(std::env::args().skip(1));
        println!("{} 1.0.0", arguments.join("_"));
    }"#,
    );
    workspace
        .xtask(&["bench", "--quick", "--growth", "--method", "textbook"])
        .expect(1, &["uva705-nested: WA for our solver", "--method_textbook"]);
}
