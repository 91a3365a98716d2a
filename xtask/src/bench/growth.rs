//! `bench --growth`: how the time of one case grows with its cells, for every family.

use super::race::Race;
use anyhow::{anyhow, Result};
use maze_judge::terminal::{megabytes, progress};
use maze_lab::Workload;

pub const HEADER: [&str; 6] =
    ["family", "side", "one case", "10x cells", "100x cells", "memory at 100x"];

const LARGEST_SIDE: usize = 3000;
/// Each input has at least about this many bytes, so that starting the program does not count.
const BYTES: usize = 9_000_000;

pub fn rows(race: &Race, seed: u64, divisor: usize) -> Result<Vec<Vec<String>>> {
    let lab = race.lab;
    let base = (LARGEST_SIDE / divisor.isqrt()).min(lab.side_limit()) / 10;
    let mut rows = Vec::new();
    for family in lab.families() {
        let name = format!("{}-{}", lab.name(), family.name);
        let _progress = progress(&name);
        let (mut times, mut memory) = (Vec::new(), 0);
        for side in [base, (10 * base * base).isqrt(), 10 * base] {
            let one = Workload { family: family.name, side, distinct: 1, total: 1 };
            let total = (BYTES / divisor).div_ceil(lab.workload_input(&one, seed, 1)?.len());
            let input =
                lab.workload_input(&Workload { distinct: total.min(100), total, ..one }, seed, 1)?;
            let usage = race
                .run(input.as_bytes(), None)?
                .map_err(|reason| anyhow!("{name}: {reason}"))?
                .ours;
            times.push(usage.time.as_secs_f64() / total as f64);
            memory = usage.memory;
        }
        let growth = |index: usize| format!("{:.1}x", times[index] / times[0]);
        rows.push(vec![
            name,
            base.to_string(),
            format!("{:.3} ms", times[0] * 1e3),
            growth(1),
            growth(2),
            megabytes(memory),
        ]);
    }
    Ok(rows)
}
