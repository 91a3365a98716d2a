//! Five more problems, solved on `core` alone.

#![allow(dead_code, reason = "each example has a main")]

#[path = "../../examples/dungeon.rs"]
mod dungeon;
#[path = "../../examples/labyrinth.rs"]
mod labyrinth;
#[path = "../../examples/monocycle.rs"]
mod monocycle;
#[path = "../../examples/number_maze.rs"]
mod number_maze;
#[path = "../../examples/wizard.rs"]
mod wizard;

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
#[case::route(labyrinth::run, "3 4\nA#..\n.#.#\n...B\n", Ok("YES\n5\nDDRRR\n"))]
#[case::route_up_and_left(labyrinth::run, "Title\n2 2\nB.\n#A\n", Ok("YES\n2\nUL\n"))]
#[case::no_route(labyrinth::run, "1 3\nA#B\n", Ok("NO\n"))]
#[case::only_steps(wizard::run, "2 2\n1 1\n2 2\n.#\n..\n", Ok("0\n"))]
#[case::three_jumps(wizard::run, "3 7\n3 1\n1 7\n##..##.\n#######\n.####.#\n", Ok("3\n"))]
#[case::too_far(wizard::run, "1 4\n1 1\n1 4\n.##.\n", Ok("-1\n"))]
#[case::start_outside(
    wizard::run,
    "1 4\n1 5\n",
    Err("2:3: error: case 1: a column is 5, but the limit is 4")
)]
#[case::round_the_nines(
    number_maze::run,
    "2\n3\n5\n1 9 0 0 0\n0 9 0 9 1\n0 0 2 9 3\n1\n1\n7\n",
    Ok("7\n7\n")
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
