//! Layouts that several problems' families use.

use super::place::Place;

/// Whether `place` is floor in a square spiral of corridors `lane` wide that starts at (1, 1).
pub fn in_spiral(height: usize, width: usize, lane: i32, (row, column): Place) -> bool {
    let depth = row.min(column).min(height as i32 - 1 - row).min(width as i32 - 1 - column);
    let (ring, pitch) = (depth / (lane + 1), lane + 1);
    // Each ring is cut just below its top left corner, and leads inward just below the cut.
    let below_corner = if column == depth { row - ring * pitch } else { -1 };
    if depth % pitch == 0 {
        (1..=lane).contains(&below_corner)
    } else {
        below_corner != pitch
    }
}
