//! A description's TOML file.

mod read;
mod rules;
mod value;
mod write;

pub use read::{read, FileError};
pub use write::write;

/// Of the format. People keep these files, so every earlier version must stay readable.
const VERSION: u64 = 1;

/// The names of the framings that need no more than a name.
const FRAMINGS: [(&str, crate::layout::Framing); 3] = {
    use crate::layout::Framing::{Counted, Single, Unmarked};
    [("one", Single), ("counted", Counted), ("until the end", Unmarked)]
};

/// What `connected` takes in place of a list.
const OPEN_CELLS: &str = "open cells";
