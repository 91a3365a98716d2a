//! A case with its solution, described once and drawn as text or as SVG.

mod panel;
mod pen;
pub(crate) mod plain;
mod shape;
mod svg;
mod text;

use crate::printable;
pub use panel::Panel;
pub use shape::{centre, rectangle, Ink, Key, Point, Shape};

/// The longest side of a grid that is drawn, and the longest that any of the statements allows.
/// Past it a picture fits no screen, and soon takes more memory than it is worth.
pub const SIDE_LIMIT: usize = 500;
pub(crate) const SIDE_LIMIT_IN_WORDS: &str = "a picture's limit is 500";

/// A case with its solution.
pub struct Picture {
    /// Side by side, where they fit.
    pub panels: Vec<Panel>,
    /// What the colours mean, in SVG.
    pub key: Vec<Key>,
    /// Lines below all else.
    pub notes: Vec<String>,
}
