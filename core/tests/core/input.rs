//! Positions, limits and reading habits.

use maze_core::{
    clean_text,
    grammar::{end_of_line, number, trimmed_line},
    Board, Diagnostic, Input, Legend, Order, Result, Source,
};
use nom::{sequence::terminated, Parser};
use rstest::rstest;

const LEGEND: Legend = Legend::of("#.S").with_marks(&[(b'S', 1)]);

/// The floor cells of each grid.
fn floor(source: &mut dyn Source) -> Result<Vec<usize>> {
    let (mut input, mut counts) = (Input::new(source), Vec::new());
    while let Some(size) = input.size_or_end(Order::WidthFirst)? {
        let board = Board::parse(&mut input, size, &LEGEND)?;
        counts.push(board.cells().iter().filter(|&&cell| cell != b'#').count());
    }
    Ok(counts)
}

fn error(input: impl AsRef<[u8]>) -> String {
    floor(&mut input.as_ref()).unwrap_err().to_string()
}

#[rstest]
#[case::empty("", "1:1: error: expected a number, but the input ends")]
#[case::title_alone("Title\n", "1:1: error: expected a number, but the input ends")]
#[case::two_titles("A\nB\n", r#"2:1: error: case 1: expected the width, found "B""#)]
#[case::stops_short(
    "1 2\r\n#\r\n",
    "2:1: error: case 1: expected a row of the grid, but the input ends"
)]
#[case::lone_zero(
    "1 1\n#\n0",
    r#"3:1: error: case 2: expected "0 0", or sides of at least 1, but the input ends"#
)]
#[case::number_with_a_tail("1 1x\n", r#"1:3: error: case 1: expected the height, found "1x""#)]
#[case::third_number("1 1 1\n", r#"1:5: error: case 1: expected the end of the line, found "1""#)]
#[case::too_wide("10001 1\n", "1:1: error: case 1: the width is 10001, but the limit is 10000")]
#[case::short_row("8 2\r#######\r", "2:8: error: case 1: this row has 7 cells, but the width is 8")]
#[case::long_row("2 1\n# # #.\n", "2:5: error: case 1: this row has 4 cells, but the width is 2")]
#[case::after_a_row("1 1\n# x\n", r#"2:3: error: case 1: expected the end of the row, found "x""#)]
#[case::second_mark("3 1\nS s.\n", "2:3: error: case 1: one S too many: a grid has at most 1")]
#[case::columns_are_characters(
    "2 1\n\u{3000}#\u{a0}é\n",
    r##"2:4: error: case 1: expected one of "#.S", found "é""##
)]
#[case::escape("1 1\n\x1b[2J\n", r##"2:1: error: case 1: expected one of "#.S", found "\u{1b}""##)]
#[case::swapped(
    "2 3\n###\n###\n",
    "2:3: error: case 1: this row has 3 cells, but the width is 2 (are the width and height swapped?)"
)]
#[case::ctrl_z_too_soon("1 1\n#\n\x1a\n1 1\n#\n", "3:1: error: case 2: text follows this Ctrl-Z")]
fn an_error_has_its_place(#[case] input: &str, #[case] message: &str) {
    assert_eq!(error(input), message);
}

#[rstest]
fn lines_are_counted_deep_in_a_file(#[values("\n", "\r\n", "\r")] line_end: &str) {
    let input = ("3 2\n#.#\n\n...\n".repeat(30_000) + "1 1\n?\n").replace('\n', line_end);
    assert!(error(input).starts_with("120002:1: error: case 30001: "));
}

#[rstest]
fn a_stranger_is_found_in_any_column(#[values(1, 7, 8, 9, 63, 64, 65, 71, 72, 129)] width: usize) {
    for column in 0..width {
        // Each of these is one bit away from a real cell.
        for stranger in [b'"', b'/', b'#' | 0x80, b'.' | 0x80] {
            let mut row = vec![b'.'; width];
            row[column] = stranger;
            let input = [format!("{width} 1\n").as_bytes(), &row].concat();
            assert!(error(input).starts_with(&format!("2:{}: ", column + 1)));
        }
    }
}

#[rstest]
#[case::at_the_limit(0, Ok(vec![1]))]
#[case::past_it(1, Err("2:1: error: case 1: this line passes the limit of 1 MiB".into()))]
fn a_line_may_be_one_mebibyte(
    #[case] excess: usize,
    #[case] expected: std::result::Result<Vec<usize>, String>,
) {
    let input = format!("1 1\n{}.\n", " ".repeat((1 << 20) - 1 + excess));
    assert_eq!(floor(&mut input.as_bytes()).map_err(|error| error.to_string()), expected);
}

#[rstest]
fn a_long_line_after_the_terminator_is_only_ignored() {
    let input = format!("1 1\n.\n0 0\n{}", "x".repeat(3 << 20));
    assert_eq!(floor(&mut input.as_bytes()), Ok(vec![1]));
}

#[rstest]
#[case::half_a_unit(b"\xff\xfe1\0 \x001\0\n\0.")]
#[case::lone_surrogate(b"\xff\xfe1\0 \x001\0\n\0\x00\xd8")]
fn damaged_utf16_is_an_error(#[case] input: &[u8]) {
    assert_eq!(error(input), "2:1: error: case 1: expected one of \"#.S\", found \"\u{fffd}\"");
}

/// Gives a line a read, and fails the test if it is asked for one too many.
struct Typist<'a> {
    lines: std::str::SplitInclusive<'a, char>,
    warnings: Vec<String>,
}

impl Source for Typist<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.lines.next().expect("it waits for more than it needs").as_bytes().read(buffer)
    }

    fn is_interactive(&self) -> bool {
        true
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.warnings.push(warning.to_string());
    }
}

#[rstest]
#[case("0 0\n", &[])]
#[case("0 0 bye\n", &["3:5: warning: ignored the text after the last case"])]
fn nothing_is_read_after_a_typed_terminator(#[case] last: &str, #[case] warnings: &[&str]) {
    let text = format!("2 1\n..\n{last}");
    let mut typist = Typist { lines: text.split_inclusive('\n'), warnings: Vec::new() };
    assert_eq!(floor(&mut typist), Ok(vec![2]));
    assert_eq!(typist.warnings, warnings);
}

#[rstest]
fn a_ctrl_z_may_touch_the_last_line(
    #[values("0 0", "0 0 ", "")] end: &str,
    #[values("", "\r\n", " \n\n")] after: &str,
) {
    let text = format!("2 1\r\n..{}{end}\x1a{after}", if end.is_empty() { "" } else { "\r\n" });
    assert_eq!(floor(&mut text.as_bytes()), Ok(vec![2]));
}

#[rstest]
fn a_users_own_lines_and_names_are_read() -> Result<()> {
    let mut text = "Title\n2\n1\r\n\n 2\t\n3\nA name\n9x\n".as_bytes();
    let (mut input, mut sum) = (Input::new(&mut text), 0);
    assert_eq!(input.case_count()?, 2);
    input.lines(|text| {
        terminated(number(1..=2), end_of_line).map(|number| sum += number).parse(text)
    });
    assert_eq!((sum, input.number("the last", 3..=3)?), (3, 3));
    assert!(input.size(Order::HeightFirst).is_err() && input.has_next_case()?);
    input.start_case()?;
    assert_eq!(input.parse("a name", trimmed_line)?, b"A name");
    assert_eq!(input.case_error("too plain").to_string(), "7:1: error: case 2: too plain");
    let error = input.number("a digit", 1..=9).unwrap_err().to_string();
    assert_eq!(error, r#"8:1: error: case 2: expected a digit, found "9x""#);
    Ok(())
}

#[rstest]
#[case::mixed_line_ends(b"a\r\nb\rc\n\r\r\n", b"a\nb\nc\n\n\n")]
#[case::utf8_mark(b"\xef\xbb\xbfa \xff", b"a \xff")]
#[case::utf16(b"\xfe\xff\0a\0\r\0\n\0\xe9", "a\né".as_bytes())]
#[case::last_ctrl_z(b"a\x1ab\n\x1a\r\n", b"a\x1ab\n")]
#[case::empty(b"", b"")]
fn saved_text_is_cleaned(#[case] saved: &[u8], #[case] clean: &[u8]) {
    assert_eq!(clean_text(saved), clean);
}
