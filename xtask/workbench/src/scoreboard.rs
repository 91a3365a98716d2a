//! Runs programs on suites, and keeps the results for a compact table.

use crate::{
    failures::{Failures, Report},
    trial::{Origin, Plan, Trial},
};
use anyhow::Result;
use maze_judge::{
    process::Usage,
    terminal::{megabytes, milliseconds, printable, progress, say, table},
    verdict::{Referee, Verdict},
};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Scoreboard {
    rows: Vec<Row>,
    pub passed: usize,
    /// The most that any run used.
    pub usage: Usage,
    pub(crate) failed: Failures,
    /// Failures on inputs that the judge would not give.
    pub(crate) excused: Failures,
    /// Each with the reason.
    pub(crate) skipped: Vec<String>,
    pub(crate) tidied: Vec<String>,
    pub(crate) answered_by_oracle: BTreeSet<String>,
}

/// One program on one suite.
struct Row {
    label: String,
    suite: String,
    verdicts: Vec<Verdict>,
    usage: Usage,
}

impl Scoreboard {
    /// Runs the trials, which come suite by suite. `label` names the program in the table.
    pub fn judge(
        &mut self,
        label: &str,
        referee: Referee,
        trials: impl IntoIterator<Item = Trial>,
    ) -> Result<()> {
        let progress = progress(label);
        for Trial { suite, name, plan } in trials {
            progress.set_message(name.clone());
            let test = match plan {
                Ok(Plan::Run(test)) => test,
                Ok(Plan::Skip(reason)) => {
                    self.skipped.push(format!("{name}: {}", printable(&reason)));
                    continue;
                }
                Err(error) => {
                    let reason = printable(&format!("{error:#}"));
                    self.not_run((label, &suite), Verdict::BadCase, &name, &reason);
                    continue;
                }
            };
            self.tidied.extend(test.was_tidied.then(|| name.clone()));
            self.answered_by_oracle
                .extend((test.origin == Origin::InputFile).then(|| name.clone()));
            let judgement = test.judge(referee)?;
            if judgement.verdict == Verdict::Accepted {
                self.passed += 1;
            } else if let Some(rule) = test.excuse(&judgement) {
                let excuse = Some(printable(&rule));
                self.excused.add((label, &name), referee, test, &judgement, excuse);
                continue;
            } else {
                self.failed.add((label, &name), referee, test, &judgement, None);
            }
            self.score((label, &suite), judgement.verdict, judgement.usage);
            if judgement.is_whatever_the_input {
                break;
            }
        }
        Ok(())
    }

    /// Records that `name` failed with nothing to run.
    pub fn not_run(&mut self, row: (&str, &str), verdict: Verdict, name: &str, reason: &str) {
        self.failed.add_unrun(verdict, name, reason);
        self.score(row, verdict, Usage::default());
    }

    fn score(&mut self, (label, suite): (&str, &str), verdict: Verdict, usage: Usage) {
        self.usage = self.usage.max(usage);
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

    /// A report on each failure that counts.
    pub fn failures(&self) -> Vec<String> {
        self.failed.reports.iter().map(Report::text).collect()
    }

    pub(crate) fn print_table(&self) {
        let header = ["problem", "suite", "verdict", "passed", "time", "memory"].map(String::from);
        if !self.rows.is_empty() {
            let rows = self.rows.iter().map(Row::cells);
            table(3, &[header.to_vec()].into_iter().chain(rows).collect::<Vec<_>>());
        }
    }

    pub(crate) fn print_totals(&self) {
        let mut totals = format!("\n{} passed, {} failed", self.passed, self.failed.count);
        if !self.skipped.is_empty() {
            totals += &format!(", {} skipped", self.skipped.len());
        }
        if self.excused.count > 0 {
            totals += &format!(", {} not passed that the judge would not ask", self.excused.count);
        }
        say(totals);
    }
}

impl Row {
    fn cells(&self) -> Vec<String> {
        let worst = self.verdicts.iter().copied().min().unwrap_or(Verdict::Accepted);
        let passed = self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count();
        let mut cells = vec![self.label.clone(), printable(&self.suite), worst.to_string()];
        if worst != Verdict::CompileError {
            let score = format!("{passed}/{}", self.verdicts.len());
            cells.extend([score, milliseconds(self.usage.time), megabytes(self.usage.memory)]);
        }
        cells
    }
}
