//! The usual method: draw each cell as 3 x 3 pixels, and flood.

use maze_lab::{step, Board, Place};

/// The pixels of a closed corridor. Each of its squares has three.
pub type Cycle = Vec<Place>;

pub fn cycles(maze: &Board) -> Vec<Cycle> {
    let is_inside = |&(y, x): &Place| {
        (1..3 * maze.height() - 1).contains(&y) && (1..3 * maze.width() - 1).contains(&x)
    };
    let mut corridors = corridors(maze);
    corridors.retain(|pixels| pixels.iter().all(is_inside));
    corridors
}

/// The pixels of each corridor, closed or not.
pub fn corridors(maze: &Board) -> Vec<Vec<Place>> {
    let mut pixels = Board::new(3 * maze.height() as usize, 3 * maze.width() as usize, |(y, x)| {
        let on_wall =
            if maze.at((y / 3, x / 3)) == b'/' { y % 3 + x % 3 == 2 } else { y % 3 == x % 3 };
        if on_wall {
            b'#'
        } else {
            b'.'
        }
    });
    let mut corridors = Vec::new();
    for start in pixels.find(b'.') {
        let (mut region, mut stack) = (Vec::new(), vec![start]);
        while let Some(pixel) = stack.pop() {
            if pixels.at(pixel) == b'.' {
                pixels.set(pixel, b'#');
                region.push(pixel);
                stack.extend((0..4).map(|way| step(pixel, way)));
            }
        }
        if !region.is_empty() {
            corridors.push(region);
        }
    }
    corridors
}

pub fn printed(number: usize, cycles: &[Cycle]) -> String {
    format!("Maze #{number}:\n{}\n\n", summary(cycles))
}

pub fn summary(cycles: &[Cycle]) -> String {
    match cycles.iter().map(|pixels| pixels.len() / 3).max() {
        Some(longest) => format!("{} Cycles; the longest has length {longest}.", cycles.len()),
        None => "There are no cycles.".into(),
    }
}
