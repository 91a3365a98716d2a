//! Ways to simplify an arrow maze.

use super::{maze::Maze, oracle, rules};
use maze_lab::{remove, runs, way, Edit, Place};

pub fn edits(maze: &Maze, scale: usize) -> Vec<Edit<Maze>> {
    let mut edits: Vec<Edit<Maze>> = Vec::new();
    for run in runs(maze.lines.len(), scale) {
        edits.push(Box::new(move |maze| remove(&mut maze.lines, &run)));
    }
    // Shorten the route from either end, which frees the signs on the part that is cut off.
    edits.push(Box::new(move |maze| {
        if let Some(&[entrance, next, ..]) = oracle::route(maze).unwrap_or_default().get(scale..) {
            (maze.entrance, maze.heading) = (entrance, way(entrance, next));
        }
    }));
    edits.push(Box::new(move |maze| {
        if let Some(&goal) = oracle::route(maze).unwrap_or_default().iter().skip(1).rev().nth(scale)
        {
            maze.goal = goal;
        }
    }));
    if scale > 1 {
        return edits;
    }
    edits.push(Box::new(|maze| maze.name = "A".into()));
    for index in 0..maze.lines.len() {
        for sign in (0..4).rev() {
            edits.push(Box::new(move |maze| {
                maze.lines
                    .get_mut(index)
                    .into_iter()
                    .for_each(|line| remove(&mut line.signs, &(sign..sign + 1)));
            }));
            edits.extend(['F', 'L', 'R'].map(|turn| -> Edit<Maze> {
                Box::new(move |maze| {
                    let found = maze.lines.get_mut(index).and_then(|line| line.signs.get_mut(sign));
                    found.into_iter().for_each(|sign| sign.turns.retain(|other| other != turn));
                })
            }));
        }
    }
    for gone in (1..=9).rev() {
        edits
            .push(Box::new(move |maze| remove_line_of_crossings(maze, gone, |place| &mut place.0)));
        edits
            .push(Box::new(move |maze| remove_line_of_crossings(maze, gone, |place| &mut place.1)));
    }
    edits
}

/// Removes the row or the column `gone`, and closes the gap, unless a sign would then leave the grid.
fn remove_line_of_crossings(maze: &mut Maze, gone: i32, axis: fn(&mut Place) -> &mut i32) {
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
