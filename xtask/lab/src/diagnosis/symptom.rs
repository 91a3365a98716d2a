//! Mistakes that show in the wrong answers themselves, though those cannot be predicted.

use super::{
    evidence::{Evidence, Fact},
    proof::Search,
    trial::{Trial, SEVERAL},
};
use crate::reply::Reply;

/// The program must be right this often, so that it is not simply wrong about everything.
const RIGHT: usize = 20;

/// The mistake that can give every wrong answer, and that alone can give several of them.
pub fn find(trial: &mut Trial, evidence: &mut Evidence) -> Option<&'static str> {
    let lens = trial.loose;
    let proofs = |trial: &Trial, index: usize, facts: &[Fact]| {
        let symptom = |fact: &Fact| match &fact.reply {
            Reply::Printed(answer) => {
                trial.known.symptoms[index].1(&fact.probe.case, str::from_utf8(answer).ok()?)
            }
            Reply::Crashed | Reply::Unfinished => None,
        };
        facts
            .iter()
            .filter(|fact| fact.is_wrong(lens))
            .map(|fact| symptom(fact).map(usize::from))
            .sum::<Option<usize>>()
    };
    let mut indices = 0..trial.known.symptoms.len();
    let index = indices.find(|&index| {
        evidence.failure_shows_in(lens) && proofs(trial, index, evidence.failure()).is_some()
    })?;
    Search::new(trial, evidence, lens).survey(usize::MAX)?;
    let right = evidence.facts.iter().filter(|fact| !fact.is_wrong(lens)).count();
    (right >= RIGHT && proofs(trial, index, &evidence.facts)? >= SEVERAL)
        .then_some(trial.known.symptoms[index].0)
}
