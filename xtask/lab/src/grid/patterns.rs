//! Layouts that several problems' families use.

use super::{
    board::Board,
    place::{step, Place},
};
use crate::dice::Dice;

/// A maze of `#` and `.` without loops, in a wall: a spanning tree of the odd places.
pub fn corridors(dice: &mut Dice, height: usize, width: usize) -> Board {
    let mut maze = Board::new(height, width, |_| b'#');
    maze.set((1, 1), b'.');
    let mut stack = vec![(1, 1)];
    while let Some(&place) = stack.last() {
        let two_on = |way| step(step(place, way), way);
        let is_new = |place| maze.get(place) == Some(b'#') && maze.edges(place) == 0;
        let ways: Vec<_> = (0..4).filter(|&way| is_new(two_on(way))).collect();
        if ways.is_empty() {
            stack.pop();
            continue;
        }
        let way = dice.pick(&ways);
        maze.set(step(place, way), b'.');
        maze.set(two_on(way), b'.');
        stack.push(two_on(way));
    }
    maze
}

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
