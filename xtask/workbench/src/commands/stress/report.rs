//! Words what `stress` found.

use super::{search::Search, shrink::Shrunk, Find};
use crate::{
    attempt::Attempt,
    explain::Reasons,
    problem::{ours, Problem},
    trial::ran_to_its_end,
};
use anyhow::{ensure, Result};
use maze_lab::View;
use maze_runner::{
    difference::Place,
    process::is_interrupted,
    terminal::{excerpt, note, paint, printable, say, BAD},
};

/// A longer input or picture is left to its file.
const MOST_LINES: usize = 60;

/// The verdict, where it was given, and why. An input that may be illegal convicts nobody.
pub fn headline(problem: &Problem, place: &str, Attempt { judgement, .. }: &Attempt) -> String {
    if problem.inputs_are_legal {
        return format!("{} on {place}: {}", judgement.verdict, judgement.reason);
    }
    let start = format!("{} on {place}", paint(BAD, "The programs differ"));
    match judgement.reason.split_once('\n') {
        Some((_, details)) if ran_to_its_end(judgement.verdict) => format!("{start}:\n{details}"),
        _ => {
            format!("{start}: the reference answers it, but not the solution: {}", judgement.reason)
        }
    }
}

pub fn failure(problem: &Problem, find: &Find, shrunk: &Shrunk) {
    let (before, after) = (&find.attempt.input, &shrunk.failure.input);
    let size = if before == after {
        format!("of {} bytes", after.len())
    } else {
        format!("shrunk from {} to {} bytes", before.len(), after.len())
    };
    say(headline(problem, &format!("{}, {size}", find.place), &shrunk.failure));
    shrunk.remarks.iter().for_each(say);
}

/// Prints the input, the answers and a picture. Returns the case's number if it was too large to draw.
pub fn input_and_answers(problem: &Problem, failure: &Attempt, reasons: &Reasons) -> Option<usize> {
    let Attempt { input, answer, judgement, .. } = failure;
    let text = String::from_utf8_lossy(input);
    // The input stands flush left, so that it can be copied.
    if text.lines().count() <= MOST_LINES && text.len() <= 100 * MOST_LINES {
        let lines: Vec<_> = text.lines().map(printable).collect();
        say(format_args!("\nInput:\n{}", lines.join("\n")));
    }
    let brief = |text: &[u8]| match text {
        [] => excerpt("(nothing)", 1),
        _ => excerpt(&String::from_utf8_lossy(text), 12),
    };
    let right = if problem.inputs_are_legal { "Right answer" } else { "The reference's answer" };
    let own = match (ran_to_its_end(judgement.verdict), problem.inputs_are_legal) {
        (true, true) => "Its answer",
        (true, false) => "The solution's answer",
        (false, _) => "It had printed",
    };
    say(format_args!("\n{right}:\n{}\n{own}:\n{}", brief(answer), brief(&reasons.printed)));

    let format = problem.format().filter(|_| !reasons.has_every_answer)?;
    let first_wrong = problem.comparison.first_mismatch(input, answer, &reasons.printed);
    let cases = format.validate(input).unwrap_or(1);
    let case = match first_wrong.map(|mismatch| mismatch.place) {
        Some(Place::Case(number)) if ran_to_its_end(judgement.verdict) => number.min(cases),
        _ => cases,
    };
    let picture = ours(|| Ok(format.picture(&mut &input[..], case, View::Solution)?.to_text()));
    let solved = if problem.inputs_are_legal { ", solved" } else { "" };
    match picture {
        Ok(picture) if picture.lines().count() > MOST_LINES => return Some(case),
        Ok(picture) => say(format_args!("\nCase {case}{solved}:\n{}", picture.trim_end())),
        Err(error) => note(format_args!("warning: no picture: {error:#}")),
    }
    None
}

pub fn success(problem: &Problem, search: &Search, seed: u64) -> Result<()> {
    let Search { inputs, cases, refused, .. } = search;
    ensure!(!is_interrupted(), "stopped by Ctrl-C, after {cases} cases had passed (seed {seed})");
    ensure!(*inputs > 0, "the validator refused all {refused} inputs, so nothing was tested");
    let nothing = if problem.inputs_are_legal { "No failure" } else { "No difference" };
    match (search.largest_size, problem.families()) {
        (Some(size), _) => {
            say(format_args!("{nothing} in {inputs} inputs, of sizes 1 to {size} (seed {seed})."));
        }
        (None, format) => {
            say(format_args!("{nothing} in {cases} cases, in {inputs} inputs (seed {seed})."));
            if let Some(format) = format.filter(|_| problem.inputs_are_legal && *refused == 0) {
                let families: Vec<_> = format.families().iter().map(|family| family.name).collect();
                let side = *format.sides().end();
                say(format_args!(
                    "That covers every family, from tiny cases to the full size of {side} x {side}: {}.",
                    families.join(", ")
                ));
            }
        }
    }
    Ok(())
}

/// What the user should know of the inputs, whether or not one failed.
pub fn about_the_inputs(problem: &Problem, search: &Search, has_failed: bool) {
    let mut lines = Vec::new();
    if problem.has_constant_generator() {
        lines.push(
            "The generator printed the same input every time. It is run as GENERATOR SEED SIZE: \
            seed its random numbers with the first argument."
                .into(),
        );
    }
    for (count, why) in [
        (search.unanswered, "the reference failed on them"),
        (search.refused, "the validator refused them"),
    ] {
        if count > 0 {
            lines.push(format!("Skipped {count} of the inputs, because {why}."));
        }
    }
    if has_failed && !problem.inputs_are_legal {
        lines.push("Check the input against the statement: on one that breaks a rule, two right programs may differ.".into());
    }
    lines.iter().for_each(|line| say(format_args!("\n{line}")));
}
