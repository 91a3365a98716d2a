//! Runs a program on generated inputs until it fails, and then on ever simpler ones.

use anyhow::{anyhow, Context, Result};
use maze_judge::{
    process::Limits,
    terminal::progress,
    verdict::{Judgement, Referee, Verdict},
};
use maze_lab::{FamilyInfo, Lab, Recipe};
use std::{
    panic::{catch_unwind, AssertUnwindSafe},
    time::{Duration, Instant},
};

pub const OUR_FAULT: &str = "a fault in the workbench, not in your solution";

/// The largest side and the number of cases of each input in turn. Most mistakes show on small
/// cases, which also shrink best, so each family's largest come after these.
#[rustfmt::skip]
const SCHEDULE: [(usize, usize); 15] = [
    (4, 20), (5, 40), (6, 60), (7, 60), (8, 60), (9, 60), (5, 200), (6, 200),
    (7, 200), (8, 100), (10, 100), (12, 50), (20, 20), (40, 10), (100, 4),
];

const SHRINK_TIME: Duration = Duration::from_secs(30);
/// While shrinking a TLE, a program that runs this long is taken to be stuck.
const STUCK: Duration = Duration::from_millis(150);

pub struct Failure {
    pub input: String,
    pub answer: String,
    pub judgement: Judgement,
}

pub struct Hunt<'a> {
    lab: &'static dyn Lab,
    referee: Referee<'a>,
    seeds: fastrand::Rng,
    pub inputs: usize,
    pub cases: usize,
}

impl<'a> Hunt<'a> {
    pub fn new(lab: &'static dyn Lab, referee: Referee<'a>, seed: u64) -> Self {
        Self { lab, referee, seeds: fastrand::Rng::with_seed(seed), inputs: 0, cases: 0 }
    }

    /// Tries at least one input.
    pub fn search(&mut self, duration: Duration) -> Result<Option<Failure>> {
        let (started, progress) = (Instant::now(), progress("searching"));
        loop {
            let input = self.next_input()?;
            let failure = self.attempt(&input, self.referee.limits)?;
            if failure.is_some() || started.elapsed() >= duration {
                return Ok(failure);
            }
            progress.set_message(format!(
                "{} cases passed in {} s",
                self.cases,
                started.elapsed().as_secs()
            ));
        }
    }

    fn next_input(&mut self) -> Result<String> {
        let (known, (least, most)) = (self.lab.families(), self.lab.sides().into_inner());
        let lap_length = SCHEDULE.len() + known.len();
        let (lap, place) = (self.inputs / lap_length, self.inputs % lap_length);
        let (families, count, sides) = match SCHEDULE.get(place) {
            Some(&(side, count)) => {
                // Shaped families vary little when small, so the random ones get more turns.
                let turns =
                    |family: &FamilyInfo| vec![family.name; if family.is_random { 4 } else { 1 }];
                (known.iter().flat_map(turns).collect(), count, least..=side.clamp(least, most))
            }
            // The largest size itself is where arrays overflow, so every other lap has just that.
            None => {
                let (count, least) = if lap % 2 == 0 { (1, most) } else { (2, least) };
                (vec![known[place - SCHEDULE.len()].name], count, least..=most)
            }
        };
        let recipe = Recipe { families: &families, seed: self.seeds.u64(..), count, sides };
        (self.inputs, self.cases) = (self.inputs + 1, self.cases + count);
        ours(|| self.lab.generate(&recipe))
    }

    fn attempt(&self, input: &str, limits: Limits) -> Result<Option<Failure>> {
        let answer = ours(|| {
            self.lab
                .validate(input.as_bytes())
                .map_err(|violation| anyhow!("it made an invalid input: {violation}"))?;
            self.lab.answers(input.as_bytes())
        })?;
        let judgement =
            Referee { limits, ..self.referee }.judge(input.as_bytes(), Some(answer.as_bytes()))?;
        Ok((judgement.verdict != Verdict::Accepted).then(|| Failure {
            input: input.into(),
            answer,
            judgement,
        }))
    }

    /// The simplest input found that fails with the same verdict.
    pub fn shrink(&self, failure: Failure) -> Result<Failure> {
        let (limits, started) = (self.referee.limits, Instant::now());
        if failure.judgement.verdict == Verdict::TimeLimit && limits.time > STUCK {
            // Waiting out the full limit at every step is slow, so first assume an endless loop.
            let stuck = self.shrink_within(
                &failure,
                Limits { time: STUCK, ..limits },
                started + SHRINK_TIME / 2,
            )?;
            let confirmed = stuck.map(|stuck| self.attempt(&stuck.input, limits)).transpose()?;
            if let Some(confirmed) = confirmed.flatten() {
                return Ok(confirmed);
            }
        }
        Ok(self.shrink_within(&failure, limits, started + SHRINK_TIME)?.unwrap_or(failure))
    }

    fn shrink_within(
        &self,
        failure: &Failure,
        limits: Limits,
        deadline: Instant,
    ) -> Result<Option<Failure>> {
        let progress = progress("shrinking");
        let mut best = Ok(None);
        let mut fails = |input: &str| match self.attempt(input, limits) {
            Err(error) => {
                best = Err(error);
                None
            }
            Ok(attempt) => {
                let same = attempt.filter(|new| new.judgement.verdict == failure.judgement.verdict);
                let fails = same.is_some();
                if fails {
                    progress.set_message(format!("shrinking: {} bytes", input.len()));
                    best = Ok(same);
                }
                (Instant::now() < deadline).then_some(fails)
            }
        };
        ours(|| self.lab.shrink(&failure.input, &mut fails))?;
        best
    }
}

/// Runs a part of the lab, and owns up to its errors and panics.
fn ours<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or(Err(anyhow!("the lab panicked")))
        .context(OUR_FAULT)
}
