//! Plain `bench`: our solver beside an opponent, on each of a problem's workloads.

use super::{
    race::{Race, Timings},
    report::{times, BenchReport},
};
use anyhow::Result;
use maze_compile::{program::Program, progress};
use maze_runner::terminal::{megabytes, milliseconds};

pub fn header(opponent: &str) -> [&str; 9] {
    ["workload", "input", "ours", "MB/s", "memory", opponent, "memory", "ratio", "only reading"]
}

/// Each workload has `1 / divisor` of its cases.
pub fn measure(
    race: &Race,
    opponent: Option<&Program>,
    seed: u64,
    divisor: usize,
    report: &mut BenchReport,
) -> Result<()> {
    let (lab, mut ratios) = (race.lab, Vec::new());
    for workload in lab.workloads() {
        let name = format!("{}-{}", lab.name(), workload.name);
        let _progress = progress(&name);
        let input = lab.workload_input(workload, seed, divisor);
        match race.run(input.as_bytes(), opponent)? {
            Ok(timings) => {
                ratios.extend(timings.ratio().map(|ratio| (workload.name, ratio)));
                report.rows.push((row(name, input.len(), &timings), timings.runs));
            }
            Err(reason) => report.failures.push(format!("{name}: {reason}")),
        }
    }
    // A mean of only some workloads would be misleading.
    if ratios.len() == lab.workloads().len() {
        report.summaries.extend(summary(lab.name(), &ratios));
    }
    Ok(())
}

fn summary(problem: &str, ratios: &[(&str, f64)]) -> Option<String> {
    let (slowest, least) = ratios.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let logarithms: f64 = ratios.iter().map(|(_, ratio)| ratio.ln()).sum();
    let mean = (logarithms / ratios.len() as f64).exp();
    Some(format!("{problem}: geometric mean {mean:.2}x, slowest {least:.2}x ({slowest})"))
}

fn row(name: String, bytes: usize, timings: &Timings) -> Vec<String> {
    let Timings { ours, theirs, reading, .. } = timings;
    let speed = || format!("{:.0}", bytes as f64 / f64::from(1 << 20) / ours.time.as_secs_f64());
    let or_dash = |text: Option<String>| text.unwrap_or("-".into());
    vec![
        name,
        megabytes(bytes as u64),
        milliseconds(ours.time),
        or_dash((!ours.time.is_zero()).then(speed)),
        megabytes(ours.memory),
        or_dash(theirs.map(|theirs| milliseconds(theirs.time))),
        or_dash(theirs.map(|theirs| megabytes(theirs.memory))),
        times(timings.ratio()),
        milliseconds(*reading),
    ]
}
