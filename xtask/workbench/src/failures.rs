//! A run's failures, with those that are the same gathered into one report.

use crate::trial::{is_flaky, ran_out, Test};
use anyhow::Result;
use maze_judge::{
    process::is_interrupted,
    terminal::note,
    verdict::{Judgement, Referee, Verdict},
};

/// After this many reports with one verdict, further files are only named.
const MOST_REPORTS: usize = 3;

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
    /// The number of files.
    pub count: usize,
}

impl Failures {
    /// Records a failure for which nothing was run.
    pub fn add_unrun(&mut self, verdict: Verdict, name: &str, reason: &str) {
        let line = format!("{verdict} {name}: {reason}");
        // Both methods of a solver meet a broken file.
        if self.reports.iter().all(|report| report.signature != line) {
            self.count += 1;
            self.push("", verdict, line.clone(), name, None, vec![line]);
        }
    }

    /// Records a failure, and looks for its cause unless it is one that is known already.
    pub fn add(
        &mut self,
        (label, name): (&str, &str),
        referee: Referee,
        test: Test,
        failure: &Judgement,
        excuse: Option<String>,
    ) {
        self.count += 1;
        let verdict = failure.verdict;
        let is_alike = |report: &Report| report.label == label && report.verdict == verdict;
        let alike = self.reports.iter().filter(|report| is_alike(report)).count();
        // Running out again would take as long again, to say nothing new.
        let is_worth_a_rerun = !failure.is_whatever_the_input && (alike == 0 || !ran_out(verdict));
        let cause =
            is_worth_a_rerun.then(|| if_possible(referee.cause(&test.input, failure))).flatten();
        let signature = match &cause {
            Some(cause) if !ran_out(verdict) => cause.place.clone(),
            _ => signature(failure),
        };
        let mut known = self.reports.iter_mut().filter(|report| is_alike(report));
        if let Some(report) = known.find(|report| report.signature == signature) {
            report.same.push(name.into());
        } else if let Some(last) =
            self.reports.iter_mut().rfind(|report| alike >= MOST_REPORTS && is_alike(report))
        {
            last.others.push(name.into());
        } else {
            let mut lines = vec![format!("{verdict} {name}: {}", failure.reason)];
            lines.extend(cause.map(|cause| cause.text));
            if is_worth_a_rerun && if_possible(is_flaky(|| test.judge(referee))) {
                lines.push(FLAKY.into());
            }
            if test.oracle_accepts(failure) {
                lines.push("The oracle agrees with the program, so check the answer file.".into());
            }
            lines.extend(excuse.map(|rule| format!("The judge would not ask this: {rule}")));
            if failure.is_whatever_the_input {
                lines.push("No further input was run.".into());
            }
            let test = Some(test).filter(|_| !failure.is_whatever_the_input);
            self.push(label, verdict, signature, name, test, lines);
        }
    }

    fn push(
        &mut self,
        label: &str,
        verdict: Verdict,
        signature: String,
        name: &str,
        test: Option<Test>,
        lines: Vec<String>,
    ) {
        let (label, name, same, others) = (label.into(), name.into(), Vec::new(), Vec::new());
        self.reports.push(Report { label, verdict, signature, name, test, lines, same, others });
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
    pub fn text(&self) -> String {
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
