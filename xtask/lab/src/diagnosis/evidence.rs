//! What the program has done with each case that it was given.

use super::{
    mask::{Mask, RunResult},
    probe::Probe,
    prober::{Behaviour, Observation, Patch, Prober},
};
use crate::mistake::Prediction;
use std::collections::BTreeSet;

/// The workbench gives an input of this many bytes a short time limit.
const SMALL_INPUT: usize = 4000;
/// Few enough for an error that shows once in each run to be seen several times.
const LARGEST_BATCH: usize = 120;
const FIRST_SINGLES: usize = 8;

pub struct Fact {
    pub probe: Probe,
    /// The case's number in its input.
    pub number: usize,
    pub result: RunResult,
    pub right: Prediction,
}

impl Fact {
    pub fn is_wrong(&self, mask: Mask) -> bool {
        !mask.allows(&self.right, &self.result)
    }

    fn of_each_case(seen: &Observation) -> Option<Vec<Self>> {
        let fact = |((case, result), number): ((&Probe, _), _)| Self {
            probe: case.clone(),
            right: case.right(number),
            number,
            result,
        };
        Some(seen.probes.iter().zip(seen.results()?).zip(1..).map(fact).collect())
    }
}

#[derive(Default)]
pub struct Evidence<'a> {
    /// Those of the failure come first.
    pub facts: Vec<Fact>,
    pub of_the_failure: usize,
    patch: Patch<'a>,
    /// The indices of the probes that the facts cover.
    asked: BTreeSet<usize>,
    /// The most cases in the next run.
    batch: usize,
    /// So many of the next runs have one case.
    singles: usize,
    /// Whether each case needs a run of its own.
    is_one_by_one: bool,
}

impl<'a> Evidence<'a> {
    /// `None` if the output for the failure cannot be cut into answers.
    pub fn new(prober: &mut Prober, failure: &Observation, patch: Patch<'a>) -> Option<Self> {
        let facts = match patch {
            Patch::None => Fact::of_each_case(failure)?,
            _ => Fact::of_each_case(&prober.run_with(&failure.probes, patch)?)?,
        };
        let (of_the_failure, is_one_by_one) = (facts.len(), prober.lab.holds_one_case());
        Some(Self { of_the_failure, facts, patch, is_one_by_one, ..Self::default() })
    }

    pub fn failure(&self) -> &[Fact] {
        &self.facts[..self.of_the_failure]
    }

    pub fn failure_shows_in(&self, mask: Mask) -> bool {
        self.failure().iter().any(|fact| fact.is_wrong(mask))
    }

    pub fn is_patched(&self) -> bool {
        !matches!(self.patch, Patch::None)
    }

    pub fn has_asked(&self, probe: usize) -> bool {
        self.asked.contains(&probe)
    }

    pub fn is_one_by_one(&self) -> bool {
        self.is_one_by_one || self.batch <= 1
    }

    /// Before the probes of a new hypothesis. A program that gets stuck is best caught on a single case.
    pub fn start_batches(&mut self, prober: &Prober) {
        (self.batch, self.singles) =
            (LARGEST_BATCH, if prober.has_been_stuck() { FIRST_SINGLES } else { 0 });
    }

    /// Runs the program once, on as many of the first `waiting` probes as seems safe, and takes out
    /// those that it learns about. `None` once the program cannot be run any more.
    pub fn ask(
        &mut self,
        prober: &mut Prober,
        waiting: &mut Vec<usize>,
        expected: &Behaviour,
    ) -> Option<()> {
        let is_cautious = prober.has_been_stuck() || self.asked.is_empty();
        let most = if self.is_one_by_one || self.singles > 0 { 1 } else { self.batch };
        self.singles = self.singles.saturating_sub(1);
        let mut cases = Vec::from_iter(waiting.iter().take(most).map(|&it| prober.probes.get(it)));
        // The count or the terminator takes a few bytes too.
        let bytes = |cases: &[Probe]| 10 + cases.iter().map(|case| case.text.len()).sum::<usize>();
        while is_cautious && cases.len() > 1 && bytes(&cases) > SMALL_INPUT {
            cases.pop();
        }
        let seen = prober.run_with(&cases, self.patch)?;
        match Fact::of_each_case(&seen) {
            // Halving would get it stuck several times more, and each of those takes a whole time limit.
            None if seen.result == RunResult::Unfinished => {
                (self.singles, self.batch) = (cases.len(), cases.len() / 2)
            }
            None => self.batch = cases.len() / 2,
            Some(facts) if self.keeps_state(prober, &facts, expected)? => self.is_one_by_one = true,
            Some(facts) => {
                self.facts.extend(facts);
                self.asked.extend(waiting.drain(..cases.len()));
            }
        }
        Some(())
    }

    /// Runs the program on one probe.
    pub fn ask_alone(&mut self, prober: &mut Prober, index: usize) -> Option<()> {
        let case = prober.probes.get(index);
        self.facts.extend(Fact::of_each_case(&prober.run_with(&[case], self.patch)?)?);
        self.asked.insert(index);
        Some(())
    }

    /// Whether a surprising answer in a batch is another when its case is alone.
    fn keeps_state(
        &self,
        prober: &mut Prober,
        batch: &[Fact],
        expected: &Behaviour,
    ) -> Option<bool> {
        let mask = prober.loose;
        let is_surprising =
            |fact: &&Fact| !mask.allows(&expected(&fact.probe, fact.number), &fact.result);
        for fact in batch.iter().skip(1).filter(is_surprising).take(3) {
            let alone = prober.run_with(std::slice::from_ref(&fact.probe), self.patch)?;
            let alone = Fact::of_each_case(&alone)?.pop()?;
            let is_same = match (&fact.result, &alone.result) {
                (RunResult::Printed(one), RunResult::Printed(other))
                    if fact.right == alone.right =>
                {
                    mask.agrees(one, other)
                }
                // The answer holds the case's number.
                _ => {
                    fact.is_wrong(mask) == alone.is_wrong(mask)
                        && !mask.allows(&expected(&alone.probe, 1), &alone.result)
                }
            };
            if !is_same {
                return Some(true);
            }
        }
        Some(false)
    }
}
