//! Shrinks a failing input greedily: big steps first, and again until no step helps.

use crate::{
    cases::{read_input, write_input},
    edit::{remove, runs},
    problem::Problem,
};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// Steps of 2 and 3 keep the patterns that lattices and rolling blocks depend on.
const SCALES: [usize; 10] = [256, 128, 64, 32, 16, 8, 4, 3, 2, 1];

pub fn cases<P: Problem>(
    cases: Vec<P::Case>,
    fails: &mut dyn FnMut(&str) -> Option<bool>,
) -> Vec<P::Case> {
    let mut shrinker =
        Shrinker::<P> { cases, fails, tried: HashSet::new(), hasher: RandomState::new() };
    while shrinker.pass() == Some(true) {}
    shrinker.cases
}

/// Whether the reader, the rules and the oracle all take a case. Edits need not know what they ask.
fn is_fair<P: Problem>(case: &P::Case) -> bool {
    let cases = std::slice::from_ref(case);
    read_input::<P>(write_input::<P>(cases).as_bytes()).is_ok_and(|read| read == cases)
        && P::check_rules(case).is_ok()
        && P::answer(case, 1).is_some()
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
                    if edited[index] != self.cases[index] && is_fair::<P>(&edited[index]) {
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
