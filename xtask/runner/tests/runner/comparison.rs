//! Tokens, letter case and tolerances.

use maze_runner::{
    comparison::{Leniency, Tolerance},
    difference::{Checker, Spacing},
};
use rstest::rstest;

fn difference(leniency: Leniency, answer: &str, output: &str) -> Option<String> {
    let found = leniency.compare(b"", answer.as_bytes(), output.as_bytes()).unwrap();
    found.map(|found| anstream::adapter::strip_str(&found.text).to_string())
}

#[rstest]
#[case("1 2\n3\n", "1\r\n2   3", None)]
#[case("", " \n", None)]
#[case("1 2\n", "12\n", Some("line 1 is wrong"))]
#[case("YES\n", "Yes\n", Some("line 1 is wrong"))]
#[case("1 2\n3 4\n", "1\n2\n3\n5\n", Some("line 2 is wrong\n  expected: 3 4\n  printed:  5"))]
#[case("1\n2\n", "1\n", Some("printed nothing for it"))]
#[case("1\n", "1\n2\n", Some("followed by more\n  printed:  2"))]
fn tokens_are_compared_whatever_is_between_them(
    #[case] answer: &str,
    #[case] output: &str,
    #[case] said: Option<&str>,
) {
    let found = difference(Spacing::Tokens.into(), answer, output);
    assert_eq!(found.is_some(), said.is_some(), "{found:?}");
    assert!(found.as_deref().unwrap_or("").contains(said.unwrap_or("")), "{found:?}");
}

#[rstest]
#[case("YES 1\n", "yes 1 \n", true)]
#[case("YES 1\n", "yes\n1\n", false)]
#[case("YES\n", "YEP\n", false)]
fn letter_case_alone_can_be_ignored(
    #[case] answer: &str,
    #[case] output: &str,
    #[case] is_right: bool,
) {
    let leniency = Leniency { ignores_case: true, ..Spacing::USUAL.into() };
    assert_eq!(difference(leniency, answer, output).is_none(), is_right);
}

#[rstest]
#[case(1e-6, "1.500000 5.0", " 1.5000000000000000E+000 +5.", true)]
#[case(1e-6, "0.5", ".5000001", true)]
#[case(1e-6, "0", "-0.0000001", true)]
#[case(1e-6, "1000000000.0", "1000000999", true)]
#[case(1e-6, "0.100000", "0.100001", true)]
#[case(1e-6, "0.100000", "0.1000011", false)]
#[case(1e-6, "1.0", "nan", false)]
#[case(1e-6, "inf", "infinity", false)]
#[case(1e-6, "1e999", "2e999", false)]
#[case(1e-6, "12.5%", "12.5000001%", true)]
#[case(1e-6, "(1.0,-2.0)", "(1,-2.0000001)", true)]
#[case(1e-6, "12.5%", "12.5", false)]
#[case(1e-6, "12:05", "12:5", false)]
#[case(1e-6, "#1:", "#1.0:", false)]
#[case(1e-6, "x12", "x123", false)]
#[case(0.0, "1.50", "15e-1", true)]
#[case(0.0, "0", "-0.00", true)]
#[case(0.0, "100", "0100.0", true)]
#[case(0.0, "9007199254740993", "9007199254740992", false)]
#[case(0.0, "0.1", "0.10000000000000001", false)]
fn a_tolerance_applies_to_numbers(
    #[case] error: f64,
    #[case] answer: &str,
    #[case] output: &str,
    #[case] is_right: bool,
) {
    let tolerance = Some(Tolerance::new(error).unwrap());
    let leniency = Leniency { tolerance, ..Spacing::Tokens.into() };
    assert_eq!(difference(leniency, answer, output).is_none(), is_right);
}

#[rstest]
fn a_tolerance_that_would_accept_anything_is_refused(
    #[values(1.0, 1e6, -1e-6, f64::NAN)] error: f64,
) {
    assert!(Tolerance::new(error).is_err());
}
