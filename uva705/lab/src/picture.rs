//! The walls, with the cycles filled in and the longest marked.

use super::oracle;
use anyhow::Result;
use maze_lab::{
    picture::{ensure_drawable, Ink, Panel, Picture, Shape},
    Board,
};

pub fn draw(maze: &Board) -> Result<Picture> {
    ensure_drawable(maze)?;
    let cycles = oracle::cycles(maze);
    let mut panel =
        Panel::new(oracle::summary(&cycles), (maze.width() as f32, maze.height() as f32));
    let longest = cycles.iter().map(Vec::len).max();
    let first_longest = cycles.iter().position(|cycle| Some(cycle.len()) == longest);
    for (index, cycle) in cycles.iter().enumerate() {
        let (symbol, ink) =
            if Some(index) == first_longest { ("*", Ink::Route) } else { ("o", Ink::Other) };
        let mut triangles = Vec::new();
        // A half cell has one corner pixel. At a terminal a cell is 2 x 2, and that is one character.
        for &(y, x) in cycle.iter().filter(|(y, x)| y % 3 != 1 && x % 3 != 1) {
            let (row, column, low, right) = (y / 3, x / 3, y % 3 / 2, x % 3 / 2);
            panel.write((2 * row + low, 2 * column + right), symbol, ink);
            let corners = [(right, low), (1 - right, low), (right, 1 - low)];
            triangles.push(corners.map(|(x, y)| ((column + x) as f32, (row + y) as f32)).to_vec());
        }
        panel.shapes.push(Shape::Area(triangles, ink));
    }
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
    panel.shapes.push(Shape::Lines(walls, 0.1, Ink::Wall));
    let key = longest.map(|_| "Red or *: the longest cycle. Blue or o: the others.".into());
    Ok(Picture { panels: vec![panel], notes: key.into_iter().collect() })
}
