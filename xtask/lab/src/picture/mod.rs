//! A case with its solution, described once and drawn as text or as SVG.

pub(crate) mod plain;
mod svg;
mod text;

use crate::grid::{Board, Place};
use anyhow::{ensure, Result};

/// Past this the oracles need gigabytes, and nobody could read the result.
const MOST_CELLS: i64 = 4_000_000;

/// What a mark stands for, which decides its colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    /// Text.
    Plain,
    /// Floor, and whatever else is background.
    Faint,
    /// A wall or a hole.
    Wall,
    /// Floor with a catch.
    Fragile,
    /// The answer.
    Route,
    /// What is drawn beside the answer.
    Other,
    /// A start or a goal.
    Landmark,
}

/// In cells from a panel's top left corner: across, then down.
pub type Point = (f32, f32);

/// The middle of a cell.
pub fn centre((row, column): Place) -> Point {
    (column as f32 + 0.5, row as f32 + 0.5)
}

/// A part of the view in SVG.
pub enum Shape {
    /// Filled, from one corner to the opposite one.
    Block(Point, Point, Ink),
    /// Any number of polygons, tinted.
    Area(Vec<Vec<Point>>, Ink),
    /// Any number of lines through points, and their width.
    Lines(Vec<Vec<Point>>, f32, Ink),
    /// A line through points that ends in an arrowhead, and its width.
    Arrow(Vec<Point>, f32, Ink),
    /// Centred text, and its height.
    Label(Point, String, f32, Ink),
}

/// One view of a case.
pub struct Panel {
    /// The line above it.
    pub caption: String,
    /// The view at a terminal, which must make sense without colour too.
    characters: Vec<Vec<(char, Ink)>>,
    /// The view in SVG.
    pub shapes: Vec<Shape>,
    size: Point,
}

impl Panel {
    /// An empty panel, `size` cells large in SVG.
    pub fn new(caption: String, size: Point) -> Self {
        Self { caption, characters: Vec::new(), shapes: Vec::new(), size }
    }

    /// A board of `#` walls and `.` floor, with `fragile` floor shaded. Marks come later.
    pub fn of_board(caption: String, board: &Board, fragile: Option<u8>) -> Self {
        let mut panel = Self::new(caption, (board.width() as f32, board.height() as f32));
        for place in board.places() {
            let (symbol, (x, y)) = (board.at(place), (place.1 as f32, place.0 as f32));
            let fill = if symbol == b'#' {
                Some(Ink::Wall)
            } else {
                (Some(symbol) == fragile).then_some(Ink::Fragile)
            };
            panel.write(place, &char::from(symbol).to_string(), fill.unwrap_or(Ink::Faint));
            match (fill, panel.shapes.last_mut()) {
                // A run of cells is one block, which keeps large files small.
                (Some(ink), Some(Shape::Block(_, end, last)))
                    if *last == ink && *end == (x, y + 1.0) =>
                {
                    end.0 += 1.0
                }
                (Some(ink), _) => panel.shapes.push(Shape::Block((x, y), (x + 1.0, y + 1.0), ink)),
                (None, _) => {}
            }
        }
        panel
    }

    /// Draws these symbols of `board` over all that has been drawn.
    pub fn add_marks(&mut self, board: &Board, marks: &[u8]) {
        for place in marks.iter().flat_map(|&mark| board.find(mark)) {
            let (letter, (x, y)) = (char::from(board.at(place)).to_string(), centre(place));
            self.write(place, &letter, Ink::Landmark);
            self.shapes.push(Shape::Block(
                (x - 0.36, y - 0.36),
                (x + 0.36, y + 0.36),
                Ink::Landmark,
            ));
            self.shapes.push(Shape::Label((x, y), letter, 0.6, Ink::Plain));
        }
    }

    /// Puts text into the terminal view.
    pub fn write(&mut self, (row, column): Place, text: &str, ink: Ink) {
        let (row, column) = (row as usize, column as usize);
        self.characters.resize(self.characters.len().max(row + 1), Vec::new());
        let line = &mut self.characters[row];
        for (at, character) in (column..).zip(text.chars()) {
            line.resize(line.len().max(at + 1), (' ', Ink::Plain));
            line[at] = (character, ink);
        }
    }
}

/// A case with its solution.
pub struct Picture {
    /// Side by side, where they fit.
    pub panels: Vec<Panel>,
    /// Lines below the panels.
    pub notes: Vec<String>,
}

/// Refuses a board that is too large to draw.
pub fn ensure_drawable(board: &Board) -> Result<()> {
    let cells = i64::from(board.height()) * i64::from(board.width());
    ensure!(cells <= MOST_CELLS, "it has {cells} cells, and a picture holds at most {MOST_CELLS}");
    Ok(())
}

/// Users' text, with whatever a terminal or an XML reader would act on written as an escape.
pub fn printable(text: &str) -> String {
    let acts = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars()
        .map(|c| if acts(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}
