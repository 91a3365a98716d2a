//! Dropping what was guessed from a sample.

use crate::{described, generated, sample, sizes};
use maze_describe::Agreement;
use maze_lab::Inputs;
use rstest::rstest;

/// For each dropped guess in turn, what its first inputs break.
fn broken(sample: &str, are_sides_known: bool) -> Vec<String> {
    let mut all = Vec::new();
    described(sample).drop_guesses(are_sides_known, &mut |relaxed, _| {
        for input in (0..6).map(|seed| generated(relaxed, seed, 1)) {
            assert_eq!(relaxed.validate(input.as_bytes()), Ok(1), "{input}");
            all.extend(relaxed.broken_guesses(input.as_bytes()));
        }
        Some(Agreement::UpTo(100))
    });
    all
}

#[rstest]
#[case::marks("3 4\n.#.F\n.S..\n#..#\n", &["a side is", "\"#\" does not occur", "\"F\" occurs", "\"S\" occurs"])]
#[case::square("2 2\n1 7\n3 9\n", &["its height given first", "a cell is"])]
#[case::places("3 3\n1 1\n...\n.#.\n...\n", &["not square", "a place is its row and column from 1"])]
#[case::number("2 3 50\n.#.\n...\n", &["cuts some cells off", "the number n1 is"])]
fn the_likeliest_to_be_legal_come_first(#[case] sample: &str, #[case] clauses: &[&str]) {
    let all = broken(sample, false);
    let firsts = clauses.iter().map(|part| all.iter().position(|clause| clause.contains(part)));
    let firsts: Vec<_> = firsts.collect();
    assert!(firsts[0].is_some() && firsts.is_sorted(), "{firsts:?} in {all:#?}");
}

#[rstest]
#[case(Agreement::Differ, true)]
#[case(Agreement::UpTo(0), true)]
#[case(Agreement::UpTo(9), false)]
fn the_other_order_of_the_sides_is_tried_unless_the_first_works(
    #[case] agreement: Agreement,
    #[case] is_tried: bool,
) {
    let mut files = String::new();
    described(&sample("slope")).drop_guesses(false, &mut |relaxed, _| {
        files += &relaxed.to_toml();
        Some(agreement)
    });
    assert_eq!(files.contains("width height"), is_tried);
}

#[test]
fn sides_that_were_given_are_no_guess() {
    assert!(!broken(&sample("lakes"), true).iter().any(|clause| clause.contains("a side")));
}

/// Two corners hold a `W`, so dropping only the rule that there is one changes nothing.
#[test]
fn a_rule_that_others_hide_is_dropped_with_them() {
    let mut has_no_lake = false;
    described(&sample("lakes")).drop_guesses(true, &mut |relaxed, _| {
        has_no_lake |= (0..60).any(|seed| !generated(relaxed, seed, 1).contains('W'));
        Some(Agreement::UpTo(100))
    });
    assert!(has_no_lake);
}

#[test]
fn the_longest_side_can_be_set() {
    for side in [2, 40] {
        let description = described(&sample("lakes")).with_longest_side(side).unwrap();
        assert_eq!(sizes(&description, &description.largest("mixed").unwrap()), [(side, side)]);
    }
    assert!(described(&sample("flip")).with_longest_side(9).is_err());
    assert!(described(&sample("borg")).with_longest_side(3).is_err());
}
