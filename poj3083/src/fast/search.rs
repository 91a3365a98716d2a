//! The shortest route by Hadlock's algorithm, on rows of bits.
//!
//! A step toward the exit is free, since the Manhattan distance pays for it already. A step away
//! is a *detour* and costs two: itself, and the step that makes up for it. So round `d` floods all
//! that can be reached with `d` detours, and open rooms take very few rounds.
//!
//! ```text
//! #S#####
//! #00#22#     Each square shows its round. The Manhattan distance is 7,
//! #00#11E     and the exit is in round 1, so the route has 7 + 2 * 1 steps.
//! #11111#
//! #######
//! ```
//!
//! A round visits only the words that have new squares, and slides along each in one go.

use super::bits::{floor, slide_east, slide_west};
use alloc::vec::Vec;
use core::{cmp::Ordering, mem::take};
use maze_core::{Board, Cell};

/// The steps from one cell to another if there were no walls.
pub fn manhattan(from: Cell, to: Cell) -> usize {
    from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
}

/// 64 squares of a row.
#[derive(Clone, Copy, Default)]
struct Word {
    unseen: u64,
    /// Where the flood starts, in even and in odd rounds.
    seeds: [u64; 2],
}

#[derive(Default)]
pub struct Search {
    /// Each row ends in wall, and there is a row of wall above the maze and one below.
    words: Vec<Word>,
    words_per_row: usize,
    /// The words that have seeds, in even and in odd rounds.
    waiting: [Vec<usize>; 2],
}

impl Search {
    /// The fewest steps from `start` to `exit`.
    #[inline(never)]
    pub fn distance(&mut self, board: &Board, start: Cell, exit: Cell) -> Option<usize> {
        if start == exit {
            return Some(0);
        }
        self.reset(board);
        let ((start_word, start_bit), (exit_word, exit_bit)) = (self.find(start), self.find(exit));
        self.words[start_word].unseen |= start_bit;
        self.sow(start_word, start_bit, 0);
        let mut round = 0;
        while !self.waiting[round % 2].is_empty() {
            let mut done = 0;
            while let Some(&at) = self.waiting[round % 2].get(done) {
                self.flood(at, round, exit);
                if self.words[exit_word].unseen & exit_bit == 0 {
                    return Some(manhattan(start, exit) + 2 * round);
                }
                done += 1;
            }
            self.waiting[round % 2].clear();
            round += 1;
        }
        None
    }

    /// A cell's word and bit.
    fn find(&self, cell: Cell) -> (usize, u64) {
        ((cell.row + 1) * self.words_per_row + cell.column / 64, 1 << (cell.column % 64))
    }

    /// Floods from the seeds of one word, row by row toward the exit's, and sows the detours.
    #[inline]
    fn flood(&mut self, mut at: usize, round: usize, exit: Cell) {
        let (per_row, later) = (self.words_per_row, round + 1);
        let index_in_row = if per_row == 1 { 0 } else { at % per_row };
        let level_with_exit = (exit.row + 1) * per_row + index_in_row;
        let from_column = |column: usize| {
            u64::MAX.checked_shl(column.saturating_sub(64 * index_in_row) as u32).unwrap_or(0)
        };
        let (west_of_exit, east_of_exit) =
            (!from_column(exit.column), from_column(exit.column + 1));
        let mut flooded = 0;
        loop {
            let Word { unseen, seeds } = &mut self.words[at];
            let seeds = (take(&mut seeds[round % 2]) | flooded) & *unseen;
            if seeds == 0 {
                return;
            }
            flooded = slide_east(seeds, *unseen & !east_of_exit)
                | slide_west(seeds, *unseen & !west_of_exit);
            *unseen ^= flooded;
            self.sow(at, (flooded & !west_of_exit) << 1 | (flooded & !east_of_exit) >> 1, later);
            if per_row > 1 {
                // A step into the word beside this one is free if it is toward the exit.
                let round_if = |is_free: bool| if is_free { round } else { later };
                self.sow(at + 1, flooded >> 63, round_if(west_of_exit >> 63 == 1));
                self.sow(at - 1, flooded << 63, round_if(east_of_exit & 1 == 1));
            }
            let (above, below) = (at - per_row, at + per_row);
            let (toward, away) = match at.cmp(&level_with_exit) {
                Ordering::Less => (below, above),
                Ordering::Greater => (above, below),
                Ordering::Equal => {
                    self.sow(above, flooded, later);
                    return self.sow(below, flooded, later);
                }
            };
            self.sow(away, flooded, later);
            at = toward;
        }
    }

    /// Makes those of a word's `squares` that are unseen into seeds for `round`.
    #[inline]
    fn sow(&mut self, at: usize, squares: u64, round: usize) {
        let word = &mut self.words[at];
        let (new, seeds) = (squares & word.unseen, &mut word.seeds[round % 2]);
        if *seeds == 0 && new != 0 {
            self.waiting[round % 2].push(at);
        }
        *seeds |= new;
    }

    #[inline(never)]
    fn reset(&mut self, board: &Board) {
        let (width, per_row) = (board.width(), board.width() / 64 + 1);
        self.words_per_row = per_row;
        self.waiting.iter_mut().for_each(Vec::clear);
        self.words.clear();
        self.words.resize((board.height() + 2) * per_row, Word::default());
        for index in 0..width.div_ceil(64) {
            let columns = 64 * index..width.min(64 * index + 64);
            let words = self.words[per_row..].chunks_exact_mut(per_row);
            for (row, words) in board.rows().zip(words) {
                words[index].unseen = floor(&row[columns.clone()]);
            }
        }
    }
}
