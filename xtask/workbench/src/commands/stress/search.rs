//! Runs a program on generated inputs until it fails.
//!
//! The seed fixes a numbered series of inputs. Threads take them in order and the failure with the
//! lowest number counts, so the result does not depend on the number of threads.

use super::pace::Pace;
use crate::{
    attempt::{thread_count, Attempt, Examiner},
    findings::Passed,
    helper::{HelperFault, HelperKind},
    problem::{Generated, Made, Series},
};
use anyhow::{Error, Result};
use maze_compile::progress;
use maze_runner::process::{is_interrupted, Limits};
use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, RandomState},
    sync::{Mutex, MutexGuard},
    thread,
    time::{Duration, Instant},
};

/// It takes this many inputs to tell that the reference fails on most.
const LEAST_UNANSWERED: usize = 20;
/// A reference that runs out of time on a grid this small is more likely stuck than slow.
const TINY_SIDE: usize = 10;

/// A failure, and where it came from.
#[derive(Clone)]
pub struct Find {
    /// Such as `input 7`.
    pub place: String,
    pub attempt: Attempt,
    /// What the generator printed, which edits may since have changed.
    pub generated: Option<Generated>,
}

/// What a search tried.
#[derive(Default)]
pub struct Coverage {
    /// The distinct inputs that passed, and their cases.
    pub inputs: usize,
    pub cases: usize,
    /// The largest of them, by its size and by its length.
    pub largest_size: usize,
    pub most_bytes: usize,
    /// How many of them had no answer, and the largest size that had one.
    pub unchecked: usize,
    pub largest_checked: usize,
    pub pace: Pace,
    pub passed: Passed,
    /// How many the user's validator refused.
    pub refused: usize,
    /// How many the reference failed on, where inputs may be illegal, and the first such failure.
    pub unanswered: usize,
    pub first_unanswered: Option<Error>,
    /// The least that was ample for a run that passed: about what the program needs just to start.
    pub start_up: Option<Limits>,
}

/// What became of one input.
enum Trial {
    Run(Box<Attempt>, Made),
    Skipped,
    Refused,
    Unanswered(Error),
}

struct Searcher<'a> {
    examiner: Examiner<'a>,
    series: Series<'a>,
    /// Whether a guess was dropped, so that only the inputs that the reference answers count.
    is_past_the_sample: bool,
    hasher: RandomState,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    coverage: Coverage,
    /// The lowest number that each input has had, by its hash.
    seen: HashMap<u64, usize>,
    /// The hashes of those that passed. One is run twice if a later number got to it first.
    counted: HashSet<u64>,
    /// The input that ended the search, with its number.
    end: Option<(usize, Result<Find>)>,
}

/// Goes on for `duration`, and in any case up to the largest size.
pub fn search(
    examiner: Examiner,
    series: Series,
    seed: u64,
    duration: Duration,
    is_past_the_sample: bool,
) -> Result<(Coverage, Option<Find>)> {
    let (started, progress) = (Instant::now(), progress("searching"));
    let (hasher, state) = Default::default();
    let searcher = Searcher { examiner, series, is_past_the_sample, hasher, state };
    let (mut seeds, lap) = (fastrand::Rng::with_seed(seed), series.lap_length());
    let is_late = || started.elapsed() >= duration;
    let jobs = (0..).map(|index| (index, seeds.u64(..)));
    let jobs = jobs.take_while(|&(index, _)| (index < lap || !is_late()) && !searcher.is_over());
    let jobs = Mutex::new(jobs.filter(|&(index, _)| !(is_late() && series.is_repeat(index))));
    let next_job = || jobs.lock().expect("a panic ends the process").next();
    let work = || {
        while let Some((index, seed)) = next_job() {
            let trial = searcher.try_input(index, seed);
            let mut state = searcher.state();
            state.record(index + 1, trial);
            let (cases, seconds) = (state.coverage.cases, started.elapsed().as_secs());
            progress.set_message(format!("{cases} cases passed in {seconds} s"));
        }
    };
    thread::scope(|scope| (0..thread_count()).for_each(|_| drop(scope.spawn(work))));
    let State { coverage, end, .. } = std::mem::take(&mut *searcher.state());
    match end {
        Some((_, Err(_))) if is_interrupted() => Ok((coverage, None)),
        end => Ok((coverage, end.map(|(_, find)| find).transpose()?)),
    }
}

impl Searcher<'_> {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a panic ends the process")
    }

    fn is_over(&self) -> bool {
        let State { coverage, end, .. } = &*self.state();
        let is_hopeless =
            coverage.unanswered >= LEAST_UNANSWERED && coverage.is_mostly_unanswered();
        end.is_some() || is_interrupted() || is_hopeless && !self.is_past_the_sample
    }

    fn try_input(&self, index: usize, seed: u64) -> Result<Trial> {
        let Some(made) = self.series.make(index, seed)? else { return Ok(Trial::Refused) };
        match self.try_made(index, &made)? {
            // One illegal case spoils a whole input, so the first is tried alone.
            Trial::Unanswered(_) if made.cases > 1 => {
                self.try_made(index, &self.series.first_case(&made)?)
            }
            trial => Ok(trial),
        }
    }

    fn try_made(&self, index: usize, made: &Made) -> Result<Trial> {
        let (problem, Made { input, size, .. }) = (self.examiner.problem, made.clone());
        let (is_asked, is_hurried) = {
            let State { seen, coverage, .. } = &mut *self.state();
            let first = seen.entry(self.hasher.hash_one(&input)).or_insert(index);
            *first = index.min(*first);
            if *first < index {
                coverage.largest_size = size.max(coverage.largest_size);
                return Ok(Trial::Skipped);
            }
            let is_asked = coverage.pace.may_answer(size, self.series.largest_size());
            (is_asked && problem.oracle.is_some(), coverage.pace.is_slow_at(size))
        };
        let is_legal = problem.inputs_are_legal;
        let answer = match is_asked.then(|| problem.answer(&input, is_hurried || !is_legal)) {
            None if self.is_past_the_sample && problem.oracle.is_some() => {
                return Ok(Trial::Skipped)
            }
            None => None,
            Some(Ok(answer)) => {
                self.state().coverage.pace.answered(size, answer.time);
                Some(answer.text)
            }
            Some(Err(error)) => {
                let fault = error.downcast_ref::<HelperFault>();
                let fault = fault.filter(|fault| fault.kind == HelperKind::Reference);
                let is_large = is_legal || size > TINY_SIDE || self.is_past_the_sample;
                let is_slow = is_large
                    && fault.is_some_and(|fault| fault.is_time_out)
                    && self.state().coverage.pace.timed_out(size);
                match fault {
                    Some(_) if !is_legal => return Ok(Trial::Unanswered(error)),
                    Some(_) if is_slow => None,
                    _ => return Err(error),
                }
            }
        };
        Ok(Trial::Run(self.examiner.against(input, answer)?.into(), made.clone()))
    }
}

impl State {
    fn record(&mut self, number: usize, trial: Result<Trial>) {
        let coverage = &mut self.coverage;
        let end = match trial {
            Ok(Trial::Run(attempt, Made { generated, .. })) if attempt.failed() => {
                Ok(Find { place: format!("input {number}"), attempt: *attempt, generated })
            }
            Ok(Trial::Run(attempt, made)) => {
                if self.counted.insert(self.counted.hasher().hash_one(&made.input)) {
                    coverage.add(number, *attempt, &made);
                } else {
                    coverage.largest_size = coverage.largest_size.max(made.size);
                }
                return;
            }
            Ok(Trial::Skipped) => return,
            Ok(Trial::Refused) => return coverage.refused += 1,
            Ok(Trial::Unanswered(error)) => {
                coverage.first_unanswered.get_or_insert(error);
                return coverage.unanswered += 1;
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
}

impl Coverage {
    pub fn is_mostly_unanswered(&self) -> bool {
        self.unanswered > self.inputs
    }

    fn add(&mut self, number: usize, attempt: Attempt, made: &Made) {
        let (time, memory) = (attempt.ample_time(), attempt.judgement.usage.memory);
        let least = self.start_up.get_or_insert(Limits { time, memory });
        *least = Limits { time: least.time.min(time), memory: least.memory.min(memory) };
        (self.inputs, self.cases) = (self.inputs + 1, self.cases + made.cases);
        self.largest_size = self.largest_size.max(made.size);
        self.most_bytes = self.most_bytes.max(attempt.test.input.len());
        if attempt.test.known_answer().is_none() {
            self.unchecked += 1;
        } else {
            self.largest_checked = self.largest_checked.max(made.size);
        }
        self.passed.add(format!("stress/input-{number}"), attempt.test);
    }
}
