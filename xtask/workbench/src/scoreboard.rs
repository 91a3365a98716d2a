//! Runs a program on suites, and keeps the results for a compact table.

use crate::suite::Case;
use anyhow::Result;
use maze_judge::{
    process::Usage,
    terminal::{excerpt, megabytes, milliseconds, progress, say, shown, table},
    verdict::{Referee, Verdict},
};
use maze_lab::printable;
use std::path::PathBuf;

#[derive(Default)]
pub struct Scoreboard {
    rows: Vec<Vec<String>>,
    /// Each with its verdict, its file and the reason.
    pub failures: Vec<String>,
    pub passed: usize,
    /// Each with the reason.
    pub skipped: Vec<(PathBuf, String)>,
    /// The most that any run used.
    pub usage: Usage,
}

impl Scoreboard {
    /// Records that there was nothing to run.
    pub fn compile_error(&mut self, problem: &str, complaints: &str) {
        let verdict = Verdict::CompileError;
        self.rows.push(vec![problem.into(), "-".into(), verdict.to_string()]);
        self.failures
            .push(format!("{verdict} {problem}: it does not compile\n{}", excerpt(complaints, 20)));
    }

    /// Runs the cases, but for those that `excuse(input, must_be_refused)` gives a reason to skip.
    pub fn run(
        &mut self,
        problem: &str,
        referee: Referee,
        cases: &[Case],
        excuse: impl Fn(&[u8], bool) -> Option<String>,
    ) -> Result<()> {
        let progress = progress(problem);
        for suite in cases.chunk_by(|a, b| a.suite == b.suite) {
            let (mut verdicts, mut usage) = (Vec::new(), Usage::default());
            for case in suite {
                progress.set_message(shown(&case.input));
                let (verdict, reason) =
                    match case.read_input().and_then(|input| Ok((input, case.read_answer()?))) {
                        Err(error) => (Verdict::BadCase, format!("{error:#}")),
                        Ok((input, answer)) => {
                            if let Some(reason) = excuse(&input, answer.is_none()) {
                                self.skipped.push((case.input.clone(), reason));
                                continue;
                            }
                            let judgement = referee.judge(&input, answer.as_deref())?;
                            usage = usage.max(judgement.usage);
                            (judgement.verdict, judgement.reason)
                        }
                    };
                if verdict != Verdict::Accepted {
                    self.failures.push(format!("{verdict} {}: {reason}", shown(&case.input)));
                }
                verdicts.push(verdict);
            }
            let passed = verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count();
            self.passed += passed;
            self.usage = self.usage.max(usage);
            if let Some(worst) = verdicts.iter().min() {
                let (name, score) =
                    (printable(&suite[0].suite), format!("{passed}/{}", verdicts.len()));
                self.rows.push(vec![
                    problem.into(),
                    name,
                    worst.to_string(),
                    score,
                    milliseconds(usage.time),
                    megabytes(usage.memory),
                ]);
            }
        }
        Ok(())
    }

    pub fn print(&self) {
        if !self.rows.is_empty() {
            let header = ["problem", "suite", "verdict", "passed", "time", "memory"]
                .map(String::from)
                .to_vec();
            table(3, &[&[header], &self.rows[..]].concat());
        }
        self.failures.iter().for_each(|failure| say(format_args!("\n{failure}")));
        let skipped = match self.skipped.len() {
            0 => String::new(),
            count => format!(", {count} skipped"),
        };
        say(format_args!("\n{} passed, {} failed{skipped}", self.passed, self.failures.len()));
    }
}
