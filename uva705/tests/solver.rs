//! The properties that every solver shares, and this problem's own messages and extremes.

use rstest::rstest;

maze_lab::conformance_tests!(uva705_lab::LAB, uva705::run, uva705::run_textbook);

#[rstest]
#[case("2 1\n/|\n", r#"2:2: error: case 1: expected one of "/\", found "|""#)]
#[case("2 2\n/\\\n0 0\n", "3:1: error: case 1: the height is 2, but the rows end after 1")]
fn names_the_fault(#[case] input: &str, #[case] message: &str) {
    assert_eq!(SUBJECT.run(input).error.as_deref(), Some(message));
}

#[rstest]
#[case::widest(10_000, 2, 5_000)]
#[case::tallest(2, 10_000, 5_000)]
fn diamonds_are_counted_at_the_limits(
    #[case] width: usize,
    #[case] height: usize,
    #[case] count: usize,
) {
    let two_rows = format!("{}\n{}\n", "/\\".repeat(width / 2), "\\/".repeat(width / 2));
    let output = SUBJECT.run(format!("{width} {height}\n{}", two_rows.repeat(height / 2))).output;
    assert_eq!(output, format!("Maze #1:\n{count} Cycles; the longest has length 4.\n\n"));
}
