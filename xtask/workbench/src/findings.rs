//! A report's last lines: the risks in a program whose answers were right, and where it can be sent.

use crate::{
    counterexample,
    interrupt::if_possible,
    trial::{Test, SMALL},
};
use anyhow::Result;
use maze_compile::{
    judges::Judge,
    program::Program,
    progress,
    verdict::{Cause, Referee},
};
use maze_runner::{
    terminal::{say, shown},
    Verdict,
};
use std::{
    path::{Path, PathBuf},
    thread,
};

const MOST_SMALL: usize = 24;
/// Which input needs the most stack cannot be told from its size, so several are kept.
const MOST_LARGE: usize = 12;
const MOST_LARGE_BYTES: usize = 64 << 20;
/// The largest input is checked after this many small ones, so that time is left for it.
const BEFORE_THE_LARGEST: usize = 3;

/// Some of the tests that a program has passed, each with its name.
#[derive(Default)]
pub struct Passed {
    small: Vec<(String, Test)>,
    /// The longest of the others, longest first.
    large: Vec<(String, Test)>,
    saved_with_crlf: Vec<(String, Test)>,
}

impl Passed {
    pub fn add(&mut self, name: String, test: Test) {
        let size = test.input.len() + test.answer.len();
        if test.had_crlf
            && size <= MOST_LARGE_BYTES / MOST_SMALL
            && self.saved_with_crlf.len() < MOST_SMALL
        {
            self.saved_with_crlf.push((name.clone(), test.clone()));
        }
        if test.input.len() <= SMALL && size <= 64 * SMALL && self.small.len() < MOST_SMALL {
            self.small.push((name, test));
        } else {
            let at = self.large.partition_point(|(_, known)| known.input.len() >= test.input.len());
            // The answer is needed only to save a test that is in no file.
            let answer = if test.is_unseen { test.answer } else { Vec::new() };
            self.large.insert(at, (name, Test { answer, ..test }));
            let mut bytes = 0;
            let fitting = self.large.iter().take_while(|(_, test)| {
                bytes += test.input.len();
                bytes <= MOST_LARGE_BYTES
            });
            self.large.truncate(fitting.count().clamp(1, MOST_LARGE));
        }
    }

    /// The small ones first.
    pub fn inputs(&self) -> Vec<&[u8]> {
        self.small.iter().chain(self.large.iter().rev()).map(|(_, test)| &test.input[..]).collect()
    }

    pub fn add_first(&mut self, name: String, test: Test) {
        self.small.insert(0, (name, test));
    }

    /// What they show with CRLF and in the checked build. An input that is in no file is saved in `folder`.
    pub fn findings(mut self, referee: Referee, folder: &Path) -> Vec<String> {
        let _progress = progress("running it with checks");
        let at = BEFORE_THE_LARGEST.min(self.small.len());
        self.small.splice(at..at, self.large.drain(..self.large.len().min(1)));
        let inputs: Vec<_> = self.small.iter().map(|(_, test)| &test.input[..]).collect();
        let finding = |(index, cause): (usize, Cause)| {
            let (name, test) = &self.small[index];
            let saved = test.is_unseen.then(|| save_unseen(folder, name, test).ok()).flatten();
            let name = saved.map_or(name.clone(), |path| shown(&path));
            format!(
                "{}\n  That was on {name}. The answer was right, but may not be on a judge.",
                cause.text
            )
        };
        let on_less_stack = |input| if_possible(referee.program.stack_risk(input, referee.limits));
        let stack_risk = inputs
            .iter()
            .copied()
            .chain(self.large.iter().map(|(_, test)| &test.input[..]))
            .find_map(on_less_stack);
        let crlf =
            self.saved_with_crlf.iter().find_map(|(name, test)| with_crlf(referee, name, test));
        if_possible(referee.findings(&inputs))
            .into_iter()
            .map(finding)
            .chain(stack_risk)
            .chain(crlf)
            .collect()
    }
}

/// Saves a test that is in no file, under its name in `folder`.
pub fn save_unseen(folder: &Path, name: &str, test: &Test) -> Result<PathBuf> {
    let path = folder.join(name);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let answer = test.known_answer();
    counterexample::save(path.parent().unwrap_or(folder), &stem, &test.input, answer)
}

/// A finding, if a program that passed a clean input fails it with the line ends that it was saved with.
fn with_crlf(referee: Referee, name: &str, test: &Test) -> Option<String> {
    let lines: Vec<_> = test.input.split(|&byte| byte == b'\n').collect();
    let judgement = Test { input: lines.join(&b"\r\n"[..]), ..test.clone() }.judge(referee);
    let failure = if_possible(judgement.map(Some)).filter(|it| it.verdict != Verdict::Accepted)?;
    Some(format!(
        "{name} was saved with CRLF line ends, and with those the program fails: {}\n  \
         Some judges' tests have CRLF. Read by tokens, or skip the '\\r' too.",
        failure.reason
    ))
}

/// Does `work`, and meanwhile makes the checked build and finds out which of `hosts` take the program.
pub fn meanwhile<T>(
    program: &Program,
    hosts: &[Judge],
    work: impl FnOnce() -> T,
) -> (T, Vec<String>) {
    thread::scope(|scope| {
        scope.spawn(|| program.prepare_cause());
        let places = scope.spawn(|| if_possible(program.where_to_submit(hosts)));
        let result = work();
        let _progress = progress("compiling it with checks, and as each judge would");
        (result, places.join().expect("a panic ends the process"))
    })
}

/// What stands at the end of a report, where it is seen.
#[derive(Default)]
pub struct LastLines {
    pub findings: Vec<String>,
    /// A line for each of the problem's judges.
    pub places: Vec<String>,
}

impl LastLines {
    pub fn print(&self) {
        for finding in &self.findings {
            say(format_args!("\nFinding: {finding}"));
        }
        if !self.places.is_empty() {
            say(format_args!("\n{}", self.places.join("\n")));
        }
    }
}
