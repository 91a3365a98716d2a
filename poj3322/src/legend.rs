//! The cells of a board. The lab reads them with the same legend.

use maze_core::Legend;

/// Hole, firm floor (also `*`), fragile floor, the goal and the block.
pub const LEGEND: Legend = Legend::of("#.EOX").with_marks(&[(b'O', 1), (b'X', 2)]).with_alias(b'*');
