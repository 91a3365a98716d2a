//! Counts the cycles in one pass, keeping only the corridors that cross the current row.
//!
//! **Lanes.** Number the strips between the `\` diagonals from left to right. A `\` changes
//! nothing: the corridors on its two sides stay in their lanes. A `/` blocks two lanes. It joins
//! the two corridors that come from above, and opens a new one whose two ends lead down:
//!
//! ```text
//!      a  b          a and b become one corridor;
//!       \/           if they were one already, that is a cycle
//!       /\
//!      a  b          a new corridor, from lane a to lane b
//! ```
//!
//! So all that a lane must know is the lane where its corridor's other end is.
//!
//! **Lengths.** A corridor takes two squares to go down a row, and each stretch runs from an
//! opening down to a join. Every opening and join has two stretches, so a cycle's length is
//! 4 * (the sum of its joins' rows - the sum of its openings' rows).
//!
//! **Diamonds.** The smallest cycle, `/\` above `\/`, is also the commonest. Its second `/` closes
//! what the first opened and opens the same lanes again, so those are found 64 at a time.
//!
//! Time O(width * height); memory O(width + height) besides the grid.

use crate::{answer::Cycles, legend::LEGEND};
use alloc::boxed::Box;
use maze_core::{ones, table, Board, Grid};

/// A corridor's end. The low half is the lane of its other end. The high half is its *balance*:
/// the sum of its join rows less its opening rows, which may wrap until the corridor closes.
type End = u64;

/// One row, in an end's balance.
const ROW: End = 1 << 32;
/// A corridor that comes from outside has its far end in lane 0, which no `/` touches.
const FROM_OUTSIDE: End = 0;

fn far_lane(end: End) -> usize {
    usize::from(end as u16)
}

/// The ends that the current row crosses, by lane.
pub struct Sweep(Box<[End; 1 << 16]>, Grid<1>);

impl Sweep {
    pub fn new() -> Self {
        Self(table(FROM_OUTSIDE), Grid::default())
    }

    pub fn cycles(&mut self, maze: &Board) -> Cycles {
        self.1.view(maze, &LEGEND);
        // A set bit of `maze` is a `/`.
        let (ends, maze) = (&mut *self.0, &self.1);
        ends[..=maze.width() + maze.height()].fill(FROM_OUTSIDE);
        // If there is any cycle, the longest is at least a diamond, whose balance is 1.
        let (mut count, mut best_balance) = (0, 1);
        let (mut above, mut rows_below): (&[_], _) = (&[], maze.rows().skip(1));
        for (row, words) in maze.rows().enumerate() {
            let (below, depth) = (rows_below.next().unwrap_or_default(), row as End * ROW);
            let mut carry = 0;
            for (index, &[slashes]) in words.iter().enumerate() {
                // No grid has this many lanes: the remainder only rules out bounds checks.
                let first_lane = (64 * index + maze.height() - row) % (1 << 15);
                let word_of = |row: &[[u64; 1]]| row.get(index).map_or(0, |&[word]| word);
                let closing = diamond_ends(word_of(above), slashes, &mut carry);
                count += closing.count_ones() as usize;
                // In a chain of diamonds, only the last opening matters.
                let chained = diamond_ends(slashes, word_of(below), &mut 0) >> 1;
                for bit in ones(closing & !chained) {
                    open(ends, first_lane + bit, depth);
                }
                for bit in ones(slashes & !closing) {
                    let (is_cycle, balance) = join(ends, first_lane + bit, depth);
                    // A branch here would be a coin toss, so this is arithmetic.
                    count += usize::from(is_cycle);
                    best_balance = best_balance.max(balance * u32::from(is_cycle));
                    open(ends, first_lane + bit, depth);
                }
            }
            above = words;
        }
        Cycles { count, longest: 4 * best_balance as usize }
    }
}

/// Joins the corridors in `lane` and the next. Tells whether they were one, and its balance.
#[inline]
fn join(ends: &mut [End; 1 << 16], lane: usize, depth: End) -> (bool, u32) {
    let (a, b) = (ends[lane].wrapping_add(depth), ends[lane + 1]);
    // The sum has the new balance and both far lanes; each far end keeps the other's.
    let (sum, far_a, far_b) = (a.wrapping_add(b), far_lane(a), far_lane(b));
    ends[far_a] = sum - far_a as End;
    ends[far_b] = sum - far_b as End;
    (far_b == lane, (a / ROW) as u32)
}

/// Opens a corridor from `lane` to the next.
#[inline]
fn open(ends: &mut [End; 1 << 16], lane: usize, depth: End) {
    ends[lane] = (lane as End + 1).wrapping_sub(depth);
    ends[lane + 1] = (lane as End).wrapping_sub(depth);
}

/// The cells of `lower` that are the bottom right of a diamond. `carry` links a row's words.
#[inline]
fn diamond_ends(upper: u64, lower: u64, carry: &mut u64) -> u64 {
    let (left_halves, right_halves) = (upper & !lower, lower & !upper);
    right_halves & (left_halves << 1 | core::mem::replace(carry, left_halves >> 63))
}
