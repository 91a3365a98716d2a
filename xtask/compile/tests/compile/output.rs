//! Each judge's rule for white space.
#![cfg(unix)]

use crate::trial::{contains_all, referee};
use maze_compile::{
    judges::Judge::{self, *},
    program::command_line,
};
use maze_runner::{
    difference::{first_other_line, Checker, Difference, Mismatch, Place, Spacing},
    Verdict::{self, *},
};
use rstest::rstest;

/// Takes `b a` as well as `a b`.
struct EitherOrder(Spacing);

impl Checker for EitherOrder {
    fn compare(
        &self,
        _: &[u8],
        answer: &[u8],
        output: &[u8],
    ) -> anyhow::Result<Option<Difference>> {
        Ok(self.0.difference(answer, output, &|expected, output| {
            let is_wrong = output != expected && output != b"b a\nc\n";
            let (expected, output) = (expected.into(), output.into());
            is_wrong.then_some(Mismatch { place: Place::Case(1), expected, output })
        }))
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
    WrongAnswer,
    "expected: \"b a\\n\"\n  printed:  \"b a\\t\\n\""
)]
#[case("a  b\nc\n", PresentationError, WrongAnswer, "in white space alone")]
#[case("a b\n\nc\n", PresentationError, WrongAnswer, "in white space alone")]
#[case("a c\nb\n", WrongAnswer, WrongAnswer, "case 1 is wrong\n")]
#[case("a b\nc d\n", WrongAnswer, WrongAnswer, "printed:  c d")]
#[case("a b\nc\nd\n", WrongAnswer, WrongAnswer, "followed by more\n  printed:  d")]
#[case("", WrongAnswer, WrongAnswer, "printed nothing")]
fn white_space_is_judged_by_the_judges_rule(
    #[case] output: &str,
    #[case] strictly: Verdict,
    #[case] on_luogu: Verdict,
    #[case] reason: &str,
) {
    for (judge, verdict) in [(Poj, strictly), (Uva, strictly), (Luogu, on_luogu)] {
        let cat = command_line("cat").unwrap();
        let checker = EitherOrder(judge.spacing());
        let mut referee = referee(&cat, 1.0, 64.0);
        referee.checker = &checker;
        let judgement = referee.judge(output.as_bytes(), Some(b"a b\nc\n")).unwrap();
        assert_eq!(judgement.verdict, verdict, "{judge}: {}", judgement.reason);
        contains_all(&judgement.reason, &[if verdict == Accepted { "" } else { reason }]);
    }
}

#[rstest]
#[case::later_line("1\n2\n3\n".into(), "1\n2\n4\n".into(), "line 3 is wrong\n  expected: 3\n  printed:  4")]
#[case::far_along("7 ".repeat(500) + "8\n", "7 ".repeat(500) + "9\n", "from byte 1001 of the line")]
#[case::far_along("7 ".repeat(500) + "8\n", "7 ".repeat(500) + "9\n", "7 7 9")]
#[case::every_line("1\n".repeat(30), "2\n".repeat(30), "expected: 1\n  printed:  2")]
fn the_first_difference_is_in_sight(
    #[case] answer: String,
    #[case] output: String,
    #[case] part: &str,
) {
    let found = Spacing::USUAL.difference(answer.as_bytes(), output.as_bytes(), &first_other_line);
    contains_all(&found.unwrap().text, &[part]);
}

#[rstest]
fn a_judge_is_found_by_its_name_or_its_problems() {
    assert_eq!("UVa".parse(), Ok(Uva));
    assert_eq!(
        "cf".parse::<Judge>(),
        Err("the judges are poj, uva, luogu, atcoder, codeforces".into())
    );
    assert_eq!(["poj1000", "mine"].map(Judge::of_problem), [Some(Poj), None]);
}
