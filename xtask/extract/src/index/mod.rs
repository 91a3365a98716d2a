//! Which code in one file uses which, and that file with only some of its code.
//!
//! Paths are resolved through modules and imports, as the compiler does. Methods and impls cannot
//! be resolved without types, so all that might be used are kept.

mod build;
mod cut;
mod items;
mod mentions;
mod reach;
mod resolve;

pub use items::{Index, Keep, Node, Part, Target};
