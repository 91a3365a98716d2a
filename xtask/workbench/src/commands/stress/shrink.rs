//! Decides whether a simpler input fails in the same way, and how long to look for one.

use super::search::{Coverage, Find};
use crate::{
    attempt::{Attempt, Examiner},
    failures::FLAKY,
    helper::HelperFault,
    problem::{Generated, Series},
    trial::{is_flaky, ran_out, Test, SMALL},
};
use anyhow::Result;
use maze_compile::progress;
use maze_runner::{
    difference::Place,
    numbers::Numbers,
    process::{is_interrupted, Limits},
};
use std::time::{Duration, Instant};

/// An input that stays large is never going to be read, so it gets no more time than this.
const TIME_WHILE_LARGE: Duration = Duration::from_secs(8);
/// All the time for a program that runs out of it, with the run that confirms the result.
const TIME_IF_STUCK: Duration = Duration::from_secs(9);
/// Shrinking stops when it has gained nothing for this long, and for enough runs.
const PATIENCE: Duration = Duration::from_secs(3);
const LEAST_RUNS_WHILE_LARGE: usize = 6;
const LEAST_RUNS: usize = 60;
/// An input of more bytes than this is large, unless it has many cases. It must lose a quarter.
const READABLE: usize = 2000;
/// An input of up to this many bytes is never given up on.
const TINY: usize = 500;
/// A program's needs on a small input are within this of what it needs to start.
const SPARE_MEMORY: u64 = 24 << 20;
const MOST_PASSED: usize = 8;

pub struct Shrunk {
    pub best: Find,
    pub is_flaky: bool,
    /// What the user should know about how far it got.
    pub remark: Option<String>,
    /// Some smaller inputs that passed, and the largest number in the answer to any.
    pub passed: Vec<Vec<u8>>,
    pub largest_right: f64,
}

/// Limits that the program does not reach on a small input unless it is stuck.
pub fn short_limits(examiner: Examiner, coverage: &Coverage, found: &Attempt) -> Limits {
    let finished = (!ran_out(found.judgement.verdict)).then(|| found.ample_time());
    let time = coverage.start_up.map(|least| least.time).into_iter().chain(finished).min();
    Limits {
        time: examiner.referee.program.short_limit().max(time.unwrap_or_default()),
        memory: SPARE_MEMORY + coverage.start_up.map_or(SPARE_MEMORY, |least| least.memory),
    }
}

/// Whatever stops it, this returns the best failure so far. Small inputs get only `short_limits`,
/// since waiting out an endless loop at every step is slow.
pub fn shrink(
    examiner: Examiner,
    series: Series,
    find: &Find,
    short_limits: Limits,
    most_time: Duration,
) -> Shrunk {
    let (best, passed) = (find.clone(), Vec::new());
    let shrunk = Shrunk { best, is_flaky: false, remark: None, passed, largest_right: 0.0 };
    let mut descent = Descent { examiner, series, short_limits, shrunk, unconfirmed: None };
    let error = descent.run(most_time).err();
    let mut shrunk = descent.shrunk;
    if let Some(error) = error {
        let why = if is_interrupted() { "Ctrl-C".into() } else { format!("an error ({error:#})") };
        shrunk.remark = Some(stopped_early(&format!("at {why}")));
    }
    if shrunk.is_flaky {
        (shrunk.best, shrunk.remark) = (find.clone(), Some(FLAKY.into()));
    }
    shrunk
}

fn stopped_early(when: &str) -> String {
    format!("Shrinking stopped early, {when}: a smaller input may fail too.")
}

struct Descent<'a> {
    examiner: Examiner<'a>,
    series: Series<'a>,
    short_limits: Limits,
    shrunk: Shrunk,
    /// A simpler failure that has only run past the short limits.
    unconfirmed: Option<Find>,
}

impl Descent<'_> {
    fn run(&mut self, most_time: Duration) -> Result<()> {
        let (examiner, started) = (self.examiner, Instant::now());
        let found = &self.shrunk.best.attempt;
        let is_stuck = ran_out(found.judgement.verdict);
        let quick = if is_stuck { examiner.hurried(self.short_limits.time) } else { examiner };
        self.shrunk.is_flaky = is_flaky(|| found.test.judge(quick.referee))?;
        if self.shrunk.is_flaky {
            return Ok(());
        }
        if !is_stuck {
            self.try_the_wrong_case()?;
            self.descend(most_time)?;
            // A failure that is merely likely can pass the first check, and then shrinks by luck.
            let best = &self.shrunk.best.attempt;
            self.shrunk.is_flaky = is_flaky(|| best.test.judge(examiner.referee))?;
            return Ok(());
        }
        let spare = TIME_IF_STUCK.saturating_sub(started.elapsed() + found.wait).max(PATIENCE);
        self.descend(most_time.min(spare))?;
        let Some(unconfirmed) = self.unconfirmed.take() else { return Ok(()) };
        let attempt = examiner.run(unconfirmed.attempt.test.clone())?;
        if ran_out(attempt.judgement.verdict) {
            self.shrunk.best = Find { attempt, ..unconfirmed };
            return Ok(());
        }
        // Its time or memory only grows with the input, so short limits mislead.
        self.short_limits = examiner.referee.limits;
        self.descend(most_time.min(spare))
    }

    fn best(&self) -> &Find {
        self.unconfirmed.as_ref().unwrap_or(&self.shrunk.best)
    }

    /// The first wrong case is likely to fail alone, and a slow program may not get to it otherwise.
    fn try_the_wrong_case(&mut self) -> Result<()> {
        let Attempt { test: Test { input, answer, .. }, judgement, .. } = &self.shrunk.best.attempt;
        let first =
            self.examiner.problem.comparison.first_mismatch(input, answer, &judgement.output);
        let parts = self.series.format.and_then(|it| it.parts(input).ok()).unwrap_or_default();
        match first.map(|mismatch| mismatch.place) {
            Some(Place::Case(number)) if parts.len() > 1 && number <= parts.len() => {
                self.fails(parts[number - 1].input.as_bytes(), None).map(drop)
            }
            _ => Ok(()),
        }
    }

    fn is_large(&self) -> bool {
        let input = &self.best().attempt.test.input;
        let cases = || self.series.format?.validate(input).ok();
        input.len() > SMALL || (input.len() > READABLE && cases().is_none_or(|cases| cases <= 2))
    }

    /// Lets the problem simplify the best failure.
    fn descend(&mut self, most_time: Duration) -> Result<()> {
        let (progress, started, series) = (progress("shrinking"), Instant::now(), self.series);
        let Find { attempt: Attempt { test, wait, .. }, generated, .. } = self.shrunk.best.clone();
        // When the input last got much shorter, how long it then was, and the runs since.
        let (mut gained, mut length, mut runs) = (started, test.input.len(), 0);
        let mut stop = Ok(None);
        let mut fails = |input: &[u8], generated: Option<&Generated>| {
            let is_waiting = gained.elapsed() >= PATIENCE && length > TINY;
            let is_slow = is_waiting && runs >= LEAST_RUNS_WHILE_LARGE
                || runs > 0 && started.elapsed() >= TIME_WHILE_LARGE.min(most_time) + wait;
            if is_waiting && runs >= LEAST_RUNS || is_slow && self.is_large() {
                let remark = "Shrinking gained little, so the failure seems to need a large input.";
                stop = Ok(Some(remark.into()));
                return None;
            }
            if started.elapsed() >= most_time {
                stop = Ok(Some(stopped_early(&format!("after {most_time:.0?}"))));
                return None;
            }
            runs += 1;
            let fails = match self.fails(input, generated) {
                // That input is ruled out, and no more.
                Err(error) if error.is::<HelperFault>() => false,
                fails => fails.map_err(|error| stop = Err(error)).ok()?,
            };
            if fails && input.len() < if input.len() > READABLE { length / 4 * 3 } else { length } {
                (gained, length, runs) = (Instant::now(), input.len(), 0);
                progress.set_message(format!("shrinking: {length} bytes"));
            }
            Some(fails)
        };
        series.shrink(&test.input, generated.map(|made| made.size), &mut fails)?;
        self.shrunk.remark = stop?;
        Ok(())
    }

    fn fails(&mut self, input: &[u8], generated: Option<&Generated>) -> Result<bool> {
        if !self.examiner.problem.validator_accepts(input)? {
            return Ok(false);
        }
        let best = self.best();
        let due = &best.attempt.judgement;
        let examiner = match (input.len() <= SMALL, ran_out(due.verdict)) {
            (true, true) => self.examiner.within(self.short_limits),
            (true, false) => self.examiner.hurried(self.short_limits.time),
            (false, _) => self.examiner,
        };
        let attempt = match best.attempt.test.known_answer() {
            None => examiner.against(input.into(), None)?,
            Some(_) => examiner.attempt(input)?,
        };
        let judgement = &attempt.judgement;
        let has_run_out = ran_out(judgement.verdict) && ran_out(due.verdict);
        if !has_run_out && (judgement.verdict, &judgement.crash) != (due.verdict, &due.crash) {
            if !attempt.failed() {
                let Shrunk { passed, largest_right, .. } = &mut self.shrunk;
                *largest_right = largest_right.max(Numbers::of(&attempt.test.answer).largest());
                passed.extend((passed.len() < MOST_PASSED).then_some(attempt.test.input));
            }
            return Ok(false);
        }
        let generated = generated.or(best.generated.as_ref()).cloned();
        let find = Find { place: best.place.clone(), attempt, generated };
        let (given, real) = (examiner.referee.limits, self.examiner.referee.limits);
        if has_run_out && (given.time < real.time || given.memory < real.memory) {
            self.unconfirmed = Some(find);
        } else {
            (self.shrunk.best, self.unconfirmed) = (find, None);
        }
        Ok(true)
    }
}
