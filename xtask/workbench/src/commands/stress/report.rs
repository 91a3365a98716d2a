//! The parts of the report of a failure.

use super::{search::Find, shrink::Shrunk};
use crate::{
    attempt::Attempt,
    explain::Reasons,
    problem::Problem,
    trial::{ran_to_its_end, Test},
};
use maze_lab::View;
use maze_runner::{
    difference::Place,
    terminal::{excerpt, note, paint, printable, say, BAD},
};

/// A longer input or picture is left to its file.
const MOST_LINES: usize = 60;

pub fn failed_sample(problem: &Problem, Find { place, attempt, .. }: &Find) {
    if attempt.judgement.calls_freopen {
        return;
    }
    say(match problem.inputs_are_legal || problem.oracle.is_none() {
        true => {
            format!("It fails the statement's own sample, with {}.\n", attempt.judgement.verdict)
        }
        false => format!("The programs differ on the sample itself, {place}.\n"),
    });
}

/// The verdict, where it was given, and why. A difference on an input that may be illegal gets none.
pub fn headline(problem: &Problem, found: &Attempt, Shrunk { best, remark, .. }: &Shrunk) {
    let Attempt { test: test @ Test { input, .. }, judgement, .. } = &best.attempt;
    let place = match (found.test.input.len(), input.len()) {
        (_, bytes) if *input == found.test.input => format!("{}, of {bytes} bytes", best.place),
        (before, after) => format!("{}, shrunk from {before} to {after} bytes", best.place),
    };
    let (verdict, reason) = (judgement.verdict, &judgement.reason);
    let differ = format!("{} on {place}", paint(BAD, "The programs differ"));
    say(match reason.split_once('\n') {
        _ if problem.inputs_are_legal || test.known_answer().is_none() => {
            format!("{verdict} on {place}: {reason}")
        }
        Some((_, details)) if ran_to_its_end(verdict) => format!("{differ}:\n{details}"),
        _ => format!("{differ}: the reference answers it, but not the solution: {reason}"),
    });
    remark.iter().for_each(say);
}

/// Flush left under its heading, unless it is too long.
pub fn input_to_copy(input: &[u8], most_lines: usize) -> Option<String> {
    let text = String::from_utf8_lossy(input);
    let is_short = text.lines().count() <= most_lines && text.len() <= 100 * most_lines;
    is_short
        .then(|| text.lines().fold("Input:".into(), |all: String, it| all + "\n" + &printable(it)))
}

pub fn brief(output: &[u8]) -> String {
    excerpt(&String::from_utf8_lossy(if output.is_empty() { b"(nothing)" } else { output }), 12)
}

/// Prints the input, the answers and a picture. Returns the case's number if it was too large to draw.
pub fn input_and_answers(problem: &Problem, failure: &Attempt, reasons: &Reasons) -> Option<usize> {
    let Attempt { test: Test { input, answer, .. }, judgement, .. } = failure;
    input_to_copy(input, MOST_LINES).iter().for_each(|text| say(format_args!("\n{text}")));
    let right = if problem.inputs_are_legal { "Right answer" } else { "The reference's answer" };
    let own = match (ran_to_its_end(judgement.verdict), problem.inputs_are_legal) {
        (true, true) => "Its answer",
        (true, false) => "The solution's answer",
        (false, _) => "It had printed",
    };
    let right = failure.test.known_answer().map(|answer| format!("\n{right}:\n{}", brief(answer)));
    say(format_args!("{}\n{own}:\n{}", right.unwrap_or_default(), brief(&reasons.printed)));

    let format = problem.format().filter(|_| !reasons.has_every_answer)?;
    let first_wrong = problem.comparison.first_mismatch(input, answer, &reasons.printed);
    let cases = format.validate(input).unwrap_or(1);
    let case = match first_wrong.map(|mismatch| mismatch.place) {
        Some(Place::Case(number)) if ran_to_its_end(judgement.verdict) => number.min(cases),
        _ => cases,
    };
    let picture = format.picture(&mut &input[..], case, View::Solution).map(|it| it.to_text());
    let solved = if problem.lab.is_some() { ", solved" } else { "" };
    match picture {
        Ok(picture) if picture.lines().count() > MOST_LINES => return Some(case),
        Ok(picture) => say(format_args!("\nCase {case}{solved}:\n{}", picture.trim_end())),
        Err(error) => note(format_args!("warning: no picture: {error:#}")),
    }
    None
}

/// Prints the command that made the input, if a generator did.
pub fn generator_command(problem: &Problem, Find { attempt, generated, .. }: &Find) {
    let Some((generator, made)) = problem.series().generator().zip(generated.as_ref()) else {
        return;
    };
    say(format_args!("Made by: {}", generator.command(made.seed, made.size)));
    if generator.run(made.seed, made.size).is_ok_and(|again| again.input != made.input) {
        say("         That now prints another input, so the generator ignores its seed.");
    } else if made.input != attempt.test.input {
        say("         Shrinking then edited what that prints.");
    }
}
