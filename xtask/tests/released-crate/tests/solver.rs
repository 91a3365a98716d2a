//! The statement's example. `cargo xtask test` runs every suite.

use rstest::rstest;

#[rstest]
fn solves_the_sample() {
    let mut input = &include_bytes!("../data/sample/statement.in")[..];
    let mut output = Vec::new();
    released::run(&mut input, &mut output).unwrap();
    let answer = include_str!("../data/sample/statement.ans").replace("\r\n", "\n");
    assert_eq!(String::from_utf8_lossy(&output), answer);
}
