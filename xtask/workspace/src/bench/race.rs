//! Times two programs on one input, in turns, so that the load on the machine affects both alike.

use anyhow::{Context, Result};
use maze_compile::{judges::Judge, program::Program, verdict::Referee};
use maze_lab::Lab;
use maze_runner::{
    difference::Spacing,
    process::{Limits, Runner, Usage},
    Verdict,
};
use maze_workbench::{comparison::Comparison, listing::Listing};
use std::{
    fs::File,
    io::Read,
    path::Path,
    time::{Duration, Instant},
};

/// A workload is thousands of cases, so the judge's limits do not apply.
const LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 8 << 30 };
/// An input gets no more runs after this long. A long run varies less, so fewer will do.
pub const TIME_PER_INPUT: Duration = Duration::from_secs(15);

pub struct Race<'a> {
    pub problem: &'a Listing,
    pub lab: &'static dyn Lab,
    pub solver: &'a Program,
    pub runs: u32,
}

/// The timings or, if a program failed, the reason.
pub type Measured<T> = Result<T, String>;

/// The least time and the most memory of any run.
pub struct Timings {
    pub ours: Usage,
    pub theirs: Option<Usage>,
    /// What it costs to read the input and do nothing with it.
    pub reading: Duration,
    /// The runs that each program had.
    pub runs: u32,
}

impl Timings {
    pub fn ratio(&self) -> Option<f64> {
        ratio(self.theirs?.time, self.ours.time)
    }
}

/// `None` if either time was too short for the clock.
pub fn ratio(time: Duration, other: Duration) -> Option<f64> {
    (!time.is_zero() && !other.is_zero()).then(|| time.div_duration_f64(other))
}

impl Race<'_> {
    /// Every run of either program is judged by the oracle's answers.
    pub fn run(&self, input: &[u8], opponent: Option<&Program>) -> Result<Measured<Timings>> {
        let answers = self.lab.answers(input).context("the oracle cannot answer the input")?;
        let judge = self.problem.own_judge(&self.problem.name);
        let comparison =
            Comparison::new(judge.map_or(Spacing::Exact, Judge::spacing), Some(self.lab));
        let entrants = [(Some(self.solver), "our solver"), (opponent, "the opponent")];
        let (runner, started) = (Runner::new(input)?, Instant::now());
        let (mut best, mut reading, mut runs) = ([None::<Usage>; 2], Duration::MAX, 0);
        while runs == 0 || (runs < self.runs && started.elapsed() < TIME_PER_INPUT) {
            for ((program, who), best) in entrants.into_iter().zip(&mut best) {
                let Some(program) = program else { continue };
                let run = runner.run(&program.invocation, LIMITS)?;
                let referee = Referee { program, checker: &comparison, limits: LIMITS };
                let judgement = referee.judge_run(run, input, Some(answers.as_bytes()))?;
                let (verdict, usage) = (judgement.verdict, judgement.usage);
                if verdict != Verdict::Accepted {
                    return Ok(Err(format!("{verdict} for {who}: {}", judgement.reason)));
                }
                let old = best.unwrap_or(usage);
                *best = Some(Usage { time: old.time.min(usage.time), ..old.max(usage) });
            }
            reading = reading.min(time_to_read(&runner.input_file())?);
            runs += 1;
        }
        Ok(Ok(Timings { ours: best[0].unwrap_or_default(), theirs: best[1], reading, runs }))
    }
}

fn time_to_read(path: &Path) -> Result<Duration> {
    let (mut file, mut buffer, started) = (File::open(path)?, vec![0; 1 << 16], Instant::now());
    while file.read(&mut buffer)? > 0 {}
    Ok(started.elapsed())
}
