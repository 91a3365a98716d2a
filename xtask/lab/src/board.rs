//! A grid of plain characters: the case of all three grid problems, with what they share.

use crate::{
    shrink::{remove, runs, Edit},
    validate::{require, Violation},
};
use maze_core::{Grid, Input, Legend, Order, Size};
use std::ops::RangeInclusive;

/// A row and a column. They are signed so that a step off the board is still a place.
pub type Place = (i32, i32);

/// North, east, south and west. The oracles keep their own, to share nothing with the solvers.
pub const STEPS: [Place; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn step((row, column): Place, way: usize) -> Place {
    (row + STEPS[way].0, column + STEPS[way].1)
}

/// Which of [`STEPS`] points from `from` toward `to`.
pub fn way(from: Place, to: Place) -> usize {
    let signs = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
    STEPS.iter().position(|&step| step == signs).unwrap_or_default()
}

/// A problem's cells.
pub struct Symbols<const LAYERS: usize> {
    /// All of them, for messages.
    pub all: &'static str,
    pub plain: u8,
    /// The others that fill areas, simplest first.
    pub layers: [u8; LAYERS],
    /// Those that mark a place, each with the most times that it may appear.
    pub marks: &'static [(u8, usize)],
    pub alias: u8,
}

#[derive(Clone, PartialEq)]
pub struct Board {
    rows: Vec<Vec<u8>>,
}

impl Board {
    pub fn new(height: usize, width: usize, mut cell: impl FnMut(Place) -> u8) -> Self {
        let row = |row| (0..width as i32).map(|column| cell((row, column))).collect();
        Self { rows: (0..height as i32).map(row).collect() }
    }

    /// `#` all round the edge, and `cell` within.
    pub fn walled(height: usize, width: usize, mut cell: impl FnMut(Place) -> u8) -> Self {
        let inside = |at: i32, side: usize| 0 < at && at + 1 < side as i32;
        Self::new(height, width, |at| {
            if inside(at.0, height) && inside(at.1, width) {
                cell(at)
            } else {
                b'#'
            }
        })
    }

    /// Reads the rows after a size line, and requires each of the marks.
    pub fn read<const N: usize>(
        input: &mut Input,
        size: Size,
        symbols: &Symbols<N>,
    ) -> maze_core::Result<Self> {
        let legend = Legend::new(symbols.all, symbols.plain, symbols.layers);
        let mut grid = Grid::default();
        grid.read(input, size, &legend.with_marks(symbols.marks).with_alias(symbols.alias))?;
        let rows: Vec<_> = grid.rows().collect();
        let mut board = Self::new(grid.height(), grid.width(), |(row, column)| {
            let words = rows[row as usize][column as usize / 64];
            let layer = words.iter().position(|word| word >> (column % 64) & 1 == 0);
            layer.map_or(symbols.plain, |layer| symbols.layers[layer])
        });
        for &(mark, _) in symbols.marks {
            grid.mark(input, mark)?;
            grid.marks(mark).for_each(|cell| board.rows[cell.row][cell.column] = mark);
        }
        Ok(board)
    }

    pub fn write(&self, order: Order) -> String {
        let mut text = match order {
            Order::WidthFirst => format!("{} {}\n", self.width(), self.height()),
            Order::HeightFirst => format!("{} {}\n", self.height(), self.width()),
        };
        for row in &self.rows {
            text.push_str(&String::from_utf8_lossy(row));
            text.push('\n');
        }
        text
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, Vec::len) as i32
    }

    /// Everything outside is `#`.
    pub fn at(&self, (row, column): Place) -> u8 {
        self.rows
            .get(row as usize)
            .and_then(|row| row.get(column as usize))
            .copied()
            .unwrap_or(b'#')
    }

    /// Does nothing outside the board.
    pub fn set(&mut self, (row, column): Place, symbol: u8) {
        if let Some(cell) =
            self.rows.get_mut(row as usize).and_then(|row| row.get_mut(column as usize))
        {
            *cell = symbol;
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    pub fn find(&self, symbol: u8) -> Vec<Place> {
        self.places().filter(|&place| self.at(place) == symbol).collect()
    }

    /// How many of the board's four edges `place` is on.
    pub fn edges(&self, (row, column): Place) -> usize {
        let on = [row == 0, column == 0, row + 1 == self.height(), column + 1 == self.width()];
        on.into_iter().filter(|&on| on).count()
    }

    pub fn require_sides(&self, sides: RangeInclusive<usize>) -> Result<(), Violation> {
        let fit =
            [self.height(), self.width()].iter().all(|&side| sides.contains(&(side as usize)));
        require(
            fit,
            (1, 1),
            &format!("each side must be from {} to {}", sides.start(), sides.end()),
        )
    }

    /// Points at the first cell for which `holds` is false.
    pub fn require_cells(
        &self,
        rule: &str,
        holds: impl Fn(Place, u8) -> bool,
    ) -> Result<(), Violation> {
        match self.places().find(|&place| !holds(place, self.at(place))) {
            Some((row, column)) => require(false, (row as usize + 2, column as usize + 1), rule),
            None => Ok(()),
        }
    }

    /// Fewer rows and columns, simpler cells, and marks nearer the top left.
    pub fn edits<const N: usize>(
        &self,
        scale: usize,
        symbols: &'static Symbols<N>,
    ) -> Vec<Edit<Self>> {
        let mut edits: Vec<Edit<Self>> = Vec::new();
        for run in runs(self.height() as usize, scale) {
            edits.push(Box::new(move |board| remove(&mut board.rows, &run)));
        }
        for run in runs(self.width() as usize, scale) {
            edits.push(Box::new(move |board| {
                board.rows.iter_mut().for_each(|row| remove(row, &run))
            }));
        }
        let span = scale as i32;
        let mut ranks = symbols.layers.to_vec();
        ranks.insert(1, symbols.plain);
        for (top, left) in self.places().filter(|place| place.0 % span == 0 && place.1 % span == 0)
        {
            for rank in 0..N {
                let (simple, complex) = (ranks[rank], ranks[rank + 1..].to_vec());
                edits.push(Box::new(move |board| {
                    for place in (top..top + span)
                        .flat_map(|row| (left..left + span).map(move |column| (row, column)))
                    {
                        if complex.contains(&board.at(place)) {
                            board.set(place, simple);
                        }
                    }
                }));
            }
        }
        for &(mark, _) in symbols.marks {
            for (up, back) in [(span, 0), (0, span), (span, span)] {
                edits.push(Box::new(move |board| board.move_mark(mark, up, back)));
            }
        }
        edits
    }

    fn move_mark(&mut self, mark: u8, up: i32, back: i32) {
        for from in self.find(mark) {
            let to = (from.0 - up, from.1 - back);
            if to.0 >= 0 && to.1 >= 0 {
                self.set(from, self.at(to));
                self.set(to, mark);
            }
        }
    }
}

/// Whether `place` is floor in a square spiral of corridors `lane` wide that starts at (1, 1).
pub fn in_spiral(height: usize, width: usize, lane: i32, (row, column): Place) -> bool {
    let depth = row.min(column).min(height as i32 - 1 - row).min(width as i32 - 1 - column);
    let (ring, pitch) = (depth / (lane + 1), lane + 1);
    // Each ring is cut just below its top left corner, and leads inward just below the cut.
    let below_corner = if column == depth { row - ring * pitch } else { -1 };
    if depth % pitch == 0 {
        (1..=lane).contains(&below_corner)
    } else {
        below_corner != pitch
    }
}
