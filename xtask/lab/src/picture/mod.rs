//! A case with its solution, described once and drawn as text or as SVG, which may move.

mod array;
mod motion;
mod panel;
mod pen;
pub mod plain;
mod search;
mod shape;
mod svg;
mod text;

use crate::printable;
pub use motion::{Cue, Scene};
pub use panel::Panel;
pub use search::SearchTrace;
pub use shape::{beside, centre, rectangle, square, Ink, Key, Point, Shape};

/// The most cells of a grid that is drawn, and the most that any of the statements allows.
/// Past it a picture fits no screen, and takes hundreds of megabytes.
pub const CELL_LIMIT: usize = 250_000;
/// The same for a search, which has several numbers for each cell.
pub const SEARCH_CELL_LIMIT: usize = 10_000;

/// A case with its solution.
pub struct Picture {
    /// Side by side, where they fit.
    pub panels: Vec<Panel>,
    /// What the colours mean, in SVG.
    pub key: Vec<Key>,
    /// Lines below all else.
    pub notes: Vec<String>,
}
