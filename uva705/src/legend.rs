//! The cells of a maze. The lab reads them with the same legend.

use maze_core::Legend;

/// The two ways that a wall can lean.
pub const LEGEND: Legend = Legend::of("/\\");
