//! Ways to simplify any grid: fewer rows and columns, simpler cells, and marks nearer the top left.

use super::{board::Board, place::Place};
use crate::edit::{runs, Edit};
use std::{ops::Range, rc::Rc};

/// Up to this many cells, it pays to try edits that only make way for others.
pub const SMALL_GRID: usize = 150;

/// One change to a grid. It does nothing where it no longer fits.
pub enum GridEdit<Cell> {
    /// Removes these rows and these columns. A mark in them moves to the nearest cell that is left.
    Cut(Range<usize>, Range<usize>),
    /// Gives a value to all less simple cells of a square, by its corner and its side.
    Fill(Place, i32, Cell),
    /// Moves every cell of a mark this far up and this far left.
    Shift(Cell, Place),
    /// Swaps a cell with a simpler one before it.
    Swap(Place, Place),
}

/// What makes a grid simpler.
pub struct GridEditor<Cell> {
    /// The values to paint over others, the simplest first.
    pub fills: Vec<Cell>,
    /// The values that occur a few times, and so are moved and not lost.
    pub marks: Vec<Cell>,
    /// Whether the grid must stay square.
    pub is_square: bool,
}

impl<Cell: Copy + PartialEq> GridEditor<Cell> {
    /// The edits of about `scale` rows or columns.
    pub fn edits(&self, grid: &Board<Cell>, scale: usize) -> Vec<GridEdit<Cell>> {
        let ((height, width), side) = (grid.size(), scale as i32);
        if scale > 2 * height.max(width) {
            return Vec::new();
        }
        let is_small = height * width <= SMALL_GRID;
        let mut edits = Vec::new();
        for rows in runs(height, scale) {
            // A square loses rows and columns at once. When it is large, they cross on a diagonal.
            let columns = match (self.is_square, is_small) {
                (false, _) => Vec::from_iter(Some(0..0)),
                (true, true) => runs(width, scale).collect(),
                (true, false) => vec![rows.clone(), width - rows.end..width - rows.start],
            };
            edits.extend(columns.into_iter().map(|columns| GridEdit::Cut(rows.clone(), columns)));
        }
        if !self.is_square {
            edits.extend(runs(width, scale).map(|columns| GridEdit::Cut(0..0, columns)));
        }
        for corner in grid.places().filter(|at| at.0 % side == 0 && at.1 % side == 0) {
            let ranks = grid.square(corner, side).map(|place| self.rank(grid.get(place)));
            let simpler = self.fills.iter().take(ranks.max().unwrap_or(0).min(5));
            edits.extend(simpler.map(|&simple| GridEdit::Fill(corner, side, simple)));
        }
        for way in ways_back(side) {
            edits.extend(self.marks.iter().map(|&mark| GridEdit::Shift(mark, way)));
            // Last first, so that the next swap can take the same cell further.
            let movable = Vec::from_iter(grid.places().take_while(|_| is_small && scale == 1));
            let movable = movable.into_iter().rev();
            edits.extend(movable.map(|at| GridEdit::Swap(at, (at.0 - way.0, at.1 - way.1))));
        }
        edits
    }

    /// Lower is simpler.
    fn rank(&self, cell: Option<Cell>) -> usize {
        self.fills.iter().position(|&fill| Some(fill) == cell).unwrap_or(self.fills.len())
    }

    /// Makes one of the [`edits`](Self::edits).
    pub fn apply(&self, edit: &GridEdit<Cell>, grid: &mut Board<Cell>) {
        match *edit {
            GridEdit::Cut(ref rows, ref columns) => {
                let (old, (height, width)) = (grid.clone(), grid.size());
                let fits = |run: &Range<usize>, length| run.end <= length && run.len() < length;
                if fits(rows, height) && fits(columns, width) {
                    grid.cut(rows, columns);
                    for &mark in &self.marks {
                        for place in old.find(mark) {
                            grid.set(edit.moved(place, grid), mark);
                        }
                    }
                }
            }
            GridEdit::Fill(corner, side, simple) => {
                for place in grid.square(corner, side) {
                    // A single cell may lose its mark, since the symbol may be no more than rare.
                    let old = grid.get(place);
                    let is_kept = side > 1 && old.is_some_and(|old| self.marks.contains(&old));
                    if !is_kept && self.rank(old) > self.rank(Some(simple)) {
                        grid.set(place, simple);
                    }
                }
            }
            GridEdit::Shift(mark, (up, left)) => {
                for from in grid.find(mark) {
                    grid.swap(from, (from.0 - up, from.1 - left));
                }
            }
            GridEdit::Swap(from, to) => {
                if self.rank(grid.get(to)) < self.rank(grid.get(from)) {
                    grid.swap(from, to);
                }
            }
        }
    }
}

impl<Cell: Copy + PartialEq> GridEdit<Cell> {
    /// Where a place ends up in the `edited` grid.
    pub fn moved(&self, (row, column): Place, edited: &Board<Cell>) -> Place {
        let Self::Cut(rows, columns) = self else { return (row, column) };
        let closed_up = |index: i32, run: &Range<usize>, length: i32| {
            (index - (index - run.start as i32).clamp(0, run.len() as i32)).min(length - 1)
        };
        (closed_up(row, rows, edited.height()), closed_up(column, columns, edited.width()))
    }
}

/// How far up and how far left to move something, so that the rows and columns behind it can be cut.
pub fn ways_back(span: i32) -> [Place; 4] {
    [(span, 0), (0, span), (span, span), (span, -span)]
}

impl Board {
    /// The edits of a [`GridEditor`]. A mark is a letter that appears once or twice. Of the other
    /// symbols, those that come first in ASCII are simpler.
    pub fn edits(&self, scale: usize) -> Vec<Edit<Self>> {
        let is_mark = |&symbol: &u8| symbol.is_ascii_alphabetic() && self.find(symbol).len() <= 2;
        let (marks, fills) = self.symbols().into_iter().partition(is_mark);
        let editor = Rc::new(GridEditor { fills, marks, is_square: false });
        let boxed = |edit| -> Edit<Self> {
            let editor = editor.clone();
            Box::new(move |board| editor.apply(&edit, board))
        };
        editor.edits(self, scale).into_iter().map(boxed).collect()
    }
}
