//! The walls, with the cycles filled in and the longest marked.

use super::oracle::{self, Cycle};
use maze_lab::{
    picture::{centre, Ink, Key, Panel, Picture, Shape},
    Board,
};

pub fn draw(maze: &Board) -> Picture {
    let mut cycles = oracle::cycles(maze);
    let caption = oracle::sentence(&Vec::from_iter(cycles.iter().map(Vec::len)));
    let mut panel = Panel::new(caption, (maze.width() as f32, maze.height() as f32));
    // Of several that are equally long, the first.
    let longest = (0..cycles.len()).rev().max_by_key(|&index| cycles[index].len());
    let mut key = Vec::new();
    if let Some(longest) = longest {
        fill(&mut panel, &[cycles.remove(longest)], "*", Ink::Route);
        key.push(Key::tint(Ink::Route, "longest cycle"));
    }
    if !cycles.is_empty() {
        fill(&mut panel, &cycles, "o", Ink::Other);
        key.push(Key::tint(Ink::Other, "other cycles"));
    }
    add_walls(&mut panel, maze);
    panel.write_below(longest.map(|_| "* is the longest cycle, and o any other."));
    Picture { panels: vec![panel], key, notes: Vec::new() }
}

/// Tints the cycles, and rules them into the tilted squares that a length counts.
fn fill(panel: &mut Panel, cycles: &[Cycle], symbol: &str, ink: Ink) {
    let (mut half_cells, mut rules) = (Vec::new(), Vec::new());
    for &(y, x) in cycles.iter().flatten() {
        let (row, column, low, right) = (y / 2, x / 2, y % 2, x % 2);
        // At a terminal a cell is 2 x 2 characters.
        panel.write((y, x), symbol, ink);
        let corners = [(right, low), (1 - right, low), (right, 1 - low)]
            .map(|(x, y)| ((column + x) as f32, (row + y) as f32));
        half_cells.push(corners.to_vec());
        rules.push(vec![corners[0], centre((row, column))]);
    }
    panel.shapes.push(Shape::Tints(half_cells, ink));
    panel.shapes.push(Shape::Lines(rules, 0.03, Ink::Paper));
}

fn add_walls(panel: &mut Panel, maze: &Board) {
    let mut walls = Vec::new();
    for (row, column) in maze.places() {
        let (symbol, top) = if maze.at((row, column)) == b'/' { ("/", 1) } else { ("\\", 0) };
        panel.write((2 * row, 2 * column + top), symbol, Ink::Wall);
        panel.write((2 * row + 1, 2 * column + 1 - top), symbol, Ink::Wall);
        walls.push(vec![
            ((column + top) as f32, row as f32),
            ((column + 1 - top) as f32, (row + 1) as f32),
        ]);
    }
    panel.shapes.push(Shape::Lines(walls, 0.08, Ink::Wall));
}
