//! The states that the rounds have reached, and the sweep of one slab.

use super::{
    course::End,
    row::{free_rolls, wasteful_rolls, Around, Diagonals, Row, COLUMNS, REACH},
};
use alloc::vec::Vec;
use maze_core::{Cell, Size};

/// A slab is one word wide and so many rows high: the part of a board that is swept or skipped.
pub const ROWS: usize = 16;

/// Where a sweep of a slab found new states: a bit for each of its rows and of its columns.
pub struct News {
    pub rows: u64,
    pub columns: u64,
}

/// Slabs are numbered down each strip of 64 columns, west strip first. Empty ones surround them.
#[derive(Default)]
pub struct Reached {
    /// How far apart the numbers of two slabs side by side are.
    pub stride: usize,
    /// All that was reached up to this round. In the rows that it has not swept yet, all that was
    /// reached up to the round before last.
    now: Vec<Row>,
    /// All that was reached up to the last round.
    last: Vec<Row>,
}

impl Reached {
    /// Forgets all but the state `from`, and returns the number of slabs.
    pub fn reset(&mut self, size: Size, from: End) -> usize {
        self.stride = size.height.div_ceil(ROWS) + 1;
        let slabs = (size.width.div_ceil(COLUMNS) + 2) * self.stride;
        for rows in [&mut self.now, &mut self.last] {
            rows.clear();
            rows.resize(slabs * ROWS, Row::default());
        }
        let row = self.row_of(from.cell);
        *self.now[row].of(from.pose) = 1 << (from.cell.column % COLUMNS);
        slabs
    }

    pub fn slab_of(&self, cell: Cell) -> usize {
        self.row_of(cell) / ROWS
    }

    /// A slab's top left cell, unless it is one of the empty ones.
    pub fn corner(&self, slab: usize, size: Size) -> Option<Cell> {
        let strip = (slab / self.stride).checked_sub(1)?;
        Some(Cell::new(slab % self.stride * ROWS, strip * COLUMNS)).filter(|&at| size.contains(at))
    }

    pub fn contains(&self, end: End) -> bool {
        let mut row = self.now[self.row_of(end.cell)];
        *row.of(end.pose) >> (end.cell.column % COLUMNS) & 1 == 1
    }

    pub fn next_round(&mut self) {
        core::mem::swap(&mut self.now, &mut self.last);
    }

    /// Brings a slab up to the round that has wasted so many rolls. The slabs to its north and its
    /// west must be there already.
    pub fn sweep(&mut self, corner: Cell, allowed: &[Row; ROWS], waste: usize) -> News {
        let (top, aside) = (self.row_of(corner), self.stride * ROWS);
        let (west, rest) = self.now.split_at_mut(top - REACH);
        let (middle, east) = rest.split_at_mut(aside + REACH);
        let (west, east) = (&west[top - aside..][..ROWS], &east[..ROWS]);
        let middle = &mut middle[..ROWS + 2 * REACH];
        let last_middle = &self.last[top - REACH..][..ROWS + 2 * REACH];
        let last_west = &self.last[top - aside..][..ROWS];
        let last_east = &self.last[top + aside..][..ROWS];

        let mut news = News { rows: 0, columns: 0 };
        let mut diagonals = Diagonals::at(corner);
        for row in 0..ROWS {
            let now = Around::row(row, west, middle, east);
            let last = Around::row(row, last_west, last_middle, last_east);
            let seeds = if waste == 0 { now.here() } else { wasteful_rolls(last, now, diagonals) };
            let reached = free_rolls(seeds, now, allowed[row], diagonals);
            let new = reached.zip(last.here(), |now, last| now ^ last).places();
            middle[REACH + row] = reached;
            news.rows |= u64::from(new != 0) << row;
            news.columns |= new;
            diagonals = diagonals.next();
        }
        news
    }

    fn row_of(&self, cell: Cell) -> usize {
        (cell.column / COLUMNS + 1) * self.stride * ROWS + cell.row
    }
}
