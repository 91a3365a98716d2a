//! `bench --growth`: how the time of one case grows with its cells, for every family.
//!
//! A first case also pays to start the program and to touch fresh memory. Many small cases would
//! share that cost and one large case would bear it alone, so it is taken off at every size.

use super::{
    race::{ratio, Measured, Race},
    report::{times, BenchReport},
};
use anyhow::Result;
use maze_compile::progress;
use maze_lab::Recipe;
use maze_runner::terminal::megabytes;
use std::time::Duration;

pub const HEADER: &[&str] =
    &["family", "side", "one case", "10x cells", "100x cells", "memory at 100x"];

/// The oracles have to answer every case, and take seconds for one of this side.
const LARGEST_SIDE: usize = 1500;
/// The cases that are timed have at least about this many bytes in all, at each size.
const BYTES: usize = 4_000_000;

struct Cost {
    /// Of one case after the first.
    time: Duration,
    memory: u64,
    runs: u32,
}

/// The cases have `1 / divisor` of their cells.
pub fn measure(race: &Race, seed: u64, divisor: usize, report: &mut BenchReport) -> Result<()> {
    let lab = race.lab;
    let side =
        ((LARGEST_SIDE / divisor.isqrt()).min(lab.side_limit()) / 10).max(*lab.sides().start());
    for family in lab.families() {
        let name = format!("{}-{}", lab.name(), family.name);
        let _progress = progress(&name);
        let costs = [side, (10 * side * side).isqrt(), 10 * side]
            .into_iter()
            .map(|side| cost(race, family.name, side, seed, BYTES / divisor));
        match costs.collect::<Result<Measured<Vec<_>>>>()? {
            Ok(costs) => {
                let runs = costs.iter().map(|cost| cost.runs).fold(race.runs, u32::min);
                let row = vec![
                    name,
                    side.to_string(),
                    format!("{:.3} ms", costs[0].time.as_secs_f64() * 1e3),
                    times(ratio(costs[1].time, costs[0].time)),
                    times(ratio(costs[2].time, costs[0].time)),
                    megabytes(costs[2].memory),
                ];
                report.rows.push((row, runs));
            }
            Err(reason) => report.failures.push(format!("{name}: {reason}")),
        }
    }
    Ok(())
}

/// Times one case alone, and then the same case with about so many `bytes` of others after it.
fn cost(race: &Race, family: &str, side: usize, seed: u64, bytes: usize) -> Result<Measured<Cost>> {
    let input =
        |count| race.lab.generate(&Recipe { families: &[family], seed, count, sides: side..=side });
    let first = input(1)?;
    let more = bytes.div_ceil(first.len());
    let alone = race.run(first.as_bytes(), None)?;
    let all = race.run(input(1 + more)?.as_bytes(), None)?;
    Ok(alone.and_then(|alone| {
        all.map(|all| Cost {
            time: all.ours.time.saturating_sub(alone.ours.time) / more as u32,
            memory: all.ours.memory,
            runs: all.runs.min(alone.runs),
        })
    }))
}
