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

#[rstest]
fn a_missing_count_is_named(#[values(1, usize::MAX)] read_size: usize) {
    let error = SUBJECT.run_in_pieces(b"5 3\n#S###\n#...#\n###E#\n", read_size).error;
    let message = r##"2:1: error: expected the height, found "#S###" (is the number of mazes missing from the top?)"##;
    assert_eq!(error.as_deref(), Some(message));
}

#[rstest]
fn the_count_may_share_its_line(#[values("1 3 3\n", "1 3\n3\n")] header: &str) {
    assert_eq!(SUBJECT.run(format!("{header}#S#\n#.#\n#E#\n")).output, "3 3 3\n");
}
