//! The textbook method's drawing of 3 x 3 pixels for a cell, and its floods.

use maze_lab::{
    picture::{square, Ink, Key, Panel, Picture, Scene, Shape},
    step, Board, Place,
};
use std::collections::BTreeMap;

/// A cell's side in pixels, and also the area of half a cell.
const SCALE: i32 = 3;
/// In milliseconds for a pixel.
const PACE: usize = 100;

/// What one flood fills.
struct Region {
    /// In the order in which they come off the stack.
    pixels: Vec<Place>,
    is_closed: bool,
}

impl Region {
    fn length(&self) -> Option<usize> {
        self.is_closed.then_some(self.pixels.len() / SCALE as usize)
    }
}

pub fn draw(maze: &Board) -> Picture {
    let drawing = enlarged(maze);
    let mut open = drawing.clone();
    let regions: Vec<_> = drawing.places().filter_map(|pixel| flood(&mut open, pixel)).collect();
    // Of several that are equally long, the first.
    let cycles = || regions.iter().filter(|region| region.is_closed);
    let longest = cycles().rev().max_by_key(|cycle| cycle.pixels.len());

    let mut panel = Panel::of_board("3 x 3 pixels for each cell".into(), &drawing, None);
    add_floods(&mut panel, &regions, longest);
    add_cell_borders(&mut panel, &drawing);
    write_regions(&mut panel, &drawing, &regions);

    let mut key = vec![
        Key::area(Ink::Frontier, "just off the stack"),
        Key::area(Ink::Reached, "flooded, with the area so far"),
        Key::area(Ink::Faint, "touches an edge: no cycle"),
    ];
    let answer = match longest {
        Some(cycle) => {
            key.push(Key::tint(Ink::Route, "longest cycle"));
            let (count, area) = (cycles().count(), cycle.pixels.len());
            let length = area / SCALE as usize;
            format!(
                "{count} Cycles; the longest has area {area}, and so length {area} / 3 = {length}."
            )
        }
        None => "Every region touches an edge, so there are no cycles.".into(),
    };
    Picture { panels: vec![panel], key, notes: vec![answer] }
}

fn enlarged(maze: &Board) -> Board {
    let (height, width) = (SCALE * maze.height(), SCALE * maze.width());
    Board::new(height as usize, width as usize, |(row, column)| {
        let (down, rises) = (row % SCALE, maze.at((row / SCALE, column / SCALE)) == b'/');
        let wall = if rises { SCALE - 1 - down } else { down };
        if column % SCALE == wall {
            b'#'
        } else {
            b'.'
        }
    })
}

/// Fills the region around `start`, if that is still open.
fn flood(open: &mut Board, start: Place) -> Option<Region> {
    if open.at(start) != b'.' {
        return None;
    }
    let (mut stack, mut region) = (vec![start], Region { pixels: Vec::new(), is_closed: true });
    open.set(start, b'#');
    while let Some(pixel) = stack.pop() {
        region.pixels.push(pixel);
        region.is_closed &= open.edges(pixel) == 0;
        for next in (0..4).map(|way| step(pixel, way)) {
            if open.at(next) == b'.' {
                open.set(next, b'#');
                stack.push(next);
            }
        }
    }
    Some(region)
}

/// A pixel is filled at each step, and shows its flood's area so far. A region that proves to be no
/// cycle is painted over.
fn add_floods(panel: &mut Panel, regions: &[Region], longest: Option<&Region>) {
    let (mut counted, mut leaking) = (Vec::new(), Vec::new());
    for region in regions {
        counted.extend(region.pixels.iter().copied().zip(1..));
        if !region.is_closed {
            leaking.extend(region.pixels.iter().map(|&pixel| (counted.len(), pixel)));
        }
    }
    let flooding = Scene::OPENING.then(counted.len() + 1, PACE);
    let ending = flooding.then(1, PACE);
    let filled = || counted.iter().map(|&(pixel, _)| pixel).enumerate();
    let longest = || longest.iter().flat_map(|cycle| &cycle.pixels).map(|&pixel| (0, pixel));
    let squares = |pixels: Vec<Place>| pixels.into_iter().map(|pixel| square(pixel, 1.0)).collect();
    let areas = |ink| move |pixels| Shape::Areas(squares(pixels), ink);
    let layers = [
        flooding.keep(filled(), areas(Ink::Reached)),
        flooding.flash(filled(), areas(Ink::Frontier)),
        ending.keep(longest(), areas(Ink::Paper)),
        ending.keep(longest(), |pixels| Shape::Tints(squares(pixels), Ink::Route)),
        flooding
            .keep(counted.iter().copied().enumerate(), |areas| Shape::numbers(areas, Ink::Plain)),
        flooding.keep(leaking, areas(Ink::Faint)),
    ];
    panel.shapes.extend(layers.into_iter().flatten());
}

fn add_cell_borders(panel: &mut Panel, drawing: &Board) {
    let (height, width) = (drawing.height() as f32, drawing.width() as f32);
    let borders = |side: i32| (0..=side).step_by(SCALE as usize).map(|at| at as f32);
    let across = borders(drawing.height()).map(|y| vec![(0.0, y), (width, y)]);
    let down = borders(drawing.width()).map(|x| vec![(x, 0.0), (x, height)]);
    panel.shapes.push(Shape::Lines(across.chain(down).collect(), 0.03, Ink::Wall));
}

/// At a terminal a pixel shows its region, and a list says what each flood found.
fn write_regions(panel: &mut Panel, drawing: &Board, regions: &[Region]) {
    let mut entries = BTreeMap::new();
    let mut lines = vec![
        "A number is a pixel's region. The regions are flooded in this order:".to_string(),
        format!("region  {:12}  {:>6}  length", "start", "area"),
    ];
    for (region, number) in regions.iter().zip(1_usize..) {
        let ink = if region.is_closed { Ink::Route } else { Ink::Faint };
        entries.extend(region.pixels.iter().map(|&pixel| (pixel, (number, ink))));
        let ((row, column), area) = (region.pixels[0], region.pixels.len());
        let length = region.length().map_or("touches an edge".into(), |length| length.to_string());
        lines.push(format!("{number:6}  {:12}  {area:6}  {length}", format!("({row},{column})")));
    }
    panel.write_array(drawing, &|pixel| {
        entries.get(&pixel).map(|&(number, ink)| (number.to_string(), ink))
    });
    panel.write_below(lines);
}
