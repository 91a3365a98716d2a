//! The cells of a maze. The lab reads them with the same legend.

use maze_core::Legend;

/// Wall, floor, the start and the exit.
pub const LEGEND: Legend = Legend::of("#.SE").with_marks(&[(b'S', 1), (b'E', 1)]);
