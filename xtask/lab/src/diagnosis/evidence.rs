//! What the program has done with each case that it was given.

use super::{
    known::Behaviour,
    lens::Lens,
    probe::Probe,
    trial::{Cure, Observation, Trial},
};
use crate::{any_case::Case, mistake::Prediction, reply::Reply};
use std::collections::BTreeSet;

/// The workbench gives an input of this many bytes a short time limit.
const SMALL_INPUT: usize = 4000;
/// Few enough for a slip that shows once in each run to be seen several times.
const LARGEST_BATCH: usize = 120;
const FIRST_SINGLES: usize = 8;
/// A case with more bytes than this is too slow to try every mistake on.
const SMALL_CASE: usize = 3000;

pub struct Fact {
    pub probe: Probe,
    /// The case's number in its input.
    pub number: usize,
    pub reply: Reply,
    right: Prediction,
}

impl Fact {
    pub fn is_wrong(&self, lens: Lens) -> bool {
        !lens.allows(&self.right, &self.reply)
    }

    pub fn is_small(&self) -> bool {
        self.probe.bytes <= SMALL_CASE
    }

    /// Whether this prediction is of a wrong answer.
    pub fn would_be_wrong(&self, prediction: &Prediction, lens: Lens) -> bool {
        lens.tells_apart(prediction, &self.right)
    }

    fn of_each_case(seen: &Observation) -> Option<Vec<Self>> {
        let fact = |((case, reply), number): ((&Case, _), _)| Self {
            probe: Probe::new(case.clone()),
            right: case.right(number),
            number,
            reply,
        };
        Some(seen.cases.iter().zip(seen.replies()?).zip(1..).map(fact).collect())
    }
}

pub struct Evidence<'a> {
    /// Those of the failure come first.
    pub facts: Vec<Fact>,
    pub of_the_failure: usize,
    cure: Cure<'a>,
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
    pub fn new(trial: &mut Trial, failure: &Observation, cure: Cure<'a>) -> Option<Self> {
        let facts = match cure {
            Cure::None => Fact::of_each_case(failure)?,
            _ => Fact::of_each_case(&trial.run_with(&failure.cases, cure)?)?,
        };
        let is_one_by_one = trial.known.holds_one_case();
        Some(Self { of_the_failure: facts.len(), facts, cure, is_one_by_one, ..Self::one_by_one() })
    }

    /// With no failure to explain, and a run for each case.
    pub fn one_by_one() -> Self {
        let (facts, asked) = (Vec::new(), BTreeSet::new());
        Self {
            facts,
            of_the_failure: 0,
            cure: Cure::None,
            asked,
            batch: 1,
            singles: 0,
            is_one_by_one: true,
        }
    }

    pub fn failure(&self) -> &[Fact] {
        &self.facts[..self.of_the_failure]
    }

    pub fn failure_shows_in(&self, lens: Lens) -> bool {
        self.failure().iter().any(|fact| fact.is_wrong(lens))
    }

    pub fn is_cured(&self) -> bool {
        !matches!(self.cure, Cure::None)
    }

    pub fn has_asked(&self, probe: usize) -> bool {
        self.asked.contains(&probe)
    }

    pub fn is_one_by_one(&self) -> bool {
        self.is_one_by_one || self.batch == 1
    }

    /// Before the probes of a new suspect. A program that gets stuck is best caught on a single case.
    pub fn start_batches(&mut self, trial: &Trial) {
        (self.batch, self.singles) =
            (LARGEST_BATCH, if trial.has_been_stuck() { FIRST_SINGLES } else { 0 });
    }

    /// Runs the program once, on as many of the first `waiting` probes as seems safe, and takes out
    /// those that it learns about. `None` once the program cannot be run any more.
    pub fn ask(
        &mut self,
        trial: &mut Trial,
        waiting: &mut Vec<usize>,
        expected: &Behaviour,
    ) -> Option<()> {
        let is_wary = trial.has_been_stuck() || self.asked.is_empty();
        let (mut cases, mut bytes) = (Vec::new(), 0);
        let most = if self.is_one_by_one || self.singles > 0 { 1 } else { self.batch };
        self.singles = self.singles.saturating_sub(1);
        for &index in waiting.iter().take(most) {
            let probe = trial.known.probes.get(index);
            bytes += probe.bytes;
            // The count or the terminator takes a few bytes too.
            if is_wary && bytes + 10 > SMALL_INPUT && !cases.is_empty() {
                break;
            }
            cases.push(probe.case);
        }
        let seen = trial.run_with(&cases, self.cure)?;
        match Fact::of_each_case(&seen) {
            // Halving would get it stuck several times more, and each of those takes a whole time limit.
            None if seen.reply == Reply::Unfinished => {
                (self.singles, self.batch) = (cases.len(), cases.len() / 2)
            }
            None => self.batch = cases.len() / 2,
            Some(facts) if self.keeps_state(trial, &facts, expected)? => self.is_one_by_one = true,
            Some(facts) => {
                self.facts.extend(facts);
                self.asked.extend(waiting.drain(..cases.len()));
            }
        }
        Some(())
    }

    /// Runs the program on one probe.
    pub fn ask_alone(&mut self, trial: &mut Trial, index: usize) -> Option<()> {
        let case = trial.known.probes.get(index).case;
        self.facts.extend(Fact::of_each_case(&trial.run_with(&[case], self.cure)?)?);
        self.asked.insert(index);
        Some(())
    }

    /// Whether a surprising answer in a batch is another when its case is alone.
    fn keeps_state(&self, trial: &mut Trial, batch: &[Fact], expected: &Behaviour) -> Option<bool> {
        let lens = trial.loose;
        let is_surprising =
            |fact: &&Fact| !lens.allows(&expected(&fact.probe.case, fact.number), &fact.reply);
        for fact in batch.iter().skip(1).filter(is_surprising).take(3) {
            let alone = trial.run_with(std::slice::from_ref(&fact.probe.case), self.cure)?;
            let alone = Fact::of_each_case(&alone)?.pop()?;
            let is_same = match (&fact.reply, &alone.reply) {
                (Reply::Printed(one), Reply::Printed(other)) if fact.right == alone.right => {
                    lens.agrees(one, other)
                }
                // The answer holds the case's number.
                _ => {
                    fact.is_wrong(lens) == alone.is_wrong(lens)
                        && !lens.allows(&expected(&alone.probe.case, 1), &alone.reply)
                }
            };
            if !is_same {
                return Some(true);
            }
        }
        Some(false)
    }
}
