//! Shrinks a failing input greedily: big steps first, and again until no step helps.

use crate::edit::{runs, Edit};
use std::{
    any::Any,
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    rc::Rc,
};

/// Whether the program fails on an input, or `None` to stop shrinking.
pub type Fails<'a> = &'a mut dyn FnMut(&str) -> Option<bool>;

/// Gives simpler versions of the best input so far. The first that fails is kept.
pub type Step<'a, Input> = Box<dyn Fn(&Input) -> Vec<Input> + 'a>;

/// Lists the steps of one kind for an input, at a scale.
pub type Stage<'a, Input> = &'a dyn Fn(&Input, usize) -> Vec<Step<'a, Input>>;

/// Only a run of the program can stop the search. So a scale is given up once steps on this many
/// bytes in a row led to no run: some thirty of the largest boards.
const MOST_IDLE_BYTES: usize = 8 << 20;

/// The text of the simplest input that the stages reach from `best`, and that still `fails`.
pub fn shrink<Input>(
    mut best: Input,
    write: &dyn Fn(&Input) -> String,
    stages: &[Stage<Input>],
    fails: Fails,
) -> String {
    let (mut text, hasher) = (write(&best), RandomState::new());
    // Running the program is the cost, so no input is run twice.
    let mut tried = HashSet::from([hasher.hash_one(&text)]);
    loop {
        let before = text.clone();
        for (stage, scale) in stages.iter().flat_map(|it| scales(&before).map(move |by| (it, by))) {
            let mut idle_bytes = 0;
            for step in stage(&best, scale) {
                idle_bytes += text.len();
                for simpler in step(&best) {
                    let shorter = write(&simpler);
                    if !tried.insert(hasher.hash_one(&shorter)) {
                        continue;
                    }
                    idle_bytes = 0;
                    let Some(has_failed) = fails(&shorter) else { return text };
                    if has_failed {
                        (best, text) = (simpler, shorter);
                        break;
                    }
                }
                if idle_bytes > MOST_IDLE_BYTES {
                    break;
                }
            }
        }
        if text == before {
            return text;
        }
    }
}

/// Powers of two, and 3: steps of 2 and 3 keep the patterns of lattices and rolling blocks.
fn scales(text: &str) -> impl Iterator<Item = usize> {
    (2..=text.len().max(4).ilog2()).rev().map(|power| 1 << power).chain([3, 2, 1])
}

type Case = Rc<dyn Any>;

/// Tries each case alone, then drops runs of cases, and then edits each case.
pub fn cases(
    cases: Vec<Case>,
    write: &dyn Fn(&[Case]) -> String,
    edits: &dyn Fn(&Case, usize) -> Vec<Edit<Case>>,
    is_legal: &dyn Fn(&Case) -> bool,
    fails: Fails,
) -> String {
    let alone = |_: &Vec<Case>, scale| -> Vec<Step<Vec<Case>>> {
        let each = |cases: &Vec<Case>| cases.chunks(1).map(<[Case]>::to_vec).collect();
        Vec::from_iter((scale == 1).then(|| Box::new(each) as _))
    };
    let fewer = |cases: &Vec<Case>, scale| {
        let without = |run: std::ops::Range<usize>| -> Step<Vec<Case>> {
            Box::new(move |cases| {
                let fits = run.end <= cases.len() && run.len() < cases.len();
                Vec::from_iter(fits.then(|| [&cases[..run.start], &cases[run.end..]].concat()))
            })
        };
        runs(cases.len(), scale).map(without).collect()
    };
    let edited = |cases: &Vec<Case>, scale| {
        let mut steps = Vec::<Step<Vec<Case>>>::new();
        for (index, case) in cases.iter().enumerate() {
            for edit in edits(case, scale) {
                steps.push(Box::new(move |cases| {
                    let mut edited = cases.clone();
                    edit(&mut edited[index]);
                    let has_changed = write(&edited[index..=index]) != write(&cases[index..=index]);
                    Vec::from_iter((has_changed && is_legal(&edited[index])).then_some(edited))
                }));
            }
        }
        steps
    };
    shrink(cases, &|cases| write(cases), &[&alone, &fewer, &edited], fails)
}
