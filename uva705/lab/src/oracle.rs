//! Follows each corridor from half cell to half cell, which neither of the solver's methods does.

use maze_lab::{step, Board, Place};

/// A place in a drawing of 2 x 2 pixels for each cell. A slash covers two of the four, and each of
/// the others stands for the half of the cell at its corner.
pub type Half = Place;

/// The halves of a closed corridor.
pub type Cycle = Vec<Half>;

/// Outside the maze, every pixel is open.
fn is_open(maze: &Board, (y, x): Half) -> bool {
    maze.at((y >> 1, x >> 1)) != if (y + x) % 2 == 0 { b'\\' } else { b'/' }
}

/// The two sides of its cell that a half has, as ways: north or south, then east or west.
pub fn ways_out((y, x): Half) -> [usize; 2] {
    [if y % 2 == 0 { 0 } else { 2 }, if x % 2 == 0 { 3 } else { 1 }]
}

/// The half on the other side of one of [`ways_out`].
pub fn beyond(maze: &Board, half: Half, way: usize) -> Half {
    match step(half, way) {
        next if is_open(maze, next) => next,
        (y, x) if way.is_multiple_of(2) => (y, x ^ 1),
        (y, x) => (y ^ 1, x),
    }
}

/// Gives `found` the halves of each cycle.
fn each_cycle(maze: &Board, mut found: impl FnMut(&mut dyn Iterator<Item = Half>)) {
    let (height, width) = (2 * maze.height(), 2 * maze.width());
    // A corridor goes in by one side of a half and out by the other, until it leaves the maze.
    let corridor = |start: Half| {
        let onward = move |&(half, side): &(Half, usize)| {
            let next @ (y, x) = beyond(maze, half, ways_out(half)[side]);
            ((0..height).contains(&y) && (0..width).contains(&x)).then_some((next, 1 - side))
        };
        std::iter::successors(Some((start, 0)), onward).map(|(half, _)| half)
    };
    let mut seen = vec![false; height as usize * width as usize];
    for start in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
        let mut mark = |(y, x): Half| std::mem::replace(&mut seen[(y * width + x) as usize], true);
        if is_open(maze, start) {
            let first_seen = corridor(start).enumerate().find(|&(_, half)| mark(half));
            if let Some((length @ 1.., _)) = first_seen.filter(|&(_, half)| half == start) {
                found(&mut corridor(start).take(length));
            }
        }
    }
}

pub fn cycles(maze: &Board) -> Vec<Cycle> {
    let mut cycles = Vec::new();
    each_cycle(maze, |halves| cycles.push(halves.collect()));
    cycles
}

pub fn lengths(maze: &Board) -> Vec<usize> {
    let mut lengths = Vec::new();
    each_cycle(maze, |halves| lengths.push(halves.count()));
    lengths
}

pub fn printed(number: usize, lengths: &[usize]) -> String {
    format!("Maze #{number}:\n{}\n\n", sentence(lengths))
}

pub fn sentence(lengths: &[usize]) -> String {
    match lengths.iter().max() {
        Some(longest) => format!("{} Cycles; the longest has length {longest}.", lengths.len()),
        None => "There are no cycles.".into(),
    }
}
