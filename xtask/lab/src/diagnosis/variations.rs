//! Finds the variation of the oracle that a program behaves as.

use super::{
    probe::{Probe, SHAPES},
    trial::{Observation, Trial, SEVERAL},
};
use crate::{
    any_case::Case,
    mistake::{Prediction, Variation},
};

/// Every variation is tried on this many probes, which rules out programs that only resemble it.
const ORDINARY: usize = 450;
/// The search for cases that a variation gets wrong ends at this many, or after this many probes.
const TELLING: usize = 20;
const SEARCHED: usize = 8000;

pub fn find(trial: &mut Trial) -> Option<&'static str> {
    let variations = trial.probes.variations.clone();
    let sentences: Vec<_> = variations.iter().map(|variation| variation.0).collect();
    let mut seen = vec![trial.failure.clone()];
    let fits = |variation: usize, seen: &[Observation]| {
        seen.iter().all(|seen| seen.fits(&variations[variation].1))
    };
    let mut proven: Vec<usize> = Vec::new();
    for variation in 0..sentences.len() {
        let is_new = proven.iter().all(|&other| sentences[other] != sentences[variation]);
        if !is_new || !fits(variation, &seen) {
            continue;
        }
        let Some(inputs) = telling_inputs(trial, &variations[variation].1) else { continue };
        let before = seen.len();
        let passes = inputs.into_iter().all(|cases| {
            let observation = trial.run(cases);
            let passes = fits(variation, std::slice::from_ref(&observation));
            // Running out of time says nothing against any other variation.
            seen.extend(observation.output().is_some().then_some(observation));
            passes
        });
        proven.retain(|&other| fits(other, &seen[before..]));
        proven.extend(passes.then_some(variation));
    }
    match proven[..] {
        [only] => Some(sentences[only]),
        _ => None,
    }
}

/// Inputs on which the variation's behaviour is known, if it gets several of their cases wrong.
fn telling_inputs(trial: &mut Trial, predict: &Variation<Case>) -> Option<Vec<Vec<Case>>> {
    let (mut answered, mut fatal, mut wrong) = (Vec::<Probe>::new(), Vec::new(), 0);
    for index in 0..SEARCHED {
        if index >= ORDINARY && (wrong >= TELLING || fatal.len() >= SEVERAL) {
            break;
        }
        let probe = trial.probes.get(index);
        match (predict(&probe.case, 1), probe.case.right(1)) {
            (Prediction::Prints(answers), Prediction::Prints(right)) => {
                let is_wrong = answers.iter().all(|answer| !right.contains(answer));
                wrong += usize::from(is_wrong);
                answered.extend((is_wrong || index < ORDINARY).then_some(probe));
            }
            (Prediction::Stops | Prediction::Crashes, _) => fatal.push(probe.case),
            _ => {}
        }
    }
    let first = answered.first().filter(|_| wrong + fatal.len() >= SEVERAL)?.case.clone();
    // No grid is smaller than the one before, so a program that reads past its edge finds nothing.
    answered.sort_by_key(|probe| probe.side);
    let of_shape = |shape| {
        let probes = answered.iter().filter(|probe| probe.shape == shape);
        probes.map(|probe| probe.case.clone()).collect::<Vec<_>>()
    };
    let batches = (0..SHAPES.len()).map(of_shape).filter(|cases| !cases.is_empty());
    let ending =
        fatal.into_iter().take(SEVERAL).map(|case| vec![first.clone(), case, first.clone()]);
    Some(batches.chain(ending).collect())
}
