//! Says what a run with no failure tried, and what it did not.

use super::{arguments::Arguments, questions::Questions, search::Coverage};
use crate::{attempt::Examiner, home::Home, problem::Problem};
use maze_runner::terminal::argument;

/// No statement's grid has a longer side, unless it is thin.
const MOST_SUGGESTED_SIDE: usize = 2000;

pub fn tried(problem: &Problem, coverage: &Coverage, past: &Questions, seed: u64) -> Vec<String> {
    let Coverage { inputs, cases, largest_size, most_bytes, unchecked, .. } = coverage;
    let nothing = match (&problem.oracle, problem.inputs_are_legal) {
        (None, _) if problem.comparison.checker.is_none() => {
            "No crash, time-out or excess of memory"
        }
        (Some(_), false) => "No difference",
        _ => "No failure",
    };
    let generator = problem.series().generator();
    let extent = match generator {
        Some(generator) if generator.max_size.is_none() => format!("of up to {most_bytes} bytes"),
        Some(_) => format!("of sizes 1 to {largest_size} and up to {most_bytes} bytes"),
        None => format!("with {cases} cases and sides of up to {largest_size}"),
    };
    let plural = if *inputs == 1 { "" } else { "s" };
    let mut lines =
        vec![format!("{nothing} in {inputs} distinct input{plural}, {extent} (seed {seed}).")];
    let lab = problem.format().filter(|_| problem.inputs_are_legal && generator.is_none());
    if let Some(lab) = lab.filter(|_| coverage.refused == 0) {
        let families: Vec<_> = lab.families().iter().map(|family| family.name).collect();
        let (side, families) = (*lab.sides().end(), families.join(", "));
        lines.push(format!("That covers every family, up to {side} x {side}: {families}."));
    }
    if *unchecked > 0 && problem.oracle.is_some() {
        lines.push(format!(
            "The reference was too slow for {unchecked} of them, which were run with no answer to \
             compare. The largest size that it answered is {}.",
            coverage.largest_checked
        ));
    }
    if past.inputs > 0 {
        lines.push(format!(
            "With guesses from the sample dropped, {} more passed, with sides of up to {}.",
            past.inputs, past.largest_size
        ));
    }
    lines.extend(skipped(coverage));
    if generator.is_some_and(|generator| generator.ignores_its_seed()) {
        lines.push(
            "The generator ignores its seed, and so repeats itself. It is run as GENERATOR SEED \
             SIZE, or as --generator-arguments says.\nSeed it with that argument and not with the \
             clock, as in srand(atoi(argv[1])) or random.seed(int(sys.argv[1]))."
                .into(),
        );
    }
    lines
}

pub fn skipped(coverage: &Coverage) -> impl Iterator<Item = String> {
    let line = |(count, why)| format!("Skipped {count} of the inputs, because {why}.");
    [
        (coverage.unanswered, "the reference failed on them"),
        (coverage.refused, "the validator refused them"),
    ]
    .into_iter()
    .filter(|(count, _)| *count > 0)
    .map(line)
}

/// A paragraph for each thing, with the command that would try it.
pub fn not_tried(
    arguments: &Arguments,
    home: &dyn Home,
    examiner: Examiner,
    coverage: &Coverage,
    past: &Questions,
) -> Vec<String> {
    let (problem, mut paragraphs) = (examiner.problem, Vec::new());
    let (generator, description) = (problem.series().generator(), problem.description.as_ref());
    let is_checked = || {
        let (checker, inputs) = (problem.comparison.checker.as_ref()?, coverage.passed.inputs());
        let output = examiner.against(inputs.first()?.to_vec(), None).ok()?.judgement.output;
        checker.accepts_without_answer(inputs[0], &output).then_some(())
    };
    if problem.oracle.is_none() && is_checked().is_none() {
        let command = arguments.command(home, None);
        paragraphs.push(format!(
            "Not tried: whether the answers are right. Give a program that is right:\n  \
             {command} --reference FILE"
        ));
    }
    let reached = coverage.largest_size.max(past.largest_size);
    let larger = match generator {
        Some(generator) => generator.max_size.map(|_| ("sizes", reached.saturating_mul(10))),
        None => description
            .filter(|description| !description.has_fixed_size())
            .map(|_| ("sides", (10 * reached).min(MOST_SUGGESTED_SIDE).max(2 * reached))),
    };
    paragraphs.extend(larger.map(|(what, size)| {
        let command = arguments.command(home, Some(size));
        format!("Not tried: {what} over {reached}. Give the statement's limit, as in:\n  {command}")
    }));
    if problem.is_guessed {
        let samples = problem.tests.samples().map(|case| format!(" {}", argument(&case.input)));
        let rules = if past.is_complete { "" } else { "inputs that break its other guesses, " };
        let usage = match problem.is_listed {
            true => "name it as `description` in the crate's Cargo.toml",
            false => "give it in place of the sample",
        };
        paragraphs.push(format!(
            "Not tried: {rules}symbols that the sample lacks, and far larger numbers. Write the \
             statement's rules into this file, and {usage}:\n  {} describe{} > {}",
            home.command(),
            samples.collect::<String>(),
            argument(format!("{}.toml", problem.name).as_ref())
        ));
    }
    paragraphs
}
