//! What `bench` prints: a table, how it was measured, summaries and failures.

use super::race::TIME_PER_INPUT;
use maze_runner::terminal::{say, table};

#[derive(Default)]
pub struct BenchReport {
    /// Each with the runs that its figures are the best of.
    pub rows: Vec<(Vec<String>, u32)>,
    /// Lines for under the table.
    pub summaries: Vec<String>,
    pub failures: Vec<String>,
}

impl BenchReport {
    /// If any row had fewer than the `wanted` runs, each row says how many it had.
    pub fn print(&self, header: &[&str], wanted: u32, setting: &str) {
        let is_cut_short = self.rows.iter().any(|&(_, runs)| runs < wanted);
        let line = |mut cells: Vec<String>, runs: String| {
            cells.extend(is_cut_short.then_some(runs));
            cells
        };
        let header = header.iter().map(|&name| name.into()).collect();
        let mut lines = vec![line(header, "runs".into())];
        lines.extend(self.rows.iter().map(|(cells, runs)| line(cells.clone(), runs.to_string())));
        let best = match wanted {
            _ if is_cut_short => {
                format!("best of the runs shown (an input gets no more after {TIME_PER_INPUT:?})")
            }
            1 => "from one run".into(),
            _ => format!("best of {wanted} runs"),
        };
        if !self.rows.is_empty() {
            table(1, &lines);
            say(format_args!("\nCPU time, {best}, {setting}."));
        }
        self.summaries.iter().for_each(say);
        self.failures.iter().for_each(|failure| say(format_args!("\n{failure}")));
    }
}

/// A ratio, or a dash where there is none.
pub fn times(ratio: Option<f64>) -> String {
    ratio.map_or("-".into(), |ratio| format!("{ratio:.2}x"))
}
