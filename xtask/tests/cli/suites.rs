//! `test-all`, in a small copy of the workspace.

use crate::Xtask;
use maze_testing::{Folder, Reply};
use rstest::rstest;

const INPUT: &str = "2 2\n/\\\n\\/\n1 1\n/\n0 0\n";
const ANSWER: &str =
    "Maze #1:\n1 Cycles; the longest has length 4.\n\nMaze #2:\nThere are no cycles.\n\n";

#[rstest]
fn test_all_passes_and_fails_when_it_should() {
    let workspace = Folder::workspace();
    let reply =
        workspace.xtask(&["test-all"]).expect(0, &["uva705 sample AC 1/1", "uva705 invalid AC"]);
    assert!(!reply.stdout.contains('\x1b'), "colour in a pipe");
    let mut from_inside = workspace.command(&["test", "uva705"]);
    Reply::of(from_inside.current_dir(workspace.join("uva705/src"))).expect(0, &["0 failed"]);

    let test = |name: &str, suite: &str, answer: Option<&[u8]>| {
        workspace.write(&format!("{name}/uva705/{suite}/case.in"), INPUT);
        answer.map(|answer| workspace.write(&format!("{name}/uva705/{suite}/case.ans"), answer));
        workspace.xtask(&["test-all", "--cases", name])
    };
    let on_windows = format!("\u{feff}{}", ANSWER.replace('\n', "\r\n"));
    let utf16: Vec<_> = on_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    test("crlf", "mine", Some(on_windows.as_bytes())).expect(0, &["1 passed, 0 failed"]);
    test("utf16", "mine", Some(&utf16)).expect(0, &["1 passed, 0 failed"]);
    test("wrong", "mine", Some(ANSWER.replace("no", "two").as_bytes())).expect(
        1,
        &[
            "WA",
            "case.in: case 2 is wrong",
            "expected: There are two cycles. printed: There are no cycles.",
        ],
    );
    test("blank", "mine", Some(ANSWER.replace("4.", "4. ").as_bytes()))
        .expect(1, &["in white space alone", r#"4. \n""#]);
    test("unanswered", "mine", None).expect(1, &["ERROR", "case.ans"]);
    test("accepted", "invalid", None).expect(1, &["WA", "must refuse"]);
    workspace.xtask(&["test-all", "--cases", "nowhere"]).expect(1, &["no case was found"]);
    workspace.xtask(&["test", "uva999"]).expect(2, &["the known ones are uva705"]);
}
