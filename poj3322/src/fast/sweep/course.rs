//! The puzzle, turned round so that its route runs south and east.

use super::row::{Ground, Row};
use crate::parse::{Pose, Puzzle};
use maze_core::{Board, Cell};

/// One end of the route.
#[derive(Clone, Copy)]
pub struct End {
    pub cell: Cell,
    pub pose: Pose,
}

impl End {
    /// The block's centre, counted in half cells.
    fn centre(self) -> Cell {
        let row = 2 * self.cell.row + usize::from(self.pose == Pose::Down);
        Cell::new(row, 2 * self.cell.column + usize::from(self.pose == Pose::Across))
    }

    fn stage(self) -> usize {
        (self.centre().row + self.centre().column) / 3
    }
}

pub struct Course<'a> {
    board: &'a Board,
    /// Whether rows count from the bottom of the board.
    is_upside_down: bool,
    pub from: End,
    pub to: End,
}

impl<'a> Course<'a> {
    pub fn new(puzzle: &Puzzle<'a>) -> Self {
        let start = End { cell: puzzle.start, pose: puzzle.pose };
        let goal = End { cell: puzzle.goal, pose: Pose::Upright };
        // Any roll can be undone, so a route is as long from either end.
        let runs_east = start.centre().column <= goal.centre().column;
        let (mut from, mut to) = if runs_east { (start, goal) } else { (goal, start) };
        let is_upside_down = from.centre().row > to.centre().row;
        if is_upside_down {
            for End { cell, pose } in [&mut from, &mut to] {
                let bottom = cell.row + usize::from(*pose == Pose::Down);
                cell.row = puzzle.board.height() - 1 - bottom;
            }
        }
        Self { board: puzzle.board, is_upside_down, from, to }
    }

    /// The rolls of a route that wastes none.
    pub fn stages(&self) -> usize {
        self.to.stage() - self.from.stage()
    }

    /// The least that a route wastes if it has a state south and east of `corner`. To come back
    /// from beyond the end, each wasted roll takes the block one cell at most.
    pub fn least_waste_beyond(&self, corner: Cell) -> usize {
        let end = self.to.cell;
        corner.row.saturating_sub(end.row + 1) + corner.column.saturating_sub(end.column + 1)
    }

    /// The states that the board allows, in so many rows from `corner` down.
    pub fn allowed<const ROWS: usize>(&self, corner: Cell) -> [Row; ROWS] {
        let mut here = self.ground(corner.row, corner.column);
        core::array::from_fn(|row| {
            let below = self.ground(corner.row + row + 1, corner.column);
            core::mem::replace(&mut here, below).allowed(below)
        })
    }

    fn ground(&self, row: usize, column: usize) -> Ground {
        let (width, height) = (self.board.width(), self.board.height());
        if row >= height {
            return Ground::default();
        }
        let row = if self.is_upside_down { height - 1 - row } else { row };
        Ground::pack(&self.board.cells()[row * width..][column..width])
    }
}
