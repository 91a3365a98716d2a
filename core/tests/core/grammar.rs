//! `Input` with ordinary nom parsers, and headers of any form.

use maze_core::{
    grammar::{end_of_line, number, token},
    Diagnostic, Input, Result, Rule, Source,
};
use nom::{
    branch::alt,
    bytes::complete::{is_a, tag},
    character::complete::{char, digit1},
    combinator::{map_res, value},
    error::context,
    multi::many0,
    sequence::{preceded, separated_pair, terminated},
    Parser,
};
use rstest::rstest;

/// Gives at most so many bytes a read, and keeps the warnings.
struct Trickle<'a>(&'a [u8], usize, Vec<String>);

impl Source for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let size = buffer.len().min(self.1);
        self.0.read(&mut buffer[..size])
    }

    fn warn(&mut self, warning: &Diagnostic) {
        self.2.push(warning.to_string());
    }
}

#[rstest]
fn a_parser_may_return_a_slice_of_the_text() -> Result<()> {
    let mut text = "#S.\n\n x".as_bytes();
    let mut input = Input::new(&mut text);
    assert_eq!(input.parse("a row", is_a("#.SE"))?, b"#S.");
    let error = input.parse("a row", is_a("#.SE")).unwrap_err();
    assert_eq!(error.to_string(), r#"3:2: error: expected a row, found "x""#);
    Ok(())
}

#[rstest]
#[case::innermost_context("3x300", r#"1:3: error: expected a byte, found "300""#)]
#[case::outer_context("3y4", r#"1:2: error: expected a pair, found "y4""#)]
#[case::line_stops("3x", "1:3: error: expected a byte, but found none")]
fn a_failure_keeps_its_context_and_its_place(#[case] text: &str, #[case] message: &str) {
    let byte = || {
        context("a byte", map_res(digit1, |digits| String::from_utf8_lossy(digits).parse::<u8>()))
    };
    let pair = context("a pair", separated_pair(byte(), char('x'), byte()));
    // The alternative that got further gives the message.
    let parser = alt((pair, value((0, 0), tag("none"))));
    assert_eq!(
        Input::new(&mut text.as_bytes()).parse("?", parser).unwrap_err().to_string(),
        message
    );
}

#[rstest]
fn a_bad_token_is_shown_whole() {
    let error = Input::new(&mut " Stop!".as_bytes()).parse("Stop", token(tag("Stop"))).unwrap_err();
    assert_eq!(error.to_string(), r#"1:2: error: expected Stop, found "Stop!""#);
}

/// `Case 1 2 3 ;` or `Stop`.
fn header(text: &[u8]) -> Rule<'_, Option<usize>> {
    let numbers =
        terminated(many0(number(1..=99)), (context("a semicolon", token(char(';'))), end_of_line));
    let case = preceded(token(tag("Case")), numbers).map(|numbers| Some(numbers.iter().sum()));
    alt((case, value(None, token(tag("Stop"))))).parse(text)
}

fn sums(text: &str, read_size: usize) -> (Result<Vec<usize>>, Vec<String>) {
    let mut source = Trickle(text.as_bytes(), read_size, Vec::new());
    let mut input = Input::new(&mut source);
    let sums = std::iter::from_fn(|| match input.next_case(header) {
        Ok(Some(13)) => Some(Err(input.case_error("unlucky"))),
        sum => sum.transpose(),
    });
    let sums = sums.collect();
    (sums, source.2)
}

#[rstest]
fn a_rule_goes_on_over_lines_and_reads(#[values(1, 7, usize::MAX)] read_size: usize) {
    let long = format!("Case{} ;\n", "\r\n 2".repeat(40_000));
    assert_eq!(
        sums(&format!("{long}Case 5\n\n;\nStop\n"), read_size),
        (Ok(vec![80_000, 5]), vec![])
    );
    let error =
        sums(&format!("{long}  Case 6\n{}7 ;\n", "\n".repeat(70_000)), read_size).0.unwrap_err();
    assert_eq!(error.to_string(), "40002:3: error: case 2: unlucky");
    let error = sums("Case 1\n2\n", read_size).0.unwrap_err();
    assert_eq!(error.to_string(), "2:1: error: case 1: expected a semicolon, but the input ends");
}

#[rstest]
fn a_title_is_what_the_header_cannot_start_with() {
    let warning = "1:1: warning: skipped this line as a title";
    assert_eq!(sums("Sample\nCase 4 ;\n", 3), (Ok(vec![4]), vec![warning.into()]));
}
