//! A grid of plain characters, which is the case of most problems, and the tools on it.

mod board;
mod edits;
mod patterns;
mod place;
mod symbols;

pub use board::{Board, Size};
pub use edits::{ways_back, GridEdit, GridEditor, SMALL_GRID};
pub use patterns::{corridors, in_spiral};
pub use place::{neighbours, step, way, Place, STEPS};
