//! Two more problems, solved on `core` alone.

#![allow(dead_code, reason = "each example has a main")]

#[path = "../../examples/dungeon.rs"]
mod dungeon;
#[path = "../../examples/monocycle.rs"]
mod monocycle;

use maze_core::Solver;
use rstest::rstest;

#[rstest]
#[case::five_moves(
    monocycle::run,
    "1 6\nS....T\n1 3\nS#T\n0 0\n",
    Ok("Case #1\nminimum time = 6 sec\n\nCase #2\ndestination not reachable\n")
)]
// One move is not enough: east, back and forth twice, with a half turn each time.
#[case::back_and_forth(monocycle::run, "1 2\nST\n", Ok("Case #1\nminimum time = 14 sec\n"))]
#[case::over_a_wall(
    dungeon::run,
    "2 1 3\nS#E\n\n...\n\n1 1 3\nS#E\n0 0 0\n",
    Ok("Escaped in 4 minute(s).\nTrapped!\n")
)]
#[case::no_start(dungeon::run, "1 1 2\nSE\n\n2 1 1\n.\nE\n", Err("4:1: error: case 2: no S"))]
#[case::bad_header(
    dungeon::run,
    "1 1 x\n",
    Err(r#"1:5: error: case 1: expected a side, found "x""#)
)]
fn an_example_answers(
    #[case] run: Solver,
    #[case] input: &str,
    #[case] expected: Result<&str, &str>,
) {
    let mut output = Vec::new();
    let outcome = run(&mut input.as_bytes(), &mut output).map_err(|error| error.to_string());
    let outcome = outcome.map(|()| String::from_utf8(output).unwrap());
    assert_eq!(outcome, expected.map(String::from).map_err(String::from));
}
