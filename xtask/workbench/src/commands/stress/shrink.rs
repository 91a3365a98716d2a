//! Looks for the simplest input on which a program fails in the same way.

use super::Find;
use crate::{
    attempt::{Attempt, Examiner},
    failures::FLAKY,
    helper::HelperFault,
    trial::{is_flaky, ran_out, SMALL},
};
use anyhow::Result;
use maze_compile::progress;
use maze_runner::{
    difference::Place,
    numbers::Numbers,
    process::{is_interrupted, Limits},
    Verdict,
};
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(30);
/// While an input is large, shrinking must cut this share of it within `PATIENCE` to be worth the wait.
const GAIN: f64 = 0.25;
const PATIENCE: Duration = Duration::from_secs(3);
/// A slow program gets this many runs before it is given up on, however long they take.
const LEAST_RUNS: usize = 6;
/// An input that stays large is never going to be read, so it has less time in all.
const TIME_WHILE_LARGE: Duration = Duration::from_secs(8);

/// An input of more bytes than this is large, unless it is made of many cases.
const READABLE: usize = 2000;

/// An input of more bytes than this is also given up on when it has got no shorter at all for this long
/// and in this many runs.
const TINY: usize = 500;
const STANDSTILL: (Duration, usize) = (Duration::from_secs(5), 60);

pub struct Shrunk {
    pub failure: Attempt,
    pub is_flaky: bool,
    /// What the user should know about how far it got.
    pub remarks: Vec<String>,
    /// The largest number in the answer to a smaller input that passed.
    pub largest_right: f64,
}

/// Whatever stops it, this returns the best failure so far. Small inputs get only `short_limits`,
/// since waiting out an endless loop at every step is slow.
pub fn shrink(examiner: Examiner, find: &Find, short_limits: Limits) -> Shrunk {
    let (found, started) = (&find.attempt, Instant::now());
    let mut shrinker = Shrinker {
        examiner,
        verdict: found.judgement.verdict,
        size: find.size,
        short_limits,
        started,
        last_gain: Gain { time: started, bytes: found.input.len(), runs_since: 0 },
        sure: found.clone(),
        unsure: None,
        overrun: Overrun::Unknown,
        largest_right: 0.0,
    };
    let early =
        |why: &str| Some(format!("Shrinking stopped early, {why}: a smaller input may fail too."));
    let stop = match shrinker.run() {
        Ok(Outcome::Flaky) => {
            let remarks = vec![FLAKY.into()];
            return Shrunk { failure: found.clone(), is_flaky: true, remarks, largest_right: 0.0 };
        }
        Ok(Outcome::Smallest | Outcome::InDoubt) => None,
        Ok(Outcome::Stalled) => {
            Some("Shrinking gained little, so the failure seems to need a large input.".into())
        }
        Ok(Outcome::OutOfTime) => early(&format!("after {SHRINK_TIME:?}")),
        Err(_) if is_interrupted() => early("at Ctrl-C"),
        Err(error) => early(&format!("at an error ({error:#})")),
    };
    let doubt = shrinker.unsure.is_some().then(|| {
        format!(
            "This input was given only {:.2?}, not the real limits.",
            shrinker.short_limits.time
        )
    });
    let (failure, largest_right) =
        (shrinker.unsure.unwrap_or(shrinker.sure), shrinker.largest_right);
    Shrunk {
        failure,
        is_flaky: false,
        remarks: stop.into_iter().chain(doubt).collect(),
        largest_right,
    }
}

enum Outcome {
    Smallest,
    Stalled,
    OutOfTime,
    Flaky,
    /// It is time to see whether the short limits tell the truth.
    InDoubt,
}

/// Why a program runs past the short limits.
#[derive(Clone, Copy, PartialEq)]
enum Overrun {
    Unknown,
    /// It runs past the real ones too.
    Stuck,
    /// Its time or memory only grows with the input, which must then stay large.
    Grows,
}

/// The last time that the input got much shorter.
struct Gain {
    time: Instant,
    bytes: usize,
    runs_since: usize,
}

struct Shrinker<'a> {
    examiner: Examiner<'a>,
    verdict: Verdict,
    /// What the generator was asked for.
    size: Option<usize>,
    short_limits: Limits,
    started: Instant,
    last_gain: Gain,
    /// The simplest failure under the real limits.
    sure: Attempt,
    /// A simpler one that has only run past the short limits.
    unsure: Option<Attempt>,
    overrun: Overrun,
    largest_right: f64,
}

impl Shrinker<'_> {
    fn run(&mut self) -> Result<Outcome> {
        // A slow failure gets its full time again only at the end.
        let is_slow = ran_out(self.verdict);
        let first =
            if is_slow { self.examiner.hurried(self.short_limits.time) } else { self.examiner };
        if is_flaky(|| first.again(&self.sure))? {
            return Ok(Outcome::Flaky);
        }
        if !is_slow {
            self.try_the_wrong_case()?;
        }
        loop {
            let outcome = self.descend()?;
            let Some(unsure) = &self.unsure else {
                // A failure that is merely likely can pass the first check, and then shrinks by luck.
                let is_flaky = !is_slow && is_flaky(|| self.examiner.again(&self.sure))?;
                return Ok(if is_flaky { Outcome::Flaky } else { outcome });
            };
            let confirmed = self.examiner.against(unsure.input.clone(), unsure.answer.clone())?;
            self.unsure = None;
            if !ran_out(confirmed.judgement.verdict) {
                // Any limits short of the real ones would mislead again.
                self.short_limits = self.examiner.referee.limits;
                // A program that is merely slow to start has failed on the smallest input at once.
                if !matches!(outcome, Outcome::Smallest) {
                    self.overrun = Overrun::Grows;
                }
                continue;
            }
            (self.overrun, self.sure) = (Overrun::Stuck, confirmed);
            if !matches!(outcome, Outcome::InDoubt) {
                return Ok(outcome);
            }
        }
    }

    fn best(&self) -> &Attempt {
        self.unsure.as_ref().unwrap_or(&self.sure)
    }

    fn is_large(&self) -> bool {
        let input = &self.best().input;
        let cases = || self.examiner.problem.format()?.validate(input).ok();
        self.overrun == Overrun::Grows
            || input.len() > SMALL
            || (input.len() > READABLE && cases().is_none_or(|cases| cases <= 2))
    }

    /// The first wrong case is likely to fail alone, and a slow program may not get to it otherwise.
    fn try_the_wrong_case(&mut self) -> Result<()> {
        let (problem, Attempt { input, answer, judgement, .. }) =
            (self.examiner.problem, &self.sure);
        let first = problem.comparison.first_mismatch(input, answer, &judgement.output);
        let parts =
            problem.format().and_then(|format| format.parts(input).ok()).unwrap_or_default();
        match first.map(|mismatch| mismatch.place) {
            Some(Place::Case(number)) if parts.len() > 1 && number <= parts.len() => {
                self.fails(parts[number - 1].input.as_bytes()).map(drop)
            }
            _ => Ok(()),
        }
    }

    fn reason_to_stop(&self) -> Option<Outcome> {
        let is_in_doubt = self.unsure.is_some() && self.overrun == Overrun::Unknown;
        if is_in_doubt && self.started.elapsed() >= PATIENCE {
            return Some(Outcome::InDoubt);
        }
        let Gain { time, runs_since, .. } = self.last_gain;
        let is_gaining = time.elapsed() < PATIENCE || runs_since < LEAST_RUNS;
        let is_slow_work =
            runs_since > 0 && self.started.elapsed() >= TIME_WHILE_LARGE + self.sure.wait;
        let stands_still = self.best().input.len() > TINY
            && time.elapsed() >= STANDSTILL.0
            && runs_since >= STANDSTILL.1;
        if stands_still || ((!is_gaining || is_slow_work) && self.is_large()) {
            return Some(Outcome::Stalled);
        }
        (self.started.elapsed() >= SHRINK_TIME).then_some(Outcome::OutOfTime)
    }

    /// Lets the problem simplify the surest failure.
    fn descend(&mut self) -> Result<Outcome> {
        let (progress, problem) = (progress("shrinking"), self.examiner.problem);
        let (start, size, mut outcome) =
            (self.sure.input.clone(), self.size, Ok(Outcome::Smallest));
        self.last_gain = Gain { time: Instant::now(), bytes: start.len(), runs_since: 0 };
        let mut fails = |input: &[u8]| {
            if let Some(stop) = self.reason_to_stop() {
                outcome = Ok(stop);
                return None;
            }
            self.last_gain.runs_since += 1;
            let fails = match self.fails(input) {
                // That input is ruled out, and no more.
                Err(error) if error.is::<HelperFault>() => false,
                fails => fails.map_err(|error| outcome = Err(error)).ok()?,
            };
            if fails {
                progress.set_message(format!("shrinking: {} bytes", input.len()));
                let share = if input.len() > READABLE { GAIN } else { 0.0 };
                if (input.len() as f64) < (1.0 - share) * self.last_gain.bytes as f64 {
                    self.last_gain =
                        Gain { time: Instant::now(), bytes: input.len(), runs_since: 0 };
                }
            }
            Some(fails)
        };
        problem.shrink(&start, size, &mut fails)?;
        outcome
    }

    fn fails(&mut self, input: &[u8]) -> Result<bool> {
        if !self.examiner.problem.validator_accepts(input)? {
            return Ok(false);
        }
        let examiner = match (input.len() <= SMALL, ran_out(self.verdict)) {
            (true, true) => self.examiner.within(self.short_limits),
            (true, false) => self.examiner.hurried(self.short_limits.time),
            (false, _) => self.examiner,
        };
        let attempt = examiner.attempt(input)?;
        let verdict = attempt.judgement.verdict;
        if !attempt.failed() {
            self.largest_right = self.largest_right.max(Numbers::of(&attempt.answer).largest());
        }
        if verdict != self.verdict && !(ran_out(verdict) && ran_out(self.verdict)) {
            return Ok(false);
        }
        let (given, real) = (examiner.referee.limits, self.examiner.referee.limits);
        if ran_out(verdict) && (given.time < real.time || given.memory < real.memory) {
            self.unsure = Some(attempt);
        } else {
            (self.sure, self.unsure) = (attempt, None);
        }
        Ok(true)
    }
}
