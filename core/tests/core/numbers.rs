//! Signed and 64-bit numbers, and grids of numbers.

use maze_core::{grammar::Integer, Answer, Board, Input, Size};
use rstest::rstest;
use std::{fmt::Debug, ops::RangeInclusive};

#[rstest]
#[case("-9223372036854775808", i64::MIN..=i64::MAX, Ok(i64::MIN))]
#[case("18446744073709551615", 0..=u64::MAX, Ok(u64::MAX))]
#[case("+000000000000000000000000000007", -9..=9, Ok(7))]
#[case("-0", 0..=0u8, Ok(0))]
#[case("18446744073709551616", 0..=u64::MAX, Err("is 18446744073709551616, but the limit is 18446744073709551615"))]
#[case(&"9".repeat(99), i64::MIN..=i64::MAX, Err("but the limit is 9223372036854775807"))]
#[case("256", 0..=u8::MAX, Err("it is 256, but the limit is 255"))]
#[case("-1", 0..=9usize, Err("it is -1, but must be at least 0"))]
#[case("5", -9..=-2i8, Err("it is 5, but the limit is -2"))]
#[case("- 1", -9..=9, Err(r#"expected it, found "-""#))]
#[case("-1.5", -9..=9, Err(r#"expected it, found "-1.5""#))]
fn an_integer_is_read_within_its_range<T: Integer + Debug>(
    #[case] text: &str,
    #[case] range: RangeInclusive<T>,
    #[case] expected: Result<T, &str>,
) {
    match (Input::new(&mut text.as_bytes()).integer("it", range), expected) {
        (Err(error), Err(end)) => assert!(error.to_string().ends_with(end), "{error}"),
        (found, expected) => assert_eq!(found.ok(), expected.ok()),
    }
}

#[rstest]
fn any_integer_is_written() {
    let mut output = Vec::new();
    Answer::default().integer(i64::MIN).text(" ").integer(u64::MAX).send(&mut output).unwrap();
    assert_eq!(output, b"-9223372036854775808 18446744073709551615");
}

#[rstest]
#[case(" 1 -20\r\n\r\n300\t4", Ok(vec![1, -20, 300, 4]))]
#[case("1 2\n3 1000\n", Err("2:3: error: a number of the grid is 1000, but the limit is 999"))]
#[case("1 2\n3\n", Err("2:1: error: expected a number of the grid, but the input ends"))]
fn a_grid_of_numbers_is_read(#[case] text: &str, #[case] expected: Result<Vec<i16>, &str>) {
    let board = Board::numbers(&mut Input::new(&mut text.as_bytes()), Size::new(2, 2), -99..=999);
    let found = board.map(|board| board.cells().to_vec()).map_err(|error| error.to_string());
    assert_eq!(found, expected.map_err(String::from));
}
