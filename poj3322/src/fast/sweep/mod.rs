//! Hadlock's algorithm, by rows of bits: count only the rolls that are wasted.
//!
//! Let the route run south and east ([`course`]). A roll moves the block's centre by three half
//! cells if it tips on to or off an end, and by two if it rolls sideways. So take the centre's row
//! plus its column, in half cells, divide by three and call that the state's *stage*:
//!
//! ```text
//!   row + column of the top left cell    0   1   2   3   4   5   6
//!   stage, if upright                    0   0   1   2   2   3   4
//!   stage, if lying                      0   1   1   2   3   3   4
//! ```
//!
//! A roll that gains a stage is *free*. One that stays in its stage wastes one roll, and one that
//! loses a stage wastes two. A route's length is the stages between its ends, plus its waste.
//!
//! Round `n` finds all that can be reached with a waste of `n` at most. It takes wasteful rolls
//! from the two rounds before, and then every free roll. Those all go south or east, so one sweep
//! from the top left finds them, however long their chains ([`row`]). The first round that reaches
//! the far end has the answer. A round skips the slabs near which nothing is new ([`reached`]).

mod course;
mod reached;
mod row;

use crate::parse::Puzzle;
use alloc::vec::Vec;
use course::Course;
use reached::{News, Reached, ROWS};
use row::{Row, COLUMNS, REACH};

/// The waste that a route may have: this much, and one more for every few stages, up to a limit.
/// That covers boards on which a third of the cells are holes or fragile. More would cost time,
/// because the rounds have to look as many cells beyond the end.
const BASE_WASTE: usize = 16;
const STAGES_PER_WASTE: usize = 4;
const MOST_WASTE: usize = 80;

/// The budget is one sweep of a slab for so many cells: about what breadth-first search takes for
/// the board. It is what keeps the cost linear.
const CELLS_PER_SWEEP: usize = 50;

/// A sweep that finds states in fewer columns is slower than looking at them one by one. A few
/// sweeps are exempt, since the start may be cramped.
const COLUMNS_PER_SWEEP: usize = 8;
const EXEMPT_SWEEPS: usize = 64;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Rolls(usize),
    Impossible,
    GaveUp,
}

/// Keeps its buffers from one board to the next.
#[derive(Default)]
pub struct Sweep {
    reached: Reached,
    slabs: Vec<Slab>,
    /// The allowed states of the slabs that were swept. The rest of the board is never packed.
    allowed: Vec<[Row; ROWS]>,
}

#[derive(Clone, Copy, Default)]
struct Slab {
    /// The first round that may skip it.
    asleep_from: usize,
    /// Its place in the list of allowed states.
    packed_at: Option<usize>,
}

impl Sweep {
    pub fn attempt(&mut self, puzzle: &Puzzle) -> Outcome {
        let (size, budget) = (puzzle.board.size(), puzzle.board.cells().len() / CELLS_PER_SWEEP);
        if budget == 0 {
            return Outcome::GaveUp;
        }
        let course = Course::new(puzzle);
        self.reset(puzzle, &course);
        let most_waste = (BASE_WASTE + course.stages() / STAGES_PER_WASTE).min(MOST_WASTE);
        let (mut sweeps, mut new_columns, mut saw_all) = (0, 0, true);
        for waste in 0..=most_waste {
            let (sweeps_before, mut next) = (sweeps, 0);
            while let Some(slab) = self.first_awake(next, waste) {
                next = slab + 1;
                let Some(corner) = self.reached.corner(slab, size) else { continue };
                if waste + course.least_waste_beyond(corner) > most_waste {
                    saw_all = false;
                    continue;
                }
                let packed_at = *self.slabs[slab].packed_at.get_or_insert_with(|| {
                    self.allowed.push(course.allowed(corner));
                    self.allowed.len() - 1
                });
                let news = self.reached.sweep(corner, &self.allowed[packed_at], waste);
                self.wake_around(slab, &news, waste);
                sweeps += 1;
                new_columns += news.columns.count_ones() as usize;
            }
            if self.reached.contains(course.to) {
                return Outcome::Rolls(course.stages() + waste);
            }
            if sweeps == sweeps_before {
                return if saw_all { Outcome::Impossible } else { Outcome::GaveUp };
            }
            if sweeps > budget.min(EXEMPT_SWEEPS + new_columns / COLUMNS_PER_SWEEP) {
                break;
            }
            self.reached.next_round();
        }
        Outcome::GaveUp
    }

    fn reset(&mut self, puzzle: &Puzzle, course: &Course) {
        let slabs = self.reached.reset(puzzle.board.size(), course.from);
        self.slabs.clear();
        self.slabs.resize(slabs, Slab::default());
        self.slabs[self.reached.slab_of(course.from.cell)].asleep_from = 1;
        self.allowed.clear();
    }

    fn first_awake(&self, from: usize, round: usize) -> Option<usize> {
        Some(from + self.slabs[from..].iter().position(|slab| round < slab.asleep_from)?)
    }

    /// New states can lead to more in this round and the next two, in any slab within reach.
    fn wake_around(&mut self, slab: usize, news: &News, round: usize) {
        let (near_edge, stride) = ((1 << REACH) - 1, self.reached.stride);
        for (slab, in_reach) in [
            (slab, news.rows),
            (slab - 1, news.rows & near_edge),
            (slab + 1, news.rows >> (ROWS - REACH)),
            (slab - stride, news.columns & near_edge),
            (slab + stride, news.columns >> (COLUMNS - REACH)),
        ] {
            if in_reach != 0 {
                self.slabs[slab].asleep_from = round + 3;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        fast::tests::{drawn, field},
        textbook,
    };
    use fastrand::Rng;
    use rstest::rstest;

    /// The sides pass several slabs each way, and the ends lie in any direction from each other.
    #[rstest]
    fn most_fields_are_solved_and_none_wrongly(#[values(0, 8, 16)] percent: usize) {
        let (mut sweep, mut random, mut solved) = (Sweep::default(), Rng::with_seed(3), 0);
        for _ in 0..100 {
            let (width, height) = (60 + random.usize(..140), 30 + random.usize(..60));
            field(&mut random, width, height, percent).solve(|puzzle| {
                let expected = textbook::fewest_rolls(puzzle);
                let outcome = sweep.attempt(puzzle);
                if outcome != Outcome::GaveUp {
                    assert_eq!(outcome, expected.map_or(Outcome::Impossible, Outcome::Rolls));
                    solved += 1;
                }
            });
        }
        assert!(solved >= 60, "only {solved} were solved");
    }

    /// A wall parts the ends, all but a gap at its foot if it is shorter than the board.
    #[rstest]
    #[case::near_gap(6, Outcome::Rolls(12))]
    #[case::gap_past_the_waste_limit(90, Outcome::GaveUp)]
    #[case::wall_past_the_waste_limit(100, Outcome::GaveUp)]
    fn what_lies_too_far_is_not_called_impossible(#[case] wall: usize, #[case] expected: Outcome) {
        let example = drawn(200, 100, |row, column| match (row, column) {
            (0, 0) => b'X',
            (0, 6) => b'O',
            (_, 3) if row < wall => b'#',
            _ => b'.',
        });
        assert_eq!(example.solve(|puzzle| Sweep::default().attempt(puzzle)), expected);
    }

    #[rstest]
    fn a_board_cut_in_two_is_impossible() {
        let example = drawn(200, 100, |row, column| match (row, column) {
            (0, 0) => b'X',
            (99, 199) => b'O',
            (50, _) => b'#',
            _ => b'.',
        });
        assert_eq!(example.solve(|puzzle| Sweep::default().attempt(puzzle)), Outcome::Impossible);
    }
}
