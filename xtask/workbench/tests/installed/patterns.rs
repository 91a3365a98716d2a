//! What is said of wrong answers that have something in common, and of those that have nothing.

use maze_workbench::likeness::{at_a_types_limit, patterns};
use rstest::rstest;

/// Each pair is written `right|printed`.
#[rstest]
#[case(&["3|4", "9|10", "0|1"], "the number is always one too many")]
#[case(&["3|1", "9|7"], "the number is always 2 too few")]
#[case(&["3|9", "4|12"], "the number is always 3 times the right one")]
#[case(&["1 5 9|1 6 9", "2 8 4|2 3 4"], "only the second number of the line is wrong")]
#[case(&["7|Impossible", "12|Impossible"], "it prints \"Impossible\" where there is another answer")]
#[case(&["7|-1", "12|-1"], "it prints \"-1\" where there is another answer")]
#[case(&["-1|7", "-1|12"], "the right answer is \"-1\"")]
#[case(&["Yes|No", "Yes|No"], "it prints \"No\" for \"Yes\"")]
#[case(&["YES|Yes", "NO|No"], "only the case of letters differs")]
#[case(&["Case 1: 5.|Case 1: 5", "Case 2: 6.|Case 2: 6"], "only punctuation differs")]
#[case(&["1 2|2 1", "3 5|5 3"], "the numbers are right, but in another order")]
#[case(&["1.50|1.5", "2.00|2"], "the values are right, but they are written differently")]
#[case(&["5|sum\n5", "6|sum\n6"], "the right answer is there, among other text")]
#[case(&["2 Cycles|2 Loops", "3 Cycles|3 Loops"], "the numbers are right, and the words around them are not")]
#[case(&["5000000000|705032704", "3000000000|-1294967296"], "the right number never fits a 32-bit int, and the printed one always fits 32 bits")]
#[case::a_sign_is_no_punctuation(&["5|-5", "7|-7", "2|3"], "")]
#[case::nor_is_a_point(&["1.5|15", "2.25|225"], "")]
#[case::too_few_to_lean_one_way(&["3|4", "9|20", "1|5"], "")]
#[case::one_exception(&["3|4", "9|10", "5|4"], "")]
fn a_pattern_holds_for_every_pair(#[case] pairs: &[&str], #[case] sentence: &str) {
    let pair = |pair: &&str| {
        let (right, printed) = pair.split_once('|').unwrap();
        (format!("{right}\n"), format!("{printed}\n"))
    };
    assert_eq!(patterns(&pairs.iter().map(pair).collect::<Vec<_>>()).join("; "), sentence);
}

#[rstest]
#[case(32_000.0, 33_000.0, Some("a short holds up to 32767"))]
#[case(60_000.0, 70_000.0, Some("an unsigned short holds up to 65535"))]
#[case::right_beyond_it(34_000.0, 40_000.0, None)]
#[case::never_came_near(900.0, 33_000.0, None)]
#[case::wrong_only_far_beyond(32_000.0, 80_000.0, None)]
fn a_types_limit_is_named_only_where_answers_turn_wrong(
    #[case] right: f64,
    #[case] wrong: f64,
    #[case] end: Option<&str>,
) {
    let sentence = at_a_types_limit(right, wrong);
    assert_eq!(sentence.as_deref().and_then(|sentence| sentence.rsplit("; ").next()), end);
}
