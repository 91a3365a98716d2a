//! `bench`, in a small copy of the workspace.

use crate::Xtask;
use maze_testing::{Folder, Reply};
use rstest::rstest;

#[rstest]
fn bench_works_without_c_and_checks_its_opponent() {
    let workspace = Folder::workspace();
    let mut bench = workspace.command(&["bench", "--quick"]);
    Reply::of(bench.env("CC", "no-such-compiler"))
        .expect(0, &["only our own figures", "a C compiler is needed", "uva705-diamonds"]);
    let race =
        |flag, opponent: &str| workspace.xtask(&["bench", "uva705", "--quick", flag, opponent]);
    race("--cmd", "target/release/uva705").expect(0, &["opponent's time over ours"]);
    race("--solution", &workspace.write("idle.rs", "fn main() {}"))
        .expect(1, &["WA for the opponent: case 1"]);
}
