//! Times two programs on one input, in turns, so that both meet the same machine.

use anyhow::Result;
use maze_judge::{
    process::{Limits, Runner, Usage},
    program::Program,
    verdict::Verdict,
};
use maze_lab::Lab;
use maze_workbench::problem::Problem;
use std::{
    fs::File,
    io::Read,
    path::Path,
    time::{Duration, Instant},
};

/// A workload is thousands of cases, so the judge's limits do not apply.
const LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 8 << 30 };
/// A slow opponent's time needs fewer runs to be known.
const PATIENCE: Duration = Duration::from_secs(15);

pub struct Race<'a> {
    pub problem: &'a Problem,
    pub lab: &'static dyn Lab,
    pub solver: &'a Program,
    pub runs: u32,
}

/// The least time and the most memory of any run.
pub struct Timings {
    pub ours: Usage,
    pub theirs: Option<Usage>,
    /// What it costs to read the input and do nothing with it.
    pub reading: Duration,
}

impl Timings {
    pub fn ratio(&self) -> Option<f64> {
        Some(self.theirs?.time.div_duration_f64(self.ours.time))
    }
}

impl Race<'_> {
    /// The timings or, if a program fails or the outputs disagree, the reason.
    pub fn run(&self, input: &[u8], opponent: Option<&Program>) -> Result<Result<Timings, String>> {
        let (runner, started) = (Runner::new(input)?, Instant::now());
        let (mut best, mut answer, mut reading) = ([None::<Usage>; 2], None, Duration::MAX);
        for _ in (0..self.runs).take_while(|&run| run == 0 || started.elapsed() < PATIENCE) {
            for ((program, who), best) in
                [(Some(self.solver), "our solver"), (opponent, "the opponent")]
                    .into_iter()
                    .zip(&mut best)
            {
                let Some(program) = program else { continue };
                let run = runner.run(&program.invocation, LIMITS)?;
                let answer = answer.get_or_insert_with(|| run.output.clone());
                let judgement =
                    self.problem.referee(program, LIMITS).judge_run(run, input, Some(answer));
                if judgement.verdict != Verdict::Accepted {
                    return Ok(Err(format!(
                        "{} for {who}: {}",
                        judgement.verdict, judgement.reason
                    )));
                }
                let (old, new) = (best.unwrap_or(judgement.usage), judgement.usage);
                *best = Some(Usage { time: old.time.min(new.time), ..old.max(new) });
            }
            reading = reading.min(time_to_read(&runner.input_file())?);
        }
        Ok(Ok(Timings { ours: best[0].unwrap_or_default(), theirs: best[1], reading }))
    }
}

fn time_to_read(path: &Path) -> Result<Duration> {
    let (mut file, mut buffer, started) = (File::open(path)?, vec![0; 1 << 16], Instant::now());
    while file.read(&mut buffer)? > 0 {}
    Ok(started.elapsed())
}
