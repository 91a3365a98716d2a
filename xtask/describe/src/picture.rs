//! Draws a case: its grid, with its marks and places picked out and its numbers below.

use crate::{case::Case, model::Model};
use maze_lab::{
    picture::{centre, Ink, Panel, Shape},
    Board, Picture, Place,
};

pub fn draw(model: &Model, case: &Case) -> Picture {
    let (height, width) = case.grid.size();
    let (cells, style) = (&model.cells, model.layout.style);
    let is_wall = |place| case.grid.get(place) == cells.wall;
    let walls = Board::new(height, width, |place| if is_wall(place) { b'#' } else { b'.' });
    let mut panel = Panel::of_board(format!("{width} wide, {height} high"), &walls, None);

    let places: Vec<_> = case.places.iter().map(|&pair| model.readings[0].place(pair)).collect();
    let longest = case.cells().map(|value| style.cell(value).len()).max().unwrap_or(1);
    let gap = if style.is_spaced() { " " } else { "" };
    let (mut marks, mut labels) = (Vec::new(), Vec::new());
    for (place, value) in case.grid.places().zip(case.cells()) {
        let ink = match value {
            _ if places.contains(&place) => Ink::Route,
            _ if is_wall(place) => Ink::Wall,
            _ if Some(value) == cells.floor => Ink::Faint,
            _ if cells.index(value).is_some() => Ink::Other,
            _ => Ink::Plain,
        };
        let text = format!("{:>longest$}{gap}", style.cell(value));
        panel.write((place.0, place.1 * text.len() as i32), &text, ink);
        let label = (centre(place), style.cell(value));
        match ink {
            Ink::Route | Ink::Other => marks.push((ink, label)),
            Ink::Plain => labels.push(label),
            _ => {}
        }
    }
    let letter_height = (1.1 / longest as f32).min(0.48);
    for ink in [Ink::Other, Ink::Route] {
        let points = marks.iter().filter(|mark| mark.0 == ink).map(|(_, label)| label.0);
        panel.shapes.push(Shape::Discs(points.collect(), 0.74, ink));
    }
    let on_discs = marks.into_iter().map(|(_, label)| label).collect();
    panel.shapes.push(Shape::Labels(on_discs, letter_height, Ink::Paper));
    panel.shapes.push(Shape::Labels(labels, letter_height, Ink::Plain));
    Picture { panels: vec![panel], key: Vec::new(), notes: notes(model, case, &places) }
}

fn notes(model: &Model, case: &Case, places: &[Place]) -> Vec<String> {
    let numbers = model.numbers.iter().zip(&case.numbers);
    let numbers = numbers.map(|(number, value)| format!("{} is {value}.", number.name));
    let places = model.places.iter().zip(places).map(|(name, (row, column))| {
        format!("{name} is in row {} and column {}, counted from 1.", row + 1, column + 1)
    });
    numbers.chain(places).collect()
}
