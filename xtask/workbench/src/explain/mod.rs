//! Says why a program fails, where there is evidence for it.

mod ending;
mod mistake;
mod pattern;
mod reasons;

pub use mistake::likely_mistakes;
pub use pattern::Batch;
pub use reasons::Reasons;

/// A heading over what may have nothing to do with a failure, or `None` if there is none.
pub fn also_found(texts: impl IntoIterator<Item = String>) -> Option<String> {
    let texts: Vec<_> = texts.into_iter().collect();
    (!texts.is_empty()).then(|| format!("Also found, and perhaps unrelated:\n{}", texts.join("\n")))
}
