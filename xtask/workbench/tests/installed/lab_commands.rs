//! `gen` and `validate`.

use crate::WORKBENCH;
use maze_testing::{command, root, Folder, Reply};
use rstest::rstest;

pub fn workbench(arguments: &[&str]) -> Reply {
    Reply::of(&mut command(WORKBENCH, root(), arguments))
}

#[rstest]
fn what_gen_prints_is_valid() {
    for problem in maze_labs::LABS.iter().map(|lab| lab.name()) {
        let generate = |seed| {
            workbench(&["gen", problem, "--count", "3", "--seed", seed]).expect(0, &[]).stdout
        };
        let (folder, input) = (Folder::new(), generate("9"));
        assert_ne!(input, generate("1"));
        workbench(&["validate", problem, &folder.write("a.in", input)])
            .expect(0, &["valid, 3 cases"]);
    }
}

#[rstest]
#[case(&["gen", "poj3322", "--list"], 0, "snake")]
#[case(&["gen", "uva705", "--family", "chequer", "--size", "2"], 0, r"2 2 /\ \/ 0 0")]
#[case(&["gen", "uva705", "--family", "nope"], 2, "there are random, diamonds")]
#[case(&["gen", "uva816", "--size", "256"], 2, "from 2 to 255")]
#[case(&["gen", "nope"], 2, "unknown problem")]
#[case(&["gen", "p10485", "--list"], 0, "snake")]
#[case(&["validate", "poj3322", "poj3322/data/edge/no-border.in"], 1, "no-border.in:")]
fn a_command_replies(#[case] arguments: &[&str], #[case] status: i32, #[case] part: &str) {
    assert!(
        !workbench(arguments).expect(status, &[part]).stdout.contains('\x1b'),
        "colour in a pipe"
    );
}
