//! Runs a program on generated inputs until it fails.
//!
//! The seed fixes a numbered series of inputs. Threads take them in order and the failure with the
//! lowest number counts, so the result does not depend on the machine.

use super::attempt::{ours, Attempt, Examiner};
use anyhow::Result;
use maze_judge::{process::is_interrupted, terminal::progress};
use maze_lab::{FamilyInfo, Lab, Recipe};
use std::{
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

/// The largest side and the number of cases of each input in turn. Most mistakes show on small
/// cases, which also shrink best, so each family's largest come after these, to end a lap.
#[rustfmt::skip]
const SCHEDULE: [(usize, usize); 15] = [
    (4, 20), (5, 40), (6, 60), (7, 60), (8, 60), (9, 60), (5, 200), (6, 200),
    (7, 200), (8, 100), (10, 100), (12, 50), (20, 20), (40, 10), (100, 4),
];

/// Each thread may be running a program that takes all the memory that it can.
const MOST_THREADS: usize = 4;

#[derive(Default)]
pub struct Search {
    /// With its input's number, counted from 1.
    pub failure: Option<(usize, Attempt)>,
    /// How many passed.
    pub inputs: usize,
    pub cases: usize,
    /// The least CPU time of a run that passed: about what the program needs just to start.
    pub start_up: Option<Duration>,
}

struct Shared {
    search: Search,
    taken: usize,
    seeds: fastrand::Rng,
    error: Option<anyhow::Error>,
}

/// Goes on for `duration`, and in any case until it has run a whole lap or is interrupted.
pub fn search(examiner: Examiner, seed: u64, duration: Duration) -> Result<Search> {
    let (started, progress, lab) = (Instant::now(), progress("searching"), examiner.lab);
    let seeds = fastrand::Rng::with_seed(seed);
    let shared = Mutex::new(Shared { search: Search::default(), taken: 0, seeds, error: None });
    let lock = || shared.lock().expect("no thread panics with the lock");
    let take = || {
        let mut shared = lock();
        let is_done = shared.taken >= lap_length(lab) && started.elapsed() >= duration;
        if is_done || shared.search.failure.is_some() || shared.error.is_some() {
            return None;
        }
        shared.taken += 1;
        Some((shared.taken, shared.seeds.u64(..)))
    };
    let work = || {
        while let Some((number, seed)) = take() {
            let attempt = ours(lab, || input(lab, number - 1, seed))
                .and_then(|(input, cases)| Ok((examiner.attempt(&input)?, cases)));
            let mut shared = lock();
            match attempt {
                Ok((attempt, cases)) => shared.search.record(number, attempt, cases),
                Err(error) => shared.error = Some(error),
            }
            let (cases, seconds) = (shared.search.cases, started.elapsed().as_secs());
            progress.set_message(format!("{cases} cases passed in {seconds} s"));
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    let Shared { search, error, .. } = shared.into_inner().expect("the threads have ended");
    match error {
        Some(error) if search.failure.is_none() && !is_interrupted() => Err(error),
        _ => Ok(search),
    }
}

impl Search {
    fn record(&mut self, number: usize, attempt: Attempt, cases: usize) {
        if !attempt.failed() {
            let time = attempt.judgement.usage.time;
            self.start_up = Some(self.start_up.map_or(time, |least| least.min(time)));
            (self.inputs, self.cases) = (self.inputs + 1, self.cases + cases);
        } else if self.failure.as_ref().is_none_or(|&(first, _)| number < first) {
            self.failure = Some((number, attempt));
        }
    }
}

fn lap_length(lab: &dyn Lab) -> usize {
    SCHEDULE.len() + lab.families().len()
}

/// An input of the series, and its number of cases.
fn input(lab: &dyn Lab, index: usize, seed: u64) -> Result<(String, usize)> {
    let (known, (least, most)) = (lab.families(), lab.sides().into_inner());
    let (lap, place) = (index / lap_length(lab), index % lap_length(lab));
    let (families, count, sides) = match SCHEDULE.get(place) {
        Some(&(side, count)) => {
            // Shaped families vary little when small, so the random ones get more turns.
            let turns =
                |family: &FamilyInfo| vec![family.name; if family.is_random { 4 } else { 1 }];
            (known.iter().flat_map(turns).collect(), count, least..=side.clamp(least, most))
        }
        None => {
            let family = known[place - SCHEDULE.len()].name;
            match lap {
                // These are the cases of `test`, so that `stress` misses nothing that it finds.
                0 => return Ok((lab.largest(family)?, 1)),
                // The largest size itself is where arrays overflow, so every other lap has just that.
                _ if lap % 2 == 0 => (vec![family], 1, most..=most),
                _ => (vec![family], 2, least..=most),
            }
        }
    };
    Ok((lab.generate(&Recipe { families: &families, seed, count, sides })?, count))
}
