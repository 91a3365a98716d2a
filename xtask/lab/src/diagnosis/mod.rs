//! Names the mistake behind a failure, where a program's replies prove one.
//!
//! A mistake must explain the failing input, and then all that the program does on a batch of
//! small cases, several of which it gets wrong. The lab's own mistakes are variations of its
//! oracle. Those that all problems share are found by changing the input or sifting the output.

mod layout;
mod probe;
mod sides;
mod state;
mod trial;
mod variations;

use crate::{mistake::SIDES_SWAPPED, reply::Reply};
pub use probe::Probes;
use trial::Trial;

pub fn sentences(mut probes: Probes) -> Vec<&'static str> {
    let mut sentences: Vec<_> = probes.variations.iter().map(|variation| variation.0).collect();
    sentences.dedup();
    sentences.retain(|&sentence| sentence != SIDES_SWAPPED);
    if sides::swapped(&probes.get(0).case).is_some() {
        sentences.push(SIDES_SWAPPED);
    }
    sentences.extend([state::KEPT, layout::OTHER_TEXT]);
    // As a second case, since an empty line may part one answer from the last.
    if probes.get(0).case.all_answers(2).iter().any(|answer| answer.lines().any(str::is_empty)) {
        sentences.push(layout::MISSING_LINE);
    }
    sentences.push(layout::EXTRA_LINE);
    sentences
}

pub fn likely_mistake(
    probes: Probes,
    input: &str,
    run: &mut dyn FnMut(&str) -> Reply,
) -> Option<&'static str> {
    let failing = probes.format.read(input.as_bytes()).ok()?;
    let mut trial = Trial::new(probes, failing, run)?;
    let tests = [variations::find, sides::find, layout::find, state::find];
    tests.iter().find_map(|find| find(&mut trial))
}
