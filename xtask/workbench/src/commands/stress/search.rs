//! Runs a program on generated inputs until it fails.
//!
//! The seed fixes a numbered series of inputs. Threads take them in order and the failure with the
//! lowest number counts, so the result does not depend on the machine.

use super::Find;
use crate::{
    attempt::{Attempt, Examiner},
    findings::Passed,
    helper::{HelperFault, HelperKind},
    problem::Made,
};
use anyhow::{Error, Result};
use maze_compile::progress;
use maze_runner::process::{is_interrupted, Limits};
use std::{
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

/// Each thread may be running a program that takes all the memory that it can.
const MOST_THREADS: usize = 4;
/// It takes this many inputs to tell that the reference fails on most.
const FAIR_TRIAL: usize = 20;

#[derive(Default)]
pub struct Search {
    /// The input that ended it, with its number, counted from 1.
    end: Option<(usize, Result<Find>)>,
    /// How many passed.
    pub inputs: usize,
    pub cases: usize,
    /// The largest size that a generator was given for one of them.
    pub largest_size: Option<usize>,
    pub passed: Passed,
    /// How many the user's validator refused.
    pub refused: usize,
    /// How many the reference failed on, where inputs may be illegal, and the first such failure.
    pub unanswered: usize,
    first_unanswered: Option<Error>,
    /// The least that was ample for a run that passed: about what the program needs just to start.
    pub start_up: Option<Limits>,
}

enum Outcome {
    Run(Box<Attempt>, Made),
    Refused,
    Unanswered(Error),
}

struct Shared {
    search: Search,
    taken: usize,
    seeds: fastrand::Rng,
}

/// Goes on for `duration`, and in any case for the problem's least number of inputs.
pub fn search(examiner: Examiner, seed: u64, duration: Duration) -> Result<(Search, Option<Find>)> {
    let (started, progress) = (Instant::now(), progress("searching"));
    let seeds = fastrand::Rng::with_seed(seed);
    let shared = Mutex::new(Shared { search: Search::default(), taken: 0, seeds });
    let lock = || shared.lock().expect("no thread panics with the lock");
    let least = examiner.problem.least_inputs();
    let take = || {
        let mut shared = lock();
        let is_done = shared.taken >= least && started.elapsed() >= duration;
        let is_hopeless =
            shared.search.unanswered >= FAIR_TRIAL && shared.search.is_mostly_unanswered();
        if is_done || is_hopeless || shared.search.end.is_some() {
            return None;
        }
        shared.taken += 1;
        Some((shared.taken, shared.seeds.u64(..)))
    };
    let work = || {
        while let Some((number, seed)) = take() {
            let outcome = try_input(examiner, number - 1, seed);
            let mut shared = lock();
            shared.search.record(number, outcome);
            let (cases, seconds) = (shared.search.cases, started.elapsed().as_secs());
            progress.set_message(format!("{cases} cases passed in {seconds} s"));
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    let mut search = shared.into_inner().expect("the threads have ended").search;
    let find = match search.end.take() {
        Some((_, Err(_))) if is_interrupted() => None,
        end => end.map(|(_, find)| find).transpose()?,
    };
    match search.first_unanswered.take() {
        Some(first) if find.is_none() && search.is_mostly_unanswered() => {
            Err(first.context(format!(
            "the reference failed on {} of {} inputs, so it is wrong or they break a rule that the \
             sample does not show; `describe` prints the rules, to be changed. The first time",
            search.unanswered,
            search.unanswered + search.inputs
        )))
        }
        _ => Ok((search, find)),
    }
}

fn try_input(examiner: Examiner, index: usize, seed: u64) -> Result<Outcome> {
    let problem = examiner.problem;
    let Some(mut made) = problem.make(index, seed)? else { return Ok(Outcome::Refused) };
    let is_references = |error: &Error| {
        error.downcast_ref().is_some_and(|it: &HelperFault| it.kind == HelperKind::Reference)
    };
    let answer = match problem.answer(&made.input, !problem.inputs_are_legal) {
        Err(error) if !problem.inputs_are_legal && is_references(&error) => {
            return Ok(Outcome::Unanswered(error));
        }
        answer => answer?,
    };
    problem.was_answered_in(&made, answer.time);
    Ok(Outcome::Run(examiner.against(std::mem::take(&mut made.input), answer.text)?.into(), made))
}

impl Search {
    fn is_mostly_unanswered(&self) -> bool {
        self.unanswered > self.inputs
    }

    fn record(&mut self, number: usize, outcome: Result<Outcome>) {
        let end = match outcome {
            Ok(Outcome::Run(attempt, made)) if attempt.failed() => {
                Ok(Find { place: format!("input {number}"), attempt: *attempt, size: made.size })
            }
            Ok(Outcome::Run(attempt, made)) => return self.record_pass(number, *attempt, &made),
            Ok(Outcome::Refused) => return self.refused += 1,
            Ok(Outcome::Unanswered(error)) => {
                self.first_unanswered.get_or_insert(error);
                return self.unanswered += 1;
            }
            // A failure that was found is worth more than the runs that Ctrl-C cut short.
            Err(_) if is_interrupted() && self.end.is_some() => return,
            Err(error) => Err(error),
        };
        let is_cut_short = |end: &Result<Find>| end.is_err() && is_interrupted();
        if self.end.as_ref().is_none_or(|(first, end)| number < *first || is_cut_short(end)) {
            self.end = Some((number, end));
        }
    }

    fn record_pass(&mut self, number: usize, attempt: Attempt, made: &Made) {
        let (time, memory) = (attempt.ample_time(), attempt.judgement.usage.memory);
        let least = self.start_up.get_or_insert(Limits { time, memory });
        *least = Limits { time: least.time.min(time), memory: least.memory.min(memory) };
        (self.inputs, self.cases) = (self.inputs + 1, self.cases + made.cases);
        self.largest_size = self.largest_size.max(made.size);
        self.passed.add(format!("stress/input-{number}"), attempt.into_test());
    }
}
