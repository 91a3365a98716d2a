//! Joins corridors end to end.
//!
//! A corridor that is still open is a chain of caps with a free arm at each end. Only those two
//! caps can be joined again, so only they are kept up to date. Each knows the other:
//!
//! ```text
//!  x ... a   b ... y      becomes      x ........... y
//!        \___/
//! ```

use super::{
    labels::{Label, Labels},
    layout::{Layout, FIRST_ROW},
    strip::Strip,
};
use alloc::{boxed::Box, vec, vec::Vec};
use maze_core::{ones, table};

pub struct Corridors {
    /// By label: the cap at the other end. For a cap on its own, that is itself.
    far_end: Box<[Label; 1 << 16]>,
    /// By label: the corridor's cups' rows less its caps' rows. It wraps while it is below zero.
    balance: Box<[u32; 1 << 16]>,
}

impl Corridors {
    pub fn new() -> Self {
        Self { far_end: table(0), balance: table(0) }
    }

    /// Labels the corridors that enter the maze's top. Each is a cap whose other arm never comes.
    pub fn enter_from_outside(&mut self, top_row: &mut [Label]) {
        number(top_row, 0);
        number(&mut self.far_end[..top_row.len()], 0);
    }

    /// Relabels the corridors that come from the strip above by their columns, which frees all
    /// other labels for the next strip.
    #[cold]
    pub fn carry_over(&mut self, top_row: &mut [Label], layout: Layout) {
        // An end that is not in this row has left the maze. It gets a label that no cup will see.
        let mut renamed = vec![layout.width as Label; 1 << 15];
        for (column, &label) in top_row.iter().enumerate() {
            renamed[usize::from(label)] = column as Label;
        }
        let old =
            |&label: &Label| (self.far_end[usize::from(label)], self.balance[usize::from(label)]);
        let ends: Vec<_> = top_row.iter().map(old).collect();
        for (column, (label, (far_end, balance))) in top_row.iter_mut().zip(ends).enumerate() {
            *label = renamed[usize::from(*label)];
            self.far_end[column] = renamed[usize::from(far_end)];
            // Rows are counted afresh, and an open corridor has one cap more than it has cups.
            self.balance[column] = balance.wrapping_add(layout.full_strip() as u32);
        }
    }

    /// Makes a corridor of each cap that so many rows could have.
    #[inline(never)]
    pub fn open_caps(&mut self, rows: usize, layout: Layout) {
        let (first, per_row) = (layout.first_place() / 2, layout.stride / 8 * 4);
        let labels = first..first + rows * per_row;
        number(&mut self.far_end[labels.clone()], first as Label);
        for (row, caps) in (FIRST_ROW as u32..).zip(self.balance[labels].chunks_exact_mut(per_row))
        {
            caps.fill(row.wrapping_neg());
        }
    }

    /// Makes every join of the strip. Returns how many cycles that closed, and the best balance.
    #[inline(never)]
    pub fn join_cups(&mut self, strip: &Strip, labels: &Labels, layout: Layout) -> (usize, u32) {
        let (mut count, mut best_balance) = (0, 0);
        for (index, cups) in strip.cups().enumerate() {
            for bit in ones(cups) {
                let place = (layout.first_place() + 64 * index + bit) as u16;
                let (is_cycle, balance) = self.join(labels.in_cup(place), layout.row_of(place));
                // A branch here would often be guessed wrong, so this is arithmetic.
                count += usize::from(is_cycle);
                best_balance = best_balance.max(balance * u32::from(is_cycle));
            }
        }
        (count, best_balance)
    }

    /// Joins two ends by a cup in `row`. Tells whether that closed a cycle, and if so its balance.
    #[inline]
    fn join(&mut self, ends: [Label; 2], row: u32) -> (bool, u32) {
        let [a, b] = ends.map(usize::from);
        let (x, y) = (self.far_end[a], self.far_end[b]);
        let with_cup = self.balance[a].wrapping_add(row);
        let joined = with_cup.wrapping_add(self.balance[b]);
        for (end, far_end) in [(x, y), (y, x)] {
            self.far_end[usize::from(end)] = far_end;
            self.balance[usize::from(end)] = joined;
        }
        (usize::from(x) == b, with_cup)
    }
}

/// Counts up from `next`.
#[inline]
fn number(labels: &mut [Label], mut next: Label) {
    for label in labels {
        (*label, next) = (next, next + 1);
    }
}
