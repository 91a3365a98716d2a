//! Looks for the simplest input on which a program fails in the same way.

use super::attempt::{ours, Attempt, Examiner};
use crate::{
    failures::FLAKY,
    trial::{is_flaky, ran_out},
};
use anyhow::Result;
use maze_judge::{process::is_interrupted, terminal::progress, verdict::Verdict};
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(30);
/// A right program needs no time for an input of up to this many bytes.
const SMALL: usize = 16 << 10;

pub struct Shrunk {
    pub failure: Attempt,
    pub is_flaky: bool,
    /// What the user should know about how far it got.
    pub remarks: Vec<String>,
}

/// Whatever stops it, this returns the best failure so far. Small inputs get only `short_limit`,
/// since waiting out an endless loop at every step is slow.
pub fn shrink(examiner: Examiner, found: &Attempt, short_limit: Duration) -> Shrunk {
    let mut shrinker = Shrinker {
        examiner,
        verdict: found.judgement.verdict,
        short_limit,
        deadline: Instant::now() + SHRINK_TIME,
        sure: found.clone(),
        unsure: None,
    };
    let stop = match shrinker.run() {
        Ok(Outcome::Flaky) => {
            return Shrunk { failure: found.clone(), is_flaky: true, remarks: vec![FLAKY.into()] };
        }
        Ok(Outcome::Smallest) => None,
        Ok(Outcome::OutOfTime) => Some(format!("after {SHRINK_TIME:?}")),
        Err(_) if is_interrupted() => Some("at Ctrl-C".into()),
        Err(error) => Some(format!("at an error ({error:#})")),
    };
    let stop =
        stop.map(|why| format!("Shrinking stopped early, {why}: a smaller input may fail too."));
    let doubt = shrinker.unsure.is_some().then(|| {
        format!("This input was given only {:?}, not the real time limit.", shrinker.short_limit)
    });
    let failure = shrinker.unsure.unwrap_or(shrinker.sure);
    Shrunk { failure, is_flaky: false, remarks: stop.into_iter().chain(doubt).collect() }
}

enum Outcome {
    Smallest,
    OutOfTime,
    Flaky,
}

struct Shrinker<'a> {
    examiner: Examiner<'a>,
    verdict: Verdict,
    short_limit: Duration,
    deadline: Instant,
    /// The simplest failure under the real limits.
    sure: Attempt,
    /// A simpler one that has only run past the short limit.
    unsure: Option<Attempt>,
}

impl Shrinker<'_> {
    fn run(&mut self) -> Result<Outcome> {
        // A slow failure gets its full time again only at the end.
        let first = if ran_out(self.verdict) {
            self.examiner.hurried(self.short_limit)
        } else {
            self.examiner
        };
        if is_flaky(|| first.again(&self.sure))? {
            return Ok(Outcome::Flaky);
        }
        loop {
            let outcome = self.descend()?;
            let Some(unsure) = &self.unsure else {
                // A failure that is merely likely can pass the first check, and then shrinks by luck.
                let is_flaky = is_flaky(|| self.examiner.again(&self.sure))?;
                return Ok(if is_flaky { Outcome::Flaky } else { outcome });
            };
            let confirmed = self.examiner.attempt(&unsure.input)?;
            self.unsure = None;
            if ran_out(confirmed.judgement.verdict) {
                self.sure = confirmed;
                return Ok(outcome);
            }
            if Instant::now() >= self.deadline {
                return Ok(Outcome::OutOfTime);
            }
            // The program is slow on that input, not stuck.
            self.short_limit = 2 * self.short_limit.max(confirmed.judgement.usage.time);
        }
    }

    /// Lets the lab simplify the surest failure.
    fn descend(&mut self) -> Result<Outcome> {
        let (progress, lab, start) =
            (progress("shrinking"), self.examiner.lab, self.sure.input.clone());
        let mut outcome = Ok(Outcome::Smallest);
        let mut fails = |input: &str| {
            if Instant::now() >= self.deadline {
                outcome = Ok(Outcome::OutOfTime);
                return None;
            }
            let fails = self.fails(input).map_err(|error| outcome = Err(error)).ok()?;
            if fails {
                progress.set_message(format!("shrinking: {} bytes", input.len()));
            }
            Some(fails)
        };
        ours(lab, || lab.shrink(&start, &mut fails))?;
        outcome
    }

    fn fails(&mut self, input: &str) -> Result<bool> {
        let is_hurried =
            input.len() <= SMALL && self.short_limit < self.examiner.referee.limits.time;
        let examiner =
            if is_hurried { self.examiner.hurried(self.short_limit) } else { self.examiner };
        let attempt = examiner.attempt(input)?;
        let verdict = attempt.judgement.verdict;
        if verdict != self.verdict && !(ran_out(verdict) && ran_out(self.verdict)) {
            return Ok(false);
        }
        if is_hurried && ran_out(verdict) {
            self.unsure = Some(attempt);
        } else {
            (self.sure, self.unsure) = (attempt, None);
        }
        Ok(true)
    }
}
