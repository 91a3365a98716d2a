//! The results of programs on suites, and their compact table.

use crate::failures::Failures;
use maze_runner::{
    process::Usage,
    terminal::{megabytes, milliseconds, printable, say, table},
    Verdict,
};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Scoreboard {
    rows: Vec<Row>,
    pub passed: usize,
    pub failed: Failures,
    /// Failures on inputs that the judge would not give.
    pub excused: Failures,
    /// Each with the reason.
    pub skipped: Vec<String>,
    /// Those that came after the last time-out that was waited for.
    pub not_run: Vec<String>,
    pub tidied: Vec<String>,
    pub unanswered: BTreeSet<String>,
}

/// One program on one suite.
struct Row {
    label: String,
    suite: String,
    verdicts: Vec<Verdict>,
    usage: Usage,
}

impl Scoreboard {
    /// Records that `name` failed with nothing to run.
    pub fn add_unrun(&mut self, row: (&str, &str), verdict: Verdict, name: &str, reason: &str) {
        self.failed.add_unrun(verdict, name, reason);
        self.score(row, verdict, Usage::default());
    }

    /// Verdicts come suite by suite. `label` names the program.
    pub fn score(&mut self, (label, suite): (&str, &str), verdict: Verdict, usage: Usage) {
        self.passed += usize::from(verdict == Verdict::Accepted);
        match self.rows.last_mut().filter(|row| row.label == label && row.suite == suite) {
            Some(row) => {
                row.verdicts.push(verdict);
                row.usage = row.usage.max(usage);
            }
            None => {
                let (label, suite) = (label.into(), suite.into());
                self.rows.push(Row { label, suite, verdicts: vec![verdict], usage });
            }
        }
    }

    pub fn print_table(&self) {
        let header = ["problem", "suite", "verdict", "passed", "time", "memory"].map(String::from);
        if !self.rows.is_empty() {
            let rows = self.rows.iter().map(Row::cells);
            table(3, &[header.to_vec()].into_iter().chain(rows).collect::<Vec<_>>());
        }
    }

    pub fn print_totals(&self) {
        let mut totals = format!("\n{} passed, {} failed", self.passed, self.failed.count);
        for (count, what) in [
            (self.skipped.len(), "skipped"),
            (self.not_run.len(), "not run"),
            (self.excused.count, "not passed that the judge would not ask"),
        ] {
            if count > 0 {
                totals += &format!(", {count} {what}");
            }
        }
        say(totals);
    }
}

impl Row {
    fn cells(&self) -> Vec<String> {
        let worst = self.verdicts.iter().copied().min().unwrap_or(Verdict::Accepted);
        let passed = self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count();
        let mut cells = vec![printable(&self.label), printable(&self.suite), worst.to_string()];
        if worst != Verdict::CompileError {
            let score = format!("{passed}/{}", self.verdicts.len());
            cells.extend([score, milliseconds(self.usage.time), megabytes(self.usage.memory)]);
        }
        cells
    }
}
