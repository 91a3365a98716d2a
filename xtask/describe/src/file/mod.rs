//! A description's TOML file.

mod entry;
mod read;
mod rules;
mod write;

pub use read::read;
pub use write::write;

/// Of the format. People keep these files, so every earlier version must stay readable.
const VERSION: i64 = 1;

/// The names of the framings that need no more than a name.
const FRAMINGS: [(&str, crate::shape::Framing); 3] = {
    use crate::shape::Framing::{Counted, Single, Unmarked};
    [("one", Single), ("counted", Counted), ("until the end", Unmarked)]
};

/// What `connected` takes in place of a list.
const OPEN_CELLS: &str = "open cells";

/// A line, counted from 1, and what is wrong there.
pub type Fault = (usize, String);
