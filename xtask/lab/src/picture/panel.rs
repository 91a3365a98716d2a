//! One view of a case, in characters and in shapes.

use super::shape::{centre, rectangle, square, Ink, Point, Shape};
use crate::grid::{Board, Place};

/// The width of the lines between cells.
const RULE: f32 = 0.03;
pub(super) const NO_SIZE: Point = (0.0, 0.0);

/// One view of a case.
pub struct Panel {
    pub(super) caption: String,
    /// The view at a terminal, which must make sense without colour too. If it is empty, the
    /// panel is left out there.
    pub(super) characters: Vec<Vec<(char, Ink)>>,
    /// The view in SVG, from the bottom layer up.
    pub shapes: Vec<Shape>,
    /// If it is [`NO_SIZE`], the panel is left out of the SVG.
    pub(super) size: Point,
    /// The numbers of its first row and column, if it is an array.
    pub(super) origin: Option<Place>,
    pub(super) starts_row: bool,
}

impl Panel {
    /// An empty panel below `caption`, `size` cells large in SVG.
    pub fn new(caption: String, size: Point) -> Self {
        let (characters, shapes) = (Vec::new(), Vec::new());
        Self { caption, characters, shapes, size, origin: None, starts_row: false }
    }

    /// An empty panel that is seen only at a terminal.
    pub fn for_terminal(caption: String) -> Self {
        Self::new(caption, NO_SIZE)
    }

    /// Leaves the panel out at a terminal.
    pub fn only_in_svg(self) -> Self {
        Self { characters: Vec::new(), ..self }
    }

    /// Puts the panel below those before it, even if there is room beside them.
    pub fn on_new_row(self) -> Self {
        Self { starts_row: true, ..self }
    }

    /// Numbers an array's rows and columns from `origin`, and not from 0.
    pub fn numbered_from(self, origin: Place) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// A board of `#` walls and `.` floor, with `fragile` floor shaded. Marks come later.
    pub fn of_board(caption: String, board: &Board, fragile: Option<u8>) -> Self {
        let (width, height) = (board.width() as f32, board.height() as f32);
        let mut panel = Self::new(caption, (width, height));
        for place in board.places() {
            let ink = match board.at(place) {
                b'#' => Ink::Wall,
                symbol if Some(symbol) == fragile => Ink::Fragile,
                _ => Ink::Faint,
            };
            panel.put(place, board.at(place).into(), ink);
        }
        let across = (1..board.height()).map(|y| vec![(RULE, y as f32), (width - RULE, y as f32)]);
        let down = (1..board.width()).map(|x| vec![(x as f32, RULE), (x as f32, height - RULE)]);
        panel.shapes.extend(fragile.map(|symbol| Shape::Areas(runs(board, symbol), Ink::Fragile)));
        panel.shapes.push(Shape::Lines(across.chain(down).collect(), RULE, Ink::Faint));
        panel.shapes.push(Shape::Areas(runs(board, b'#'), Ink::Wall));
        panel
    }

    /// Draws every `mark` of `board` over all that has been drawn.
    pub fn add_marks(&mut self, board: &Board, mark: u8, ink: Ink) {
        let places = board.find(mark);
        places.iter().for_each(|&place| self.put(place, mark.into(), ink));
        let points = || places.iter().copied().map(centre);
        let letters = points().map(|point| (point, char::from(mark).to_string()));
        self.shapes.push(Shape::Discs(points().collect(), 0.74, ink));
        self.shapes.push(Shape::Labels(letters.collect(), 0.48, Ink::Paper));
    }

    /// Draws a frame round a cell, in SVG.
    pub fn add_frame(&mut self, place: Place, ink: Ink) {
        self.shapes.push(Shape::Lines(vec![square(place, 0.96)], 0.1, ink));
    }

    /// Puts text into the terminal view.
    pub fn write(&mut self, (row, column): Place, text: &str, ink: Ink) {
        (column..)
            .zip(text.chars())
            .for_each(|(column, letter)| self.put((row, column), letter, ink));
    }

    /// Ends the terminal view with an empty line and then these.
    pub fn write_below(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        for (row, line) in (self.characters.len() as i32 + 1..).zip(lines) {
            self.write((row, 0), line.as_ref(), Ink::Plain);
        }
    }

    fn put(&mut self, (row, column): Place, character: char, ink: Ink) {
        let (row, column) = (row as usize, column as usize);
        self.characters.resize(self.characters.len().max(row + 1), Vec::new());
        let line = &mut self.characters[row];
        line.resize(line.len().max(column + 1), (' ', Ink::Plain));
        line[column] = (character, ink);
    }
}

/// The panels that a view shows, in the rows that they ask for.
pub(super) fn rows(panels: &[Panel], is_shown: fn(&Panel) -> bool) -> Vec<Vec<&Panel>> {
    let rows = panels.chunk_by(|_, next| !next.starts_row);
    let rows = rows.map(|row| row.iter().filter(|panel| is_shown(panel)).collect::<Vec<_>>());
    rows.filter(|row| !row.is_empty()).collect()
}

/// A rectangle for each run of `symbol` along a row.
fn runs(board: &Board, symbol: u8) -> Vec<Vec<Point>> {
    let outline = |run: &[Place]| {
        let (y, x) = (run[0].0 as f32, run[0].1 as f32);
        rectangle((x, y), (x + run.len() as f32, y + 1.0))
    };
    board.find(symbol).chunk_by(|a, b| (a.0, a.1 + 1) == *b).map(outline).collect()
}
