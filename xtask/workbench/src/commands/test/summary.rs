//! The report of `test`: the table, the failures, what became of every other file, and the totals.

use crate::{
    attempt::Attempt,
    failures::{count_of_files, listed},
    findings::LastLines,
    problem::{Oracle, Problem},
    suite_run::{Grade, Step},
    trial::Origin,
};
use maze_runner::{
    process::Usage,
    scoreboard::Scoreboard,
    suite::{is_archive, Found},
    terminal::{excerpt, note, say, shown},
    Verdict,
};
use std::collections::BTreeSet;

/// The outputs of more unchecked tests than this are not shown.
const MOST_OUTPUTS: usize = 3;

#[derive(Default)]
pub struct Summary {
    pub are_users_files: bool,
    board: Scoreboard,
    failed: usize,
    /// Failures on inputs that the judge would not give.
    excused: usize,
    fails_the_sample: bool,
    pub reports: Vec<String>,
    /// A report for each failure for which nothing was run.
    unrun: Vec<String>,
    /// What is known of why a program failed, the surest first.
    pub reasons: Vec<String>,
    pub last_lines: LastLines,
    oracle_name: &'static str,
    answered_by_oracle: BTreeSet<String>,
    unchecked: Vec<String>,
    skipped: Vec<String>,
    not_run: Vec<String>,
    tidied: Vec<String>,
    answers_without_input: Vec<String>,
    unused: Vec<String>,
}

impl Summary {
    pub fn new(are_users_files: bool) -> Self {
        Self { are_users_files, ..Self::default() }
    }

    pub fn note_files(&mut self, problem: &Problem, found: &Found) {
        self.answers_without_input
            .extend(found.answers_without_input.iter().map(|path| shown(path)));
        self.unused.extend(found.unused.iter().map(|path| match is_archive(path) {
            true => format!("{}: an archive; unpack it if it holds tests", shown(path)),
            false => shown(path),
        }));
        self.unused.sort();
        self.oracle_name = problem.oracle.as_ref().map_or(self.oracle_name, Oracle::name);
        if let Some(fault) = &problem.lab_fault {
            note(format_args!("warning: {fault}, so the lab is not used"));
        }
        // A folder of one's own cases need not cover every problem, but a crate must have some.
        if found.cases.is_empty() && !self.are_users_files {
            let (name, data) = (&problem.name, format!("{}/data", problem.name));
            self.fail_unrun((name, "-"), Verdict::BadCase, &data, "no case was found in it");
        }
    }

    /// Records that `name` failed with nothing to run. The row is a program's label and a suite.
    pub fn fail_unrun(&mut self, row: (&str, &str), verdict: Verdict, name: &str, reason: &str) {
        let report = format!("{verdict} {name}: {reason}");
        // Both methods of a solver meet a broken file.
        if !self.unrun.contains(&report) {
            self.unrun.push(report);
        }
        self.board.score(row.0, row.1, verdict, Usage::default());
    }

    pub fn record(&mut self, problem: &Problem, label: &str, origin: Origin, step: &Step) {
        let (name, row) = (origin.name(), (label, origin.suite()));
        let (run, grade) = match step {
            Step::Ran(run, grade) => (run, grade),
            Step::Skipped(reason) => return self.skipped.push(format!("{name}: {reason}")),
            Step::Broken(reason) => return self.fail_unrun(row, Verdict::BadCase, &name, reason),
            Step::NotRun => return self.not_run.push(name),
        };
        let Attempt { test, judgement, .. } = &**run;
        self.tidied.extend(test.was_tidied.then(|| name.clone()));
        self.answered_by_oracle.extend(test.was_answered_by_oracle.then(|| name.clone()));
        if let Some(file) = &test.wrong_file {
            let oracle = problem.oracle.as_ref().map_or("", Oracle::name);
            let reason = format!(
                "{oracle} contradicts this answer file, so it judged {name} itself. \
                 If a program wrote the file, delete it."
            );
            self.fail_unrun(row, Verdict::BadCase, file, &reason);
        }
        match grade {
            Grade::Excused(_) => return self.excused += 1,
            Grade::Unchecked => return self.add_unchecked(name, run),
            Grade::Passed => {}
            Grade::Failed => {
                self.failed += 1;
                let is_sample = matches!(origin, Origin::Case(case) if case.is_sample());
                self.fails_the_sample |= is_sample && !self.are_users_files;
            }
        }
        self.board.score(label, origin.suite(), judgement.verdict, judgement.usage);
    }

    fn add_unchecked(&mut self, mut text: String, Attempt { test, judgement, .. }: &Attempt) {
        if let Some(file) = &test.empty_file {
            text += &format!(" (its answer, {file}, is empty; an .ans would count even so)");
        }
        if self.unchecked.len() < MOST_OUTPUTS {
            text += &match excerpt(&String::from_utf8_lossy(&judgement.output), 10) {
                output if output.is_empty() => ": it printed nothing".into(),
                output => format!(": it printed\n  {}", output.replace('\n', "\n  ")),
            };
        }
        self.unchecked.push(text);
    }

    /// Prints the report, and returns whether all is well. It `is_whole` unless an error cut it short.
    pub fn finish(self, is_whole: bool) -> bool {
        let (passed, failed) = (self.board.passed(), self.failed + self.unrun.len());
        let any_was_checked = passed + failed + self.excused > 0;
        if !is_whole && !any_was_checked {
            return false;
        }
        if self.fails_the_sample {
            say("It fails the statement's own sample.\n");
        }
        self.board.print();
        let lists = self.lists();
        for text in self.reports.iter().chain(&self.unrun).chain(&lists).chain(&self.reasons) {
            say(format_args!("\n{text}"));
        }
        if !self.are_users_files && !self.skipped.is_empty() {
            say("\nThe skipped inputs are invalid or beyond the statement: a judge gives none of them.");
        }
        self.last_lines.print();
        if !any_was_checked {
            note(match self.unchecked[..] {
                [] => "error: no case was run",
                _ => "error: no test was checked; add the answers, or give --reference FILE",
            });
        }
        say(format_args!("\n{passed} passed, {failed} failed{}", self.other_counts()));
        any_was_checked && failed == 0
    }

    pub fn lists(&self) -> Vec<String> {
        let answered_by_oracle = Vec::from_iter(self.answered_by_oracle.iter().cloned());
        let by_oracle = format!("No answer file, so {} gave the answer", self.oracle_name);
        let mut lists = vec![
            ("Not run, after the time-outs", &self.not_run),
            ("No answer, so nothing checked the output", &self.unchecked),
            (&by_oracle, &answered_by_oracle),
            ("An answer with no input", &self.answers_without_input),
            ("Not used", &self.unused),
        ];
        // Ours are skipped and untidy on purpose, but users will want to know about their own.
        if self.are_users_files {
            lists.push(("Given to the program in the statement's exact form", &self.tidied));
            lists.push(("Skipped", &self.skipped));
        }
        lists.into_iter().filter_map(|(heading, files)| listed(heading, files)).collect()
    }

    /// What was not run or not checked, each count with a comma before it.
    pub fn other_counts(&self) -> String {
        let counts = [
            (self.skipped.len(), "skipped"),
            (self.not_run.len(), "not run"),
            (self.unchecked.len(), "not checked"),
            (self.excused, "not passed that the judge would not ask"),
        ];
        let counts =
            counts.iter().filter(|it| it.0 > 0).map(|(count, what)| format!(", {count} {what}"));
        let unused = self.unused.len() + self.answers_without_input.len();
        counts
            .chain((unused > 0).then(|| format!(", {} not used", count_of_files(unused))))
            .collect()
    }
}
