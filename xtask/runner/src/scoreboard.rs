//! The table of verdicts, with a row for each program and suite.

use crate::{
    process::Usage,
    terminal::{megabytes, milliseconds, printable, table},
    Verdict,
};

#[derive(Default)]
pub struct Scoreboard {
    rows: Vec<Row>,
}

struct Row {
    label: String,
    suite: String,
    verdicts: Vec<Verdict>,
    usage: Usage,
}

impl Scoreboard {
    /// Verdicts come suite by suite. `label` names the program.
    pub fn score(&mut self, label: &str, suite: &str, verdict: Verdict, usage: Usage) {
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

    pub fn passed(&self) -> usize {
        self.rows.iter().map(Row::passed).sum()
    }

    pub fn print(&self) {
        let header = ["problem", "suite", "verdict", "passed", "time", "memory"].map(String::from);
        if !self.rows.is_empty() {
            let rows = self.rows.iter().map(Row::cells);
            table(3, &[header.to_vec()].into_iter().chain(rows).collect::<Vec<_>>());
        }
    }
}

impl Row {
    fn passed(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count()
    }

    fn cells(&self) -> Vec<String> {
        let worst = self.verdicts.iter().copied().min().unwrap_or(Verdict::Accepted);
        let mut cells = vec![printable(&self.label), printable(&self.suite), worst.to_string()];
        if worst != Verdict::CompileError {
            let score = format!("{}/{}", self.passed(), self.verdicts.len());
            cells.extend([score, milliseconds(self.usage.time), megabytes(self.usage.memory)]);
        }
        cells
    }
}
