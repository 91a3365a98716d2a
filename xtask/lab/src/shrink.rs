//! Shrinks a failing input greedily: big steps first, and again until no step helps.

use crate::problem::{write_input, Problem};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// A change that makes a case simpler. It may be applied to a case that other edits have changed,
/// and does nothing where it no longer fits.
pub type Edit<Case> = Box<dyn Fn(&mut Case)>;

/// Steps of 2 and 3 keep the patterns that lattices and rolling blocks depend on.
const SCALES: [usize; 10] = [256, 128, 64, 32, 16, 8, 4, 3, 2, 1];

/// The runs of `scale` items to try removing from a list of `length`, last first so that one
/// removal does not move the next.
pub fn runs(length: usize, scale: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let step = if scale <= 3 { 1 } else { scale / 2 };
    (0..(length + 1).saturating_sub(scale))
        .step_by(step)
        .rev()
        .map(move |start| start..start + scale)
}

pub fn remove<T>(items: &mut Vec<T>, run: &std::ops::Range<usize>) {
    if run.end <= items.len() {
        items.drain(run.clone());
    }
}

pub fn cases<P: Problem>(
    cases: Vec<P::Case>,
    fails: &mut dyn FnMut(&str) -> Option<bool>,
) -> Vec<P::Case> {
    let mut shrinker =
        Shrinker::<P> { cases, fails, tried: HashSet::new(), hasher: RandomState::new() };
    while shrinker.pass() == Some(true) {}
    shrinker.cases
}

struct Shrinker<'a, P: Problem> {
    cases: Vec<P::Case>,
    fails: &'a mut dyn FnMut(&str) -> Option<bool>,
    /// Running the program is the cost, so no input is run twice.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<P: Problem> Shrinker<'_, P> {
    /// Whether anything got simpler, or `None` when told to stop.
    fn pass(&mut self) -> Option<bool> {
        let before = self.cases.clone();
        for case in &before {
            if self.cases.len() > 1 {
                self.attempt(vec![case.clone()])?;
            }
        }
        for scale in SCALES {
            for run in runs(self.cases.len(), scale) {
                let mut fewer = self.cases.clone();
                remove(&mut fewer, &run);
                self.attempt(fewer)?;
            }
        }
        for scale in SCALES {
            for index in 0..self.cases.len() {
                for edit in P::edits(&self.cases[index], scale) {
                    let mut edited = self.cases.clone();
                    edit(&mut edited[index]);
                    if edited[index] != self.cases[index] && P::check_rules(&edited[index]).is_ok()
                    {
                        self.attempt(edited)?;
                    }
                }
            }
        }
        Some(self.cases != before)
    }

    fn attempt(&mut self, cases: Vec<P::Case>) -> Option<()> {
        let text = write_input::<P>(&cases);
        if !cases.is_empty()
            && self.tried.insert(self.hasher.hash_one(&text))
            && (self.fails)(&text)?
        {
            self.cases = cases;
        }
        Some(())
    }
}
