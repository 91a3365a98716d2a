//! One view of a case, in characters and in shapes.

use super::{centre, rectangle, square, Ink, Point, Scene, Shape};
use crate::grid::{Board, Place};
use itertools::Itertools;

/// One view of a case.
#[derive(Default)]
pub struct Panel {
    pub(super) caption: String,
    /// The view at a terminal, which must make sense without colour too. If it is empty, the
    /// panel is left out there.
    pub characters: Vec<Vec<(char, Ink)>>,
    /// The view in SVG, from the bottom layer up. If it is empty, the panel is left out there.
    pub shapes: Vec<Shape>,
    pub(super) size: Point,
    /// The numbers of its first row and column, if it is an array.
    pub origin: Option<Place>,
    /// Whether it goes below the panels before it, even if there is room beside them.
    pub starts_row: bool,
}

impl Panel {
    /// An empty panel below `caption`, `size` cells large in SVG.
    pub fn new(caption: String, size: Point) -> Self {
        Self { caption, size, ..Self::default() }
    }

    /// A board of `#` walls and `.` floor, with `fragile` floor shaded. Marks come later.
    pub fn of_board(caption: String, board: &Board, fragile: Option<u8>) -> Self {
        let mut panel = Self::new(caption, (board.width() as f32, board.height() as f32));
        for place in board.places() {
            let ink = match board.at(place) {
                b'#' => Ink::Wall,
                symbol if Some(symbol) == fragile => Ink::Fragile,
                _ => Ink::Faint,
            };
            panel.put(place, board.at(place).into(), ink);
        }
        panel.shapes.extend(fragile.map(|symbol| Shape::Areas(runs(board, symbol), Ink::Fragile)));
        panel.add_grid_lines(1, Ink::Faint);
        panel.shapes.push(Shape::Areas(runs(board, b'#'), Ink::Wall));
        panel
    }

    /// Draws a thin line after every `cells` rows and columns, in SVG.
    pub fn add_grid_lines(&mut self, cells: usize, ink: Ink) {
        let (width, height) = self.size;
        let along = |side: f32| (cells..side as usize).step_by(cells).map(|at| at as f32);
        let across = along(height).map(|y| vec![(0.0, y), (width, y)]);
        let down = along(width).map(|x| vec![(x, 0.0), (x, height)]);
        self.shapes.push(Shape::Lines(across.chain(down).collect(), 0.03, ink));
    }

    /// Shows each item at its step of `scene`, in SVG. The steps must be in order. `draw` gets the
    /// items that appear together.
    pub fn animate<Item>(
        &mut self,
        scene: Scene,
        items: impl IntoIterator<Item = (usize, Item)>,
        draw: impl Fn(Vec<Item>) -> Shape,
    ) {
        for (cue, items) in &items.into_iter().chunk_by(|&(step, _)| scene.cue(step)) {
            self.shapes.push(Shape::Cued(cue, Box::new(draw(items.map(|it| it.1).collect()))));
        }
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
        for (column, character) in (column..).zip(text.chars()) {
            self.put((row, column), character, ink);
        }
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
