//! Ways to simplify an arrow maze.

use super::{maze::Maze, oracle, rules};
use maze_lab::{pairs, remove, runs, way, Edit, Place};

pub fn edits(maze: &Maze, scale: usize) -> Vec<Edit<Maze>> {
    let mut edits: Vec<Edit<Maze>> = Vec::new();
    for run in runs(maze.lines.len(), scale) {
        edits.push(Box::new(move |maze| remove(&mut maze.lines, &run)));
    }
    // Shorten the route from either end, which frees the signs on the part that is cut off.
    edits.push(Box::new(move |maze| {
        if let Some(&[entrance, next, ..]) = oracle::route(maze).get(scale..) {
            (maze.entrance, maze.heading) = (entrance, way(entrance, next));
        }
    }));
    edits.push(Box::new(move |maze| {
        if let Some(&goal) = oracle::route(maze).iter().skip(1).rev().nth(scale) {
            maze.goal = goal;
        }
    }));
    if scale > 1 {
        return edits;
    }
    edits.push(Box::new(|maze| maze.name = "A".into()));
    for (line, sign) in pairs(0..maze.lines.len(), (0..4).rev()) {
        for turns in ["FLR", "F", "L", "R"] {
            edits.push(Box::new(move |maze| _ = remove_turns(maze, line, sign, turns)));
        }
    }
    let axes: [Axis; 2] = [|place| &mut place.0, |place| &mut place.1];
    for (gone, axis) in pairs((1..=9).rev(), axes) {
        edits.push(Box::new(move |maze| remove_line_of_crossings(maze, gone, axis)));
    }
    edits
}

/// A sign goes with its last turn. `None` if there is no such sign.
fn remove_turns(maze: &mut Maze, line: usize, sign: usize, turns: &str) -> Option<()> {
    let signs = &mut maze.lines.get_mut(line)?.signs;
    signs.get_mut(sign)?.turns.retain(|turn| !turns.contains(turn));
    signs.retain(|sign| !sign.turns.is_empty());
    Some(())
}

type Axis = fn(&mut Place) -> &mut i32;

/// Removes the row or the column `gone`, and closes the gap, unless a sign would then leave the grid.
fn remove_line_of_crossings(maze: &mut Maze, gone: i32, axis: Axis) {
    let before = maze.clone();
    maze.lines.retain_mut(|line| *axis(&mut line.place) != gone);
    let places = maze.lines.iter_mut().map(|line| &mut line.place);
    for coordinate in places.chain([&mut maze.entrance, &mut maze.goal]).map(axis) {
        *coordinate -= i32::from(*coordinate > gone);
    }
    if !rules::signs_keep_to_the_grid(maze) {
        *maze = before;
    }
}
