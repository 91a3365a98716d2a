//! The walls, with the cycles filled in. A search is the textbook method's drawing, and its floods.

use super::{
    oracle::{self, Cycle},
    program::{enlarged, Drawing, Program, Region},
};
use maze_lab::{
    picture::{centre, square, Ink, Key, Panel, Picture, Scene, Shape},
    Board, Place,
};
use std::collections::BTreeMap;

/// A cell's side in the textbook method's pixels, and also the area of half a cell.
const SCALE: usize = 3;
/// In milliseconds for a pixel.
const PACE: usize = 100;

pub fn solution(maze: &Board) -> Picture {
    let mut cycles = oracle::cycles(maze);
    let caption = oracle::sentence(&Vec::from_iter(cycles.iter().map(Vec::len)));
    let mut panel = Panel::new(caption, (maze.width() as f32, maze.height() as f32));
    // Of several that are equally long, the first.
    let longest = (0..cycles.len()).rev().max_by_key(|&index| cycles[index].len());
    let mut key = Vec::new();
    if let Some(longest) = longest {
        fill(&mut panel, &[cycles.remove(longest)], "*", Ink::Highlight);
        key.push(Key::area(Ink::Highlight, "longest cycle"));
    }
    if !cycles.is_empty() {
        fill(&mut panel, &cycles, "o", Ink::Reached);
        key.push(Key::area(Ink::Reached, "other cycles"));
    }
    add_walls(&mut panel, maze);
    panel.write_below(longest.map(|_| "* is the longest cycle, and o any other."));
    Picture { panels: vec![panel], key, notes: Vec::new() }
}

/// Fills the cycles, and rules them into the tilted squares that a length counts.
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
    panel.shapes.push(Shape::Areas(half_cells, ink));
    panel.shapes.push(Shape::Lines(rules, 0.03, Ink::Paper));
}

fn add_walls(panel: &mut Panel, maze: &Board) {
    let mut walls = Vec::new();
    for (row, column) in maze.places() {
        let (symbol, top) = if maze.at((row, column)) == b'/' { ("/", 1) } else { ("\\", 0) };
        panel.write((2 * row, 2 * column + top), symbol, Ink::Wall);
        panel.write((2 * row + 1, 2 * column + 1 - top), symbol, Ink::Wall);
        let ends = [(column + top, row), (column + 1 - top, row + 1)];
        walls.push(ends.map(|(x, y)| (x as f32, y as f32)).into());
    }
    panel.shapes.push(Shape::Lines(walls, 0.08, Ink::Wall));
}

pub fn search(maze: &Board) -> Picture {
    let regions = Program { drawing: Drawing::Triple, ..Program::default() }.regions(maze);
    let cycles = || regions.iter().filter(|region| region.is_closed);
    // Of several that are equally long, the first.
    let longest = cycles().rev().max_by_key(|cycle| cycle.pixels.len());
    let longest = longest.map_or(&[][..], |cycle| &cycle.pixels);

    let drawing = enlarged(maze, SCALE as i32);
    let mut panel = Panel::of_board("3 x 3 pixels for each cell".into(), &drawing, None);
    add_floods(&mut panel, &regions, longest);
    panel.add_grid_lines(SCALE, Ink::Wall);
    write_regions(&mut panel, &drawing, &regions);

    let mut key = vec![
        Key::area(Ink::Frontier, "just off the stack"),
        Key::area(Ink::Reached, "flooded, with the area so far"),
        Key::area(Ink::Faint, "touches an edge: no cycle"),
    ];
    let (count, area, length) = (cycles().count(), longest.len(), longest.len() / SCALE);
    let answer = if count == 0 {
        "Every region touches an edge, so there are no cycles.".into()
    } else {
        key.push(Key::area(Ink::Highlight, "longest cycle"));
        format!("{count} Cycles; the longest has area {area}, and so length {area} / 3 = {length}.")
    };
    Picture { panels: vec![panel], key, notes: vec![answer] }
}

/// A pixel is filled at each step, and shows its flood's area so far. A region that proves to be no
/// cycle is painted over.
fn add_floods(panel: &mut Panel, regions: &[Region], longest: &[Place]) {
    let (mut counted, mut leaking) = (Vec::new(), Vec::new());
    for region in regions {
        counted.extend(region.pixels.iter().copied().zip(1..));
        if !region.is_closed {
            leaking.extend(region.pixels.iter().map(|&pixel| (counted.len(), pixel)));
        }
    }
    let flooding = Scene::default().then(counted.len() + 1, PACE);
    let filled = || counted.iter().map(|&(pixel, _)| pixel).enumerate();
    let squares = |pixels: Vec<Place>| pixels.into_iter().map(|pixel| square(pixel, 1.0)).collect();
    let areas = |ink| move |pixels| Shape::Areas(squares(pixels), ink);
    panel.animate(flooding, filled(), areas(Ink::Reached));
    panel.animate(flooding.briefly(), filled(), areas(Ink::Frontier));
    panel.animate(flooding.then(1, PACE), longest.iter().map(|&it| (0, it)), areas(Ink::Highlight));
    panel.animate(flooding, (0..).zip(counted), |areas| Shape::numbers(areas, Ink::Plain));
    panel.animate(flooding, leaking, areas(Ink::Faint));
}

/// At a terminal a pixel shows its region, and a list says what each flood found.
fn write_regions(panel: &mut Panel, drawing: &Board, regions: &[Region]) {
    let mut entries = BTreeMap::new();
    let mut lines = vec![
        "A number is a pixel's region. The regions are flooded in this order:".to_string(),
        format!("region  {:12}  {:>6}  length", "start", "area"),
    ];
    for (Region { pixels, is_closed }, number) in regions.iter().zip(1_usize..) {
        let ((row, column), area) = (pixels[0], pixels.len());
        let (length, ink) = match is_closed {
            true => ((area / SCALE).to_string(), Ink::Route),
            false => ("touches an edge".into(), Ink::Faint),
        };
        entries.extend(pixels.iter().map(|&pixel| (pixel, (number.to_string(), ink))));
        lines.push(format!("{number:6}  {:12}  {area:6}  {length}", format!("({row},{column})")));
    }
    panel.write_array(drawing, &|pixel| entries.get(&pixel).cloned());
    panel.write_below(lines);
}
