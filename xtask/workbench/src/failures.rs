//! One program's failures, with those that are alike gathered into one report.

use crate::{
    attempt::Attempt,
    explain::{also_found, Reasons},
    interrupt::if_possible,
    problem::Problem,
    trial::{is_flaky, ran_out, ran_to_its_end},
};
use maze_compile::verdict::{Judgement, Referee};
use maze_runner::{terminal::excerpt, Verdict};

/// After this many reports with one verdict, further files are only named.
const MOST_REPORTS: usize = 3;
/// A longer input is left to its file.
const MOST_LINES: usize = 12;
/// A failure with a longer output is explained at once, so that several are never held in memory.
const MOST_BYTES_HELD: usize = 4 << 20;

pub const FLAKY: &str = "This failure is flaky: run again on the same input, the program passed. \
    Look for uninitialised memory, randomness or a time close to the limit.";

pub struct Failure {
    /// Its test's.
    pub name: String,
    pub run: Box<Attempt>,
    /// The statement's rule that the input breaks, if that excuses it.
    pub excuse: Option<String>,
}

/// The first failure of a kind, and the names of the later ones.
struct Group {
    verdict: Verdict,
    signature: String,
    /// It waits for the end of the run, when the inputs that passed can help to find its cause.
    first: Result<Failure, Vec<String>>,
    similar: Vec<String>,
    others: Vec<String>,
}

#[derive(Default)]
pub struct Failures {
    groups: Vec<Group>,
}

impl Failures {
    /// `explain` gives the lines of a failure's report.
    pub fn add(&mut self, failure: Failure, explain: impl FnOnce(&Failure) -> Vec<String>) {
        let Attempt { test, judgement, .. } = &*failure.run;
        let (verdict, signature) = (judgement.verdict, signature(judgement));
        let mut alike: Vec<_> = self.groups.iter_mut().filter(|it| it.verdict == verdict).collect();
        if let Some(group) = alike.iter_mut().find(|group| group.signature == signature) {
            group.similar.push(failure.name);
        } else if let Some(last) = alike.get_mut(MOST_REPORTS - 1) {
            last.others.push(failure.name);
        } else {
            let is_large = test.input.len() + judgement.output.len() > MOST_BYTES_HELD;
            let first = if is_large { Err(explain(&failure)) } else { Ok(failure) };
            self.groups.push(Group { verdict, signature, first, similar: vec![], others: vec![] });
        }
    }

    pub fn reports(self, explain: impl Fn(&Failure) -> Vec<String>) -> Vec<String> {
        let mut known = Vec::new();
        let report = |Group { first, similar, others, .. }| {
            let mut lines = first.map_or_else(|lines| lines, |failure| explain(&failure));
            // A fault that has nothing to do with the failures shows in each of them.
            lines.retain(|line| !line.starts_with("Also found") || !known.contains(line));
            known.extend(lines.clone());
            lines.extend(listed("Similar failures", &similar));
            lines.extend(listed("The same verdict, with other details", &others));
            lines.join("\n")
        };
        self.groups.into_iter().map(report).collect()
    }
}

impl Failure {
    /// `passing` are inputs that the program got right.
    pub fn reasons(&self, problem: &Problem, referee: Referee, passing: &[&[u8]]) -> Reasons {
        let Attempt { test, judgement, .. } = &*self.run;
        let examination = if_possible(referee.find_cause(&test.input, judgement, passing));
        Reasons::of(problem, &self.run, examination)
    }

    pub fn lines(&self, problem: &Problem, referee: Referee, passing: &[&[u8]]) -> Vec<String> {
        let Attempt { test, judgement, .. } = &*self.run;
        let mut lines = vec![format!("{} {}: {}", judgement.verdict, self.name, judgement.reason)];
        if judgement.calls_freopen {
            lines.push("No further input was run.".into());
            return lines;
        }
        let brief = |text| excerpt(&String::from_utf8_lossy(text), MOST_LINES);
        let input_lines = test.input.split_inclusive(|&byte| byte == b'\n');
        if test.input.len() <= 80 * MOST_LINES && (1..=MOST_LINES).contains(&input_lines.count()) {
            lines.push(format!("Input:\n{}", brief(&test.input)));
        }
        let reasons = self.reasons(problem, referee, passing);
        if !ran_to_its_end(judgement.verdict) && !reasons.printed.is_empty() {
            lines.push(format!("It had printed:\n{}", brief(&reasons.printed)));
        }
        lines.extend(reasons.shown.into_iter().chain(also_found(reasons.also_found)));
        if !ran_out(judgement.verdict) && if_possible(is_flaky(|| test.judge(referee))) {
            lines.push(FLAKY.into());
        }
        lines
            .extend(self.excuse.iter().map(|rule| format!("The judge would not ask this: {rule}")));
        lines
    }
}

/// The reason, without the figures that differ from one file to the next for a single fault.
fn signature(failure: &Judgement) -> String {
    let without_figures = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    let (headline, details) = failure.reason.split_once('\n').unwrap_or((&failure.reason, ""));
    match (failure.verdict, &failure.crash) {
        (verdict, _) if ran_out(verdict) => String::new(),
        (_, Some(crash)) => crash.clone(),
        (Verdict::PresentationError, _) => without_figures(&failure.reason),
        _ => without_figures(headline) + details,
    }
}

/// A heading with a count of files, and a line for each. `None` if there are none.
pub fn listed(heading: &str, files: &[String]) -> Option<String> {
    const MOST: usize = 50;
    let mut text = format!("{heading} ({}):", count_of_files(files.len()));
    files.iter().take(MOST).for_each(|file| text += &format!("\n  {file}"));
    if files.len() > MOST {
        text += &format!("\n  ... and {} more", files.len() - MOST);
    }
    (!files.is_empty()).then_some(text)
}

pub fn count_of_files(count: usize) -> String {
    format!("{count} {}", if count == 1 { "file" } else { "files" })
}
