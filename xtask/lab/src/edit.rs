//! The steps in which a case is made simpler.

/// A change that makes a case simpler. It may be applied to a case that other edits have changed,
/// and does nothing where it no longer fits.
pub type Edit<Case> = Box<dyn Fn(&mut Case)>;

/// The runs of `scale` items to try removing from a list of `length`, last first so that one
/// removal does not move the next.
pub fn runs(length: usize, scale: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let step = if scale <= 3 { 1 } else { scale / 2 };
    (0..(length + 1).saturating_sub(scale))
        .step_by(step)
        .rev()
        .map(move |start| start..start + scale)
}

/// Removes a run, if the list is still long enough.
pub fn remove<T>(items: &mut Vec<T>, run: &std::ops::Range<usize>) {
    if run.end <= items.len() {
        items.drain(run.clone());
    }
}
