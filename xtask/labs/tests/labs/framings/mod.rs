//! Labs whose inputs hold exactly one case, or a count of cases, as the manual shows them.

mod peaks;

use crate::mistakes::{assert_names, diagnose};
use maze_core::Input;
use maze_lab::{conformance::Conformance, Inputs, Lab, Recipe, RunResult};
use peaks::{peaks, read_grid, solve_counted, solve_one, CountedPeaks, Peaks};
use rstest::rstest;

#[rstest]
#[case::single(Conformance { lab: &Peaks, methods: &[solve_one] })]
#[case::counted(Conformance { lab: &CountedPeaks, methods: &[solve_counted] })]
fn a_right_solver_conforms(#[case] subject: Conformance) {
    subject.agrees_with_oracle(1, 6, 100);
    subject.forgives_untidy_forms(3, 30);
    subject.survives_damage(1, 300);
}

#[rstest]
#[should_panic = "not Some"]
fn a_wrong_solver_of_one_case_does_not() {
    let zero: maze_core::Solver = |_, sink| maze_core::Answer::default().text("0\n").send(sink);
    Conformance { lab: &Peaks, methods: vec![zero].leak() }.agrees_with_oracle(1, 6, 100);
}

#[rstest]
fn cases_are_never_joined() {
    let recipe = Recipe { families: &["random"], seed: 1, count: 2, sides: 1..=3 };
    assert!(Peaks.generate(&recipe).is_err());
    assert!(Peaks.validate(b"1 1\n5\n1 1\n6\n").is_err());
    assert!(!<dyn Lab>::mistakes(&Peaks).iter().any(|sentence| sentence.contains("case before")));
}

type Program = fn(&Vec<Vec<usize>>) -> String;

#[rstest]
#[case::listed(|grid: &_| peaks(grid, usize::ge), &["as high as a neighbour"])]
#[case::listed_and_a_slip(|grid: &_| peaks(grid, usize::ge) + "\n", &["extra empty line", "as high as a neighbour"])]
#[case::debugging(|grid: &_| format!("done\n{}", peaks(grid, usize::gt)), &["debugging"])]
#[case::unlisted(|grid: &_| peaks(grid, usize::lt), &[])]
fn a_program_for_one_case_is_given_one_at_a_time(#[case] program: Program, #[case] parts: &[&str]) {
    let mut runs = 0;
    let named = diagnose(&Peaks, &mut |input| {
        runs += 1;
        assert_eq!(Peaks.validate(input.as_bytes()), Ok(1));
        RunResult::Printed(
            program(&read_grid(&mut Input::new(&mut input.as_bytes())).unwrap()).into(),
        )
    });
    assert_names(&named, parts);
    assert!(runs <= 120, "{runs} runs");
}

#[rstest]
fn the_manual_shows_this_code() {
    let lines =
        |text: &str| text.lines().map(|line| format!("{}\n", line.trim())).collect::<String>();
    let code = lines(include_str!("peaks.rs"));
    let manual = include_str!("../../../../../docs/labs.md");
    let examples: Vec<_> =
        manual.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() >= 2);
    for example in examples {
        assert!(code.contains(&lines(example)), "peaks.rs lacks:\n{example}");
    }
}
