//! `test` on the built-in suites, with the built-in limits.

use crate::{Workbench, INPUT};
use maze_testing::Folder;
use rstest::rstest;
use std::fs;

#[rstest]
fn a_right_program_passes_and_leaves_nothing_behind() {
    let folder = Folder::new();
    let parts = ["uva705 sample AC 1/1", "uva705 largest AC", "0 failed"];
    folder.judge("test", "right", &[]).expect(0, &parts);
    assert_eq!(fs::read_dir(folder.join("")).unwrap().count(), 0);
}

#[rstest]
fn the_largest_cases_are_run_and_a_failing_one_is_saved() {
    let folder = Folder::new();
    let parts = ["uva705 sample AC", "uva705 largest RE 0/", "no room for 75 x 75", "Saved:"];
    folder.judge("test", "holds-74", &[]).expect(1, &parts);
    folder.judge("test", "holds-74", &["--cases", "counterexamples"]).expect(1, &["no room"]);
}

#[rstest]
#[case(&[], 1, " PE ")]
#[case(&["--judge", "poj"], 1, " PE ")]
#[case(&["--judge", "luogu"], 0, " AC ")]
fn the_judge_decides_about_white_space(
    #[case] flags: &[&str],
    #[case] status: i32,
    #[case] verdict: &str,
) {
    let folder = Folder::new();
    folder.write("a.in", INPUT);
    folder
        .judge("test", "blank", &[&["--cases", "a.in"], flags].concat())
        .expect(status, &[verdict]);
}

#[rstest]
fn the_limits_are_those_of_the_chosen_judge() {
    let folder = Folder::new();
    folder.write("a.in", "0 0\n");
    folder.write("hog.rs", "fn main() { std::hint::black_box(vec![1u8; 20 << 20]); }");
    let test = |flags: &[&str]| {
        folder
            .run(&[&["test", "uva705", "--solution", "hog.rs", "--cases", "a.in"], flags].concat())
    };
    test(&[]).expect(0, &["1 passed"]);
    test(&["--judge", "poj"]).expect(1, &["CE", "Rust", "MLE", "10.0 MB"]);
    folder.run(&["test", "POJ1103", "--solution", "hog.rs", "--cases", "a.in"]).expect(1, &["MLE"]);
    test(&["--judge", "poj", "--memory-limit", "15"]).expect(1, &["MLE", "15.0 MB"]);
}

#[rstest]
fn a_program_that_does_not_compile_gets_ce() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { oops }");
    folder.run(&["test", "uva705", "--solution", "a.rs"]).expect(1, &["uva705 - CE", "`oops`"]);
    folder.run(&["stress", "uva705", "--solution", "a.rs"]).expect(2, &["CE", "`oops`"]);
}

#[rstest]
#[case(&["test", "uva705"], "--solution FILE or --cmd")]
#[case(&["test", "uva999", "--cmd", "x"], "unknown problem \"uva999\"; the known ones are")]
#[case(&["stress", "1103", "--cmd", "x"], "For any other problem, name none")]
#[case(&["stress", "uva705", "--cmd", "x", "--reference", "a.c"], "has an oracle of its own")]
#[case(&["test", "uva705", "--cmd", "x", "--judge", "acwing"], "invalid value 'acwing'")]
#[case(&["test", "uva705", "--cmd", "x", "--solution", "a.c"], "cannot be used with")]
#[case(&["test", "uva705", "--cmd", "x", "--compiler-flags", "-O0"], "cannot be used with")]
#[case(&["stress", "uva705", "--fast"], "unexpected argument '--fast'")]
#[case(&["stress", "uva705", "--cmd", "x", "--seconds=-1"], "--seconds is out of range")]
#[case(&["stress", "uva705", "--cmd", "x", "--time-limit", "0"], "limits must be positive")]
#[case(&["stress", "uva705", "--cmd", "no-such-program"], "cannot run \"no-such-program\"")]
#[case(&["stress", "uva705", "--solution", "no-such-file.c"], "cannot read no-such-file.c")]
fn a_command_that_cannot_run_says_why(#[case] arguments: &[&str], #[case] reason: &str) {
    assert_eq!(Folder::new().run(arguments).expect(2, &[reason]).stdout, "");
}
