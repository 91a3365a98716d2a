//! A run's failures, with those that are the same gathered into one report.

use crate::{
    explain::{self, also_found},
    problem::Problem,
    trial::{is_flaky, ran_out, ran_to_its_end, Test},
};
use anyhow::Result;
use maze_compile::verdict::{Examination, Judgement, Referee};
use maze_runner::{
    process::is_interrupted,
    terminal::{excerpt, note},
    Verdict,
};
use std::collections::HashSet;

/// After this many reports with one verdict, further files are only named.
const MOST_REPORTS: usize = 3;
/// A longer input is left to its file.
const MOST_LINES: usize = 12;

pub const FLAKY: &str = "This failure is flaky: run again on the same input, the program passed. \
    Look for uninitialised memory, randomness or a time close to the limit.";

pub struct Report {
    /// The program that failed.
    label: String,
    verdict: Verdict,
    /// What makes another failure the same as this one.
    signature: String,
    /// The first file.
    pub name: String,
    /// What was run on it, if that is to blame.
    pub test: Option<Test>,
    /// The lines about it.
    pub lines: Vec<String>,
    same: Vec<String>,
    others: Vec<String>,
}

#[derive(Default)]
pub struct Failures {
    pub reports: Vec<Report>,
    /// A line for each failure for which nothing was run.
    pub unrun: Vec<String>,
    known_unrun: HashSet<String>,
    /// The number of files.
    pub count: usize,
}

/// A program's failure on one file.
pub struct Failure<'a> {
    pub label: &'a str,
    pub name: &'a str,
    pub test: &'a Test,
    pub judgement: &'a Judgement,
    /// The statement's rule that the input breaks, if that excuses it.
    pub excuse: Option<String>,
}

impl Failures {
    /// Records a failure for which nothing was run.
    pub fn add_unrun(&mut self, verdict: Verdict, name: &str, reason: &str) {
        let line = format!("{verdict} {name}: {reason}");
        // Both methods of a solver meet a broken file.
        if self.known_unrun.insert(line.clone()) {
            self.count += 1;
            self.unrun.push(line);
        }
    }

    /// Records a failure, and looks for its cause unless it is one that is known already.
    pub fn add(&mut self, problem: &Problem, referee: Referee, failure: Failure) {
        self.count += 1;
        let Failure { label, name, test, judgement, .. } = failure;
        let verdict = judgement.verdict;
        let is_alike = |report: &Report| report.label == label && report.verdict == verdict;
        let alike = self.reports.iter().filter(|report| is_alike(report)).count();
        // Running out again would take as long again, to say nothing new.
        let is_news = if ran_out(verdict) { alike == 0 } else { alike < MOST_REPORTS };
        let examination = match is_news && !judgement.is_whatever_the_input {
            true => if_possible(referee.examine(&test.input, judgement)),
            false => Examination::default(),
        };
        let signature = match &examination.cause {
            Some(cause) if !ran_out(verdict) => cause.place.clone(),
            _ => signature(judgement),
        };
        let mut known = self.reports.iter_mut().filter(|report| is_alike(report));
        if let Some(report) = known.find(|report| report.signature == signature) {
            report.same.push(name.into());
        } else if let Some(last) =
            self.reports.iter_mut().rfind(|report| alike >= MOST_REPORTS && is_alike(report))
        {
            last.others.push(name.into());
        } else {
            let lines = self.lines(problem, referee, &failure, examination);
            let test = Some(test.clone()).filter(|_| !judgement.is_whatever_the_input);
            let (label, name, same, others) = (label.into(), name.into(), Vec::new(), Vec::new());
            self.reports.push(Report {
                label,
                verdict,
                signature,
                name,
                test,
                lines,
                same,
                others,
            });
        }
    }

    fn lines(
        &self,
        problem: &Problem,
        referee: Referee,
        Failure { name, test, judgement, excuse, .. }: &Failure,
        Examination { cause, also_found: mut others, printed }: Examination,
    ) -> Vec<String> {
        let mut lines = vec![format!("{} {name}: {}", judgement.verdict, judgement.reason)];
        if judgement.is_whatever_the_input {
            lines.push("No further input was run.".into());
            return lines;
        }
        let input = String::from_utf8_lossy(&test.input);
        if input.len() <= 80 * MOST_LINES && (1..=MOST_LINES).contains(&input.lines().count()) {
            lines.push(format!("Input:\n{}", excerpt(&input, MOST_LINES)));
        }
        let printed = printed.as_deref().unwrap_or(&judgement.output);
        if !ran_to_its_end(judgement.verdict) && !printed.is_empty() {
            let text = excerpt(&String::from_utf8_lossy(printed), MOST_LINES);
            lines.push(format!("It had printed:\n{text}"));
            let answer = test.answer.as_deref().unwrap_or_default();
            lines.extend(explain::after_the_last_answer(
                problem,
                &test.input,
                answer,
                printed,
                &judgement.ending,
            ));
        }
        lines.extend(cause.map(|cause| cause.text));
        let is_said = |text: &str| {
            self.reports.iter().flat_map(|report| &report.lines).any(|line| line.contains(text))
        };
        others.retain(|other| !is_said(&other.text));
        lines.extend(also_found(others.into_iter().map(|other| other.text)));
        if !ran_out(judgement.verdict) && if_possible(is_flaky(|| test.judge(referee))) {
            lines.push(FLAKY.into());
        }
        lines.extend(excuse.iter().map(|rule| format!("The judge would not ask this: {rule}")));
        lines
    }

    /// Every report, with those of the files that were run first.
    pub fn texts(&self) -> impl Iterator<Item = String> + '_ {
        self.reports.iter().map(Report::text).chain(self.unrun.iter().cloned())
    }
}

/// The reason, without the figures that differ from one file to the next for a single fault.
fn signature(failure: &Judgement) -> String {
    let without_figures = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    let (headline, details) = failure.reason.split_once('\n').unwrap_or((&failure.reason, ""));
    match failure.verdict {
        verdict if ran_out(verdict) => String::new(),
        Verdict::PresentationError => without_figures(&failure.reason),
        // The numbers that tell two crashes apart are those of lines, as in `Main.java:7`.
        Verdict::RuntimeError => {
            let is_frame = |line: &str| line.contains("line ") || line.contains(".java:");
            let kept =
                |line: &str| if is_frame(line) { line.into() } else { without_figures(line) };
            details.lines().map(kept).chain([headline.into()]).collect()
        }
        _ => without_figures(headline) + details,
    }
}

impl Report {
    fn text(&self) -> String {
        let mut lines = self.lines.clone();
        if !self.same.is_empty() {
            lines.push(listed("The same failure", &self.same));
        }
        if !self.others.is_empty() {
            lines.push(listed("The same verdict, with other details", &self.others));
        }
        lines.join("\n")
    }
}

/// A heading with a count of files, and a line for each.
pub fn listed(heading: &str, files: &[String]) -> String {
    const MOST: usize = 50;
    let noun = if files.len() == 1 { "file" } else { "files" };
    let mut text = format!("{heading} ({} {noun}):", files.len());
    files.iter().take(MOST).for_each(|file| text += &format!("\n  {file}"));
    if files.len() > MOST {
        text += &format!("\n  ... and {} more", files.len() - MOST);
    }
    text
}

/// A failure is worth reporting even when the search for its reason breaks down.
pub fn if_possible<T: Default>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        if !is_interrupted() {
            note(format_args!("warning: {error:#}"));
        }
        T::default()
    })
}
