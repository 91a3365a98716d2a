//! The properties that every solver shares, and this problem's own messages and extremes.

use rstest::rstest;

maze_lab::conformance_tests!(poj3083_lab::LAB, poj3083::run, poj3083::run_textbook);

#[rstest]
#[case("1\n3 3\n###\n#S#\n#E#\n", "2:1: error: case 1: S is not on an edge")]
#[case("1\n3 1\n.SE\n", "2:1: error: case 1: S is on two edges, so it has no one way to face")]
#[case("1\n 3 3\n#S#\n#.#\n###\n", "2:2: error: case 1: the grid has no E")]
#[case(
    "1\n3 3\n#S#\n###\n#E#\n",
    "2:1: error: case 1: a walker who follows the wall from S never gets to E"
)]
fn names_the_fault(#[case] input: &str, #[case] message: &str) {
    assert_eq!(SUBJECT.run(input).error.as_deref(), Some(message));
}

#[rstest]
fn a_maze_as_wide_as_the_limit_is_solved() {
    let wall = "#".repeat(10_000);
    let input = format!("1\n10000 3\n{wall}\nS{}E\n{wall}\n", ".".repeat(9_998));
    assert_eq!(SUBJECT.run(input).output, "10000 10000 10000\n");
}
