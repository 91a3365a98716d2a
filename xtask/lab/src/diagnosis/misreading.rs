//! A program that misreads its input is right once the input is written as it reads it.

use super::{
    evidence::Evidence,
    probe::Probe,
    prober::{Patch, Prober, SEVERAL},
};
use crate::mistake::Rewrite;

/// Whether a case is a grid under a line of two sides.
pub fn has_size_line(case: &Probe) -> bool {
    case.lab.size_of(&case.case).is_some() && size_line(&case.text).is_some()
}

fn size_line(text: &str) -> Option<(usize, usize, &str)> {
    let (header, rows) = text.split_once('\n')?;
    let (first, second) = header.split_once(' ')?;
    Some((first.parse().ok()?, second.parse().ok()?, rows))
}

pub fn with_sides_swapped(text: &str) -> String {
    size_line(text).map_or(text.into(), |(first, second, rows)| format!("{second} {first}\n{rows}"))
}

/// Whether the patch is what makes the difference, in several of the cases that it was tried on.
pub fn is_needed(prober: &mut Prober, evidence: &Evidence, patch: Rewrite) -> Option<bool> {
    let cases = evidence.facts[evidence.of_the_failure..].iter().map(|fact| &fact.probe);
    let mut needed = 1;
    for case in cases.filter(|case| patch(&case.text) != *case.text).take(10 * SEVERAL) {
        // A misreading may show only in the case after it.
        let cases = vec![case.clone(); prober.lab.most_cases().min(2)];
        let patched = prober.run_with(&cases, Patch::Input(patch))?;
        needed += usize::from(patched.result != prober.run(&cases)?.result);
        if needed == SEVERAL {
            return Some(true);
        }
    }
    Some(false)
}
