//! Shrinks a failing input greedily: big steps first, and again until no step helps.

use crate::{
    any_case::Case,
    cases::Format,
    edit::{remove, runs},
};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// Steps of 2 and 3 keep the patterns that lattices and rolling blocks depend on.
const SCALES: [usize; 10] = [256, 128, 64, 32, 16, 8, 4, 3, 2, 1];

pub fn input(
    format: Format,
    input: &str,
    fails: &mut dyn FnMut(&str) -> Option<bool>,
) -> anyhow::Result<String> {
    let cases = format.read(input.as_bytes())?;
    let mut shrinker =
        Shrinker { format, cases, fails, tried: HashSet::new(), hasher: RandomState::new() };
    while shrinker.pass() == Some(true) {}
    Ok(format.write(&shrinker.cases))
}

/// Whether the reader, the rules and the oracle all take a case. Edits need not know what they ask.
fn is_fair(format: Format, case: &Case) -> bool {
    let text = format.write(std::slice::from_ref(case));
    format.read(text.as_bytes()).is_ok_and(|read| format.write(&read) == text)
        && case.check_rules().is_ok()
        && case.answer(1).is_some()
}

struct Shrinker<'a> {
    format: Format,
    cases: Vec<Case>,
    fails: &'a mut dyn FnMut(&str) -> Option<bool>,
    /// Running the program is the cost, so no input is run twice.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl Shrinker<'_> {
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
                let mut edit = self.cases[index].editor(scale);
                while let Some(case) = edit(&self.cases[index]) {
                    if is_fair(self.format, &case) {
                        let mut edited = self.cases.clone();
                        edited[index] = case;
                        self.attempt(edited)?;
                    }
                }
            }
        }
        Some(self.format.write(&self.cases) != self.format.write(&before))
    }

    fn attempt(&mut self, cases: Vec<Case>) -> Option<()> {
        let text = self.format.write(&cases);
        if !cases.is_empty()
            && self.tried.insert(self.hasher.hash_one(&text))
            && (self.fails)(&text)?
        {
            self.cases = cases;
        }
        Some(())
    }
}
