//! Shrinks a failing input greedily: big steps first, and again until no step helps.

use crate::edit::{remove, runs, Editor};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// Steps of 2 and 3 keep the patterns that lattices and rolling blocks depend on.
const SCALES: [usize; 10] = [256, 128, 64, 32, 16, 8, 4, 3, 2, 1];

/// Only a run of the program can stop the search. So a scale is given up once this many bytes of
/// edited cases in a row were not worth a run: some thirty of the largest boards.
const MOST_IDLE_BYTES: usize = 8 << 20;

/// What the shrinker needs to know about a problem.
pub trait Shrinkable {
    /// One case of an input.
    type Case: Clone;

    /// A whole input.
    fn input(&self, cases: &[Self::Case]) -> String;

    /// Simplifies `case` in steps of about `scale` rows, columns or lines.
    fn editor(&self, case: &Self::Case, scale: usize) -> Editor<Self::Case>;

    /// Whether a program may be given this case. Edits need not know what that asks.
    fn is_fair(&self, case: &Self::Case) -> bool;
}

/// The simplest input made of `cases` that still `fails`, which returns `None` to stop the search.
pub fn shrink<P: Shrinkable>(
    problem: &P,
    cases: Vec<P::Case>,
    fails: &mut dyn FnMut(&str) -> Option<bool>,
) -> String {
    let mut shrinker =
        Shrinker { problem, cases, fails, tried: HashSet::new(), hasher: RandomState::new() };
    while shrinker.pass() == Some(true) {}
    problem.input(&shrinker.cases)
}

struct Shrinker<'a, P: Shrinkable> {
    problem: &'a P,
    cases: Vec<P::Case>,
    fails: &'a mut dyn FnMut(&str) -> Option<bool>,
    /// Running the program is the cost, so no input is run twice.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<P: Shrinkable> Shrinker<'_, P> {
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
                self.simplify(index, scale)?;
            }
        }
        Some(self.problem.input(&self.cases) != self.problem.input(&before))
    }

    /// Tries each edit of one case at one scale.
    fn simplify(&mut self, index: usize, scale: usize) -> Option<()> {
        let problem = self.problem;
        let alone = |case: &P::Case| problem.input(std::slice::from_ref(case));
        let mut edit = problem.editor(&self.cases[index], scale);
        let (mut current, mut idle_bytes) = (alone(&self.cases[index]), 0);
        while let Some(case) = edit(&self.cases[index]).filter(|_| idle_bytes < MOST_IDLE_BYTES) {
            idle_bytes += current.len();
            if alone(&case) != current && problem.is_fair(&case) {
                let mut edited = self.cases.clone();
                edited[index] = case;
                if self.attempt(edited)? {
                    (current, idle_bytes) = (alone(&self.cases[index]), 0);
                }
            }
        }
        Some(())
    }

    /// Keeps `cases` if they fail. Returns whether the program was run.
    fn attempt(&mut self, cases: Vec<P::Case>) -> Option<bool> {
        let text = self.problem.input(&cases);
        let is_new = !cases.is_empty() && self.tried.insert(self.hasher.hash_one(&text));
        if is_new && (self.fails)(&text)? {
            self.cases = cases;
        }
        Some(is_new)
    }
}
