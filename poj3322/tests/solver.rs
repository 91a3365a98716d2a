//! The properties that every solver shares, and this problem's own messages and extremes.

use rstest::rstest;

maze_lab::conformance_tests!(poj3322_lab::LAB, poj3322::run, poj3322::run_textbook);

#[rstest]
#[case("1 4\nX.XO\n", "1:1: error: case 1: the two X cells do not share a side")]
#[case("1 4\nXXXO\n", "2:3: error: case 1: one X too many: a grid has at most 2")]
#[case(
    "1 4\nX..0\n",
    r##"2:4: error: case 1: expected one of "#.EOX", found "0" (the digit zero, not the letter O)"##
)]
fn names_the_fault(#[case] input: &str, #[case] message: &str) {
    assert_eq!(SUBJECT.run(input).error.as_deref(), Some(message));
}

#[rstest]
fn a_star_is_firm_floor() {
    assert_eq!(SUBJECT.run("1 7\nX**e**O\n1 7\nX*****O\n").output, "Impossible\n4\n");
}

#[rstest]
fn an_answer_may_pass_65535() {
    let lab = poj3322_lab::LAB;
    let recipe = maze_lab::Recipe { families: &["winding"], seed: 1, count: 1, sides: 500..=500 };
    let input = lab.generate(&recipe).unwrap();
    assert!(SUBJECT.agrees_on(input.as_bytes()));
    assert!(SUBJECT.run(input).output.trim().parse::<u32>().unwrap() > 65_535);
}
