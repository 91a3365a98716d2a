//! Counts the cycles without walking along them.
//!
//! A corridor turns back only under a *cap*, `/\`, or in a *cup*, `\/`. Everywhere else it goes on
//! down, a row at a time. So give each cap a label, and let the label slide down both its arms.
//! Each cup then sees two labels arrive, and joins their corridors. If they were one corridor
//! already, that is a cycle.
//!
//! ```text
//! row 0    / \ / \     two caps, labelled a and b
//!          a a b b
//! row 1    \ \ / /     a cup joins a and b, and the outer arms slide inward
//!          . a b .
//! row 2    \ \ / /     a cup joins a and b again: a cycle
//! ```
//!
//! An arm crosses two squares for each row that it goes down, and every cap and cup has two arms.
//! So a cycle's length is 4 * (the sum of its cups' rows - the sum of its caps' rows). Above, that
//! is 4 * ((1 + 2) - (0 + 0)) = 12.
//!
//! The maze is taken a strip of rows at a time, and the statement's largest is one strip:
//!
//! 1. [`Strip`] finds the caps and the cups, as bits.
//! 2. [`Labels`] slides the labels down, eight cells at once.
//! 3. [`Corridors`] makes the joins, one by one. That costs the most, so the commonest cycle is
//!    only counted: the *diamond*, which is a cup right under a cap.
//!
//! Time O(width * height); memory under a megabyte besides the board.

mod corridors;
mod labels;
mod layout;
mod strip;

use crate::answer::Cycles;
use corridors::Corridors;
use labels::Labels;
use layout::Layout;
use maze_core::Board;
use strip::Strip;

/// What a cycle's length gains for each row in its balance: two arms of two squares.
const SQUARES_PER_ROW: usize = 4;

/// Keeps its buffers from one maze to the next.
pub struct Sweep {
    strip: Strip,
    labels: Labels,
    corridors: Corridors,
}

impl Sweep {
    pub fn new() -> Self {
        Self { strip: Strip::default(), labels: Labels::new(), corridors: Corridors::new() }
    }

    pub fn cycles(&mut self, maze: &Board) -> Cycles {
        // The smallest cycle needs two cells each way, and rows of one would be nearly all padding.
        if maze.width().min(maze.height()) < 2 {
            return Cycles::default();
        }
        let Self { strip, labels, corridors } = self;
        let layout = Layout::new(maze.width());
        // No cycle is shorter than a diamond, whose cup is one row under its cap.
        let (mut count, mut best_balance) = (0, 1);
        for (index, cells) in maze.cells().chunks(layout.full_strip() * maze.width()).enumerate() {
            match index {
                0 => corridors.enter_from_outside(labels.top_row(layout)),
                _ => corridors.carry_over(labels.bottom_row_to_top(layout), layout),
            }
            count += strip.read(cells, layout);
            labels.slide(strip, layout);
            corridors.open_caps(strip.rows(), layout);
            let (closed, balance) = corridors.join_cups(strip, labels, layout);
            count += closed;
            best_balance = best_balance.max(balance as usize);
        }
        Cycles { count, longest: SQUARES_PER_ROW * best_balance }
    }
}

#[cfg(test)]
mod tests;
