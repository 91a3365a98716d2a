//! Each judge's rule for white space.
#![cfg(unix)]

use crate::trial::{contains_all, referee};
use maze_judge::{
    difference::{Checker, Mismatch},
    judges::Judge::{self, *},
    program::command_line,
    verdict::Verdict::{self, *},
};
use rstest::rstest;

/// Takes `b a` as well as `a b`.
struct EitherOrder;

impl Checker for EitherOrder {
    fn check(&self, _: &[u8], expected: &[u8], output: &[u8]) -> Option<Mismatch> {
        let mismatch = Mismatch { case: 1, expected: expected.into(), output: output.into() };
        (output != expected && output != b"b a\nc\n").then_some(mismatch)
    }
}

#[rstest]
#[case("b a\nc\n", Accepted, Accepted, "")]
#[case("a b\nc", PresentationError, Accepted, "expected: \"c\\n\"\n  printed:  \"c\"")]
#[case("a b \nc\n", PresentationError, Accepted, r#"printed:  "a b \n""#)]
#[case("a b\r\nc\r\n", PresentationError, Accepted, r#"printed:  "a b\r\n""#)]
#[case("a b\nc\n\n", PresentationError, Accepted, r#"printed:  "\n""#)]
#[case(
    "b a\t\nc\n",
    PresentationError,
    Accepted,
    "expected: \"b a\\n\"\n  printed:  \"b a\\t\\n\""
)]
#[case("a  b\nc\n", PresentationError, WrongAnswer, "in white space alone")]
#[case("a b\n\nc\n", PresentationError, WrongAnswer, "in white space alone")]
#[case("a c\nb\n", WrongAnswer, WrongAnswer, "case 1 is wrong\n")]
#[case("a b\nc d\n", WrongAnswer, WrongAnswer, "printed:  c d")]
#[case("", WrongAnswer, WrongAnswer, "printed nothing")]
fn white_space_is_judged_by_the_judges_rule(
    #[case] output: &str,
    #[case] strictly: Verdict,
    #[case] on_luogu: Verdict,
    #[case] reason: &str,
) {
    for (judge, verdict) in [(Poj, strictly), (Uva, strictly), (Luogu, on_luogu)] {
        let mut cat = command_line("cat").unwrap();
        cat.judge = Some(judge);
        let mut referee = referee(&cat, 1.0, 64.0);
        referee.checker = Some(&EitherOrder);
        let judgement = referee.judge(output.as_bytes(), Some(b"a b\nc\n")).unwrap();
        assert_eq!(judgement.verdict, verdict, "{judge}: {}", judgement.reason);
        contains_all(&judgement.reason, &[if verdict == Accepted { "" } else { reason }]);
    }
}

#[rstest]
fn a_judge_is_found_by_its_name_or_its_problems() {
    assert_eq!("UVa".parse(), Ok(Uva));
    assert_eq!("cf".parse::<Judge>(), Err("the judges are poj, uva, luogu".into()));
    assert_eq!(["poj1000", "mine"].map(Judge::of_problem), [Some(Poj), None]);
}
