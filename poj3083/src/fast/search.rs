//! The shortest route by Hadlock's algorithm, on rows of bits.
//!
//! A step toward the exit is free, since the Manhattan distance pays for it already. A step away
//! is a detour and costs two: itself, and the step that makes up for it. So round `d` floods all
//! that can be reached with `d` detours, and open rooms take very few rounds.
//!
//! A round visits only the words that have new squares, and slides along each in one go.

use alloc::vec::Vec;
use core::mem::take;
use maze_core::{Cell, Grid};

/// 64 squares of a row.
#[derive(Clone, Copy, Default)]
struct Word {
    unseen: u64,
    /// Where the flood starts, in even and in odd rounds.
    seeds: [u64; 2],
    /// The columns that are west of the exit's.
    west: u64,
    /// The columns that are east of the exit's.
    east: u64,
}

/// Keeps its buffers from one maze to the next.
#[derive(Default)]
pub struct Search {
    /// The words are a flat array with a border of wall, in rows this far apart.
    stride: usize,
    words: Vec<Word>,
    /// The words that have seeds, in even and in odd rounds.
    waiting: [Vec<usize>; 2],
}

impl Search {
    /// The fewest steps from `start` to `exit`.
    pub fn distance(&mut self, grid: &Grid<1>, start: Cell, exit: Cell) -> Option<usize> {
        self.reset(grid, exit);
        let stride = self.stride;
        let word = |cell: Cell| (cell.row + 1) * stride + cell.column / 64;
        let bit = |cell: Cell| 1 << (cell.column % 64);
        self.sow(word(start), bit(start), 0);
        let mut round = 0;
        while !self.waiting[round % 2].is_empty() {
            let mut done = 0;
            while let Some(&at) = self.waiting[round % 2].get(done) {
                self.flood(at, round, word(Cell { column: 0, ..exit }));
                done += 1;
            }
            if self.words[word(exit)].unseen & bit(exit) == 0 {
                let manhattan = start.row.abs_diff(exit.row) + start.column.abs_diff(exit.column);
                return Some(manhattan + 2 * round);
            }
            self.waiting[round % 2].clear();
            round += 1;
        }
        None
    }

    /// Floods toward the exit from the seeds of one word, and sows the detours for the next round.
    #[inline]
    fn flood(&mut self, mut at: usize, round: usize, exit_row: usize) {
        let (stride, mut flooded) = (self.stride, 0);
        loop {
            let word = &mut self.words[at];
            let Word { unseen, west, east, .. } = *word;
            let seeds = (take(&mut word.seeds[round % 2]) | flooded) & unseen;
            if seeds == 0 {
                return;
            }
            flooded = slide_east(seeds, unseen & !east) | slide_west(seeds, unseen & !west);
            word.unseen ^= flooded;
            self.sow(at, (flooded & !west) << 1 | (flooded & !east) >> 1, round + 1);
            // In a row of several words, a step may cross into the next one.
            if stride > 2 {
                self.sow(at + 1, flooded >> 63, round + usize::from(west >> 63 == 0));
                self.sow(at - 1, flooded << 63, round + usize::from(east & 1 == 0));
            }
            let (north_of_exit, south_of_exit) = (at < exit_row, at >= exit_row + stride);
            if !south_of_exit {
                self.sow(at - stride, flooded, round + 1);
            }
            if !north_of_exit {
                self.sow(at + stride, flooded, round + 1);
            }
            match (north_of_exit, south_of_exit) {
                (true, _) => at += stride,
                (_, true) => at -= stride,
                _ => return,
            }
        }
    }

    #[inline]
    fn sow(&mut self, at: usize, squares: u64, round: usize) {
        let word = &mut self.words[at];
        let (new, seeds) = (squares & word.unseen, &mut word.seeds[round % 2]);
        if *seeds == 0 && new != 0 {
            self.waiting[round % 2].push(at);
        }
        *seeds |= new;
    }

    fn reset(&mut self, grid: &Grid<1>, exit: Cell) {
        self.stride = grid.width().div_ceil(64) + 1;
        self.waiting.iter_mut().for_each(Vec::clear);
        self.words.clear();
        self.words.resize((grid.height() + 2) * self.stride, Word::default());
        for (row, words) in grid.rows().zip(self.words[self.stride..].chunks_mut(self.stride)) {
            for (index, (word, &[floor])) in words.iter_mut().zip(row).enumerate() {
                let from = |column: usize| {
                    u64::MAX.checked_shl(column.saturating_sub(64 * index) as u32).unwrap_or(0)
                };
                (word.unseen, word.west, word.east) =
                    (floor, !from(exit.column), from(exit.column + 1));
            }
        }
    }
}

/// Extends each seed eastward through `open`: adding it carries a 1 along its run.
fn slide_east(seeds: u64, open: u64) -> u64 {
    ((open.wrapping_add(seeds & open) ^ open) | seeds) & open
}

/// Carries go only one way, so this doubles the distance covered six times.
fn slide_west(seeds: u64, mut open: u64) -> u64 {
    let mut reached = seeds & open;
    for distance in [1, 2, 4, 8, 16, 32] {
        reached |= reached >> distance & open;
        open &= open >> distance;
    }
    reached
}
