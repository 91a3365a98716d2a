//! Each mistake is named in a program that makes it, and nothing else is.

use crate::{all_families, lab};
use maze_lab::{Lab, RunResult};
use maze_labs::LABS;
use rstest::rstest;
use std::cell::Cell;

/// Does as `stress` does: finds a failure, shrinks it, and asks why.
pub fn diagnose(
    lab: &'static dyn Lab,
    run: &mut dyn FnMut(&str) -> RunResult,
) -> Vec<&'static str> {
    let loops = Cell::new(0);
    let mut fails = |input: &str| match run(input) {
        RunResult::Printed(output) => {
            let answer = lab.answers(input.as_bytes()).unwrap();
            lab.check(input.as_bytes(), answer.as_bytes(), &output).is_some()
        }
        RunResult::Crashed => true,
        RunResult::Unfinished => {
            loops.set(loops.get() + 1);
            true
        }
    };
    let count = if lab.holds_one_case() { 1 } else { 20 };
    let mut inputs = (0..1000).map(|seed| all_families(lab, seed, count, 5 + seed as usize % 6));
    let failing = inputs.find(|input| fails(input)).expect("the program fails somewhere");
    // Each step that an endless loop survives takes the whole time limit, so those are few.
    let shrunk =
        lab.shrink(&failing, &mut |input| (loops.get() < 5).then(|| fails(input))).unwrap();
    lab.likely_mistakes(&shrunk, run)
}

/// Each program here is the oracle, with its `n`-th answer changed.
#[rstest]
#[case::label("poj3322", |_, answer: &str| format!("rolls = {answer}"), &["debugging"])]
#[case::numbers("poj3083", |n, answer: &str| format!("{n} 1 2\n{answer}"), &["debugging"])]
#[case::dump("uva705", |_, answer: &str| format!("#..\n\n.#.\n{answer}"), &["debugging"])]
#[case::gap("uva816", |_, answer: &str| format!("{answer}\n"), &["an extra empty line"])]
#[case::gap_before("poj3083", |n, answer: &str| format!("{}{answer}", if n > 1 { "\n" } else { "" }), &["an extra empty line"])]
#[case::no_gap("uva705", |_, answer: &str| answer.replace("\n\n", "\n"), &["is missing"])]
#[case::debugging_and_wrong("poj3322", |_, answer: &str| format!("go\n{}", answer.replace('2', "3")), &[])]
#[case::two_slips("uva705", |_, answer: &str| answer.replace("\n\n", "\n").replace(" C", "C"), &["empty line is missing", "space is missing"])]
#[case::capitals("poj3322", |_, answer: &str| answer.to_uppercase(), &["letter case"])]
#[case::one_long_line("uva816", |_, answer: &str| answer.replace(")\n  (", ") ("), &["does not end"])]
#[case::no_indent("uva816", |_, answer: &str| answer.replace("\n  ", "\n"), &["space is missing"])]
#[case::two_mistakes("uva705", |_, answer: &str| answer.replace("\n\n", "\n").replace("\n1 Cycles", "\n1 Cycle"), &["empty line is missing", "1 Cycle"])]
#[case::twice("poj3322", |_, answer: &str| answer.repeat(2), &[])]
#[case::negative("poj3322", |_, answer: &str| format!("-{answer}"), &[])]
#[case::always_impossible("poj3322", |_, _: &str| "Impossible\n".into(), &[])]
#[case::silent("poj3083", |_, _: &str| String::new(), &[])]
#[case::first_case_only("poj3083", |n, answer: &str| if n == 1 { answer.into() } else { String::new() }, &[])]
#[case::every_second_case("poj3322", |n, answer: &str| if n % 2 == 0 { "0\n".into() } else { answer.into() }, &[])]
#[case::never_counts("uva705", |n, answer: &str| answer.replace(&format!("#{n}:"), "#1:"), &[])]
#[case::blank_at_the_end("uva816", |_, answer: &str| answer.replace(")\n", ") \n"), &["extra space"])]
fn changed_answers_get_just_the_sentences_that_are_true(
    #[case] name: &str,
    #[case] change: fn(usize, &str) -> String,
    #[case] parts: &[&str],
) {
    let named = diagnose(lab(name), &mut |input| {
        let Ok(right) = lab(name).answers(input.as_bytes()) else { return RunResult::Crashed };
        let mut answers = Vec::<String>::new();
        for line in right.split_inclusive('\n') {
            match answers.last_mut() {
                Some(answer) if line.starts_with([' ', '\n']) || answer.ends_with(":\n") => {
                    *answer += line
                }
                _ => answers.push(line.into()),
            }
        }
        RunResult::Printed(
            (1..).zip(&answers).map(|(n, answer)| change(n, answer)).collect::<String>().into(),
        )
    });
    assert_names(&named, parts);
}

#[track_caller]
pub fn assert_names(named: &[&str], parts: &[&str]) {
    let are_due = named.iter().zip(parts).all(|(sentence, part)| sentence.contains(part));
    assert!(are_due && named.len() == parts.len(), "{named:?}");
}

/// Answers Bloxorz as if fragile floor were firm.
fn stands_on_fragile_floor(input: &str) -> RunResult {
    let answers = lab("poj3322").answers(input.replace('E', ".").as_bytes());
    answers.map_or(RunResult::Crashed, |answers| RunResult::Printed(answers.into()))
}

#[rstest]
fn debugging_output_does_not_hide_a_mistake() {
    let named = diagnose(lab("poj3322"), &mut |input| match stands_on_fragile_floor(input) {
        RunResult::Printed(answers) => RunResult::Printed([b"start\n", &answers[..]].concat()),
        reply => reply,
    });
    assert_names(&named, &["debugging", "stand on fragile"]);
}

/// `test` does not shrink its failure, and a large case is left to `stress`.
#[rstest]
#[case::many_cases(&["random"], 300, 9, &["stand on fragile"])]
#[case::one_large_case(&["weave"], 1, 150, &[])]
fn a_failure_may_have_many_cases_but_no_large_one(
    #[case] families: &[&str],
    #[case] count: usize,
    #[case] side: usize,
    #[case] named: &[&str],
) {
    let recipe = maze_lab::Recipe { families, seed: 5, count, sides: side..=side };
    let input = lab("poj3322").generate(&recipe).unwrap();
    assert_names(&lab("poj3322").likely_mistakes(&input, &mut stands_on_fragile_floor), named);
}

#[rstest]
fn a_mistake_is_not_blamed_for_a_failure_that_it_does_not_explain() {
    let input = lab("poj3322")
        .generate(&maze_lab::Recipe { families: &["open"], seed: 1, count: 1, sides: 40..=40 })
        .unwrap();
    let mut run = |given: &str| {
        if given == input {
            RunResult::Printed("7\n".into())
        } else {
            stands_on_fragile_floor(given)
        }
    };
    assert_names(&lab("poj3322").likely_mistakes(&input, &mut run), &[]);
}

/// The workbench gives the same reply to a program that loops and once its own time is up.
#[rstest]
fn running_out_of_time_is_no_evidence_of_a_loop() {
    let (lab, input) = (lab("uva816"), "A\n1 1 E 1 1\n0\nEND\n");
    let is_round_trip = |line: &str| line.len() == 9 && line[..3] == line[6..];
    let named = |has_little_time: bool| {
        let (mut is_up, mut runs) = (false, 0);
        lab.likely_mistakes(input, &mut |given| {
            runs += 1;
            let loops = given.lines().any(is_round_trip);
            is_up |= runs > 3 && loops && has_little_time;
            match lab.answers(given.as_bytes()) {
                Ok(answers) if !loops && !is_up => RunResult::Printed(answers.into()),
                _ => RunResult::Unfinished,
            }
        })
    };
    assert_names(&named(false), &["reached at once"]);
    assert_names(&named(true), &[]);
}

/// Like a visited set that is never cleared, this spoils the smallest maze whatever came before.
#[rstest]
fn kept_state_is_named_when_every_earlier_case_spoils_the_shrunk_one() {
    let lab = lab("poj3083");
    let named = diagnose(lab, &mut |input| {
        let Ok(right) = lab.answers(input.as_bytes()) else { return RunResult::Crashed };
        let widths = input.lines().filter_map(|line| line.split_once(' ')?.0.parse().ok());
        let mut widest = 0_usize;
        let answers = widths.zip(right.split_inclusive('\n')).map(|(width, answer)| {
            let is_spoiled = width <= widest;
            widest = widest.max(width);
            if is_spoiled {
                "0 0 0\n"
            } else {
                answer
            }
        });
        RunResult::Printed(answers.collect::<String>().into())
    });
    assert_names(&named, &["state is kept"]);
}

#[rstest]
fn a_program_that_never_answers_gets_no_guess(
    #[values(RunResult::Crashed, RunResult::Unfinished)] reply: RunResult,
) {
    for lab in LABS {
        let input = all_families(*lab, 1, 1, 6);
        assert_names(&lab.likely_mistakes(&input, &mut |_| reply.clone()), &[]);
    }
}
