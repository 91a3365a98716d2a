//! Seeded boards for the tests of each part.

use crate::parse::{next_puzzle, Puzzle};
use alloc::{format, vec::Vec};
use maze_core::{Board, Input};

/// Marsaglia's xorshift.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1)
    }

    pub fn word(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.word() % limit as u64) as usize
    }
}

/// One board, as text.
pub struct Example(Vec<u8>);

impl Example {
    pub fn solve<T>(&self, method: impl FnOnce(&Puzzle) -> T) -> T {
        let (mut text, mut board) = (&self.0[..], Board::default());
        method(&next_puzzle(&mut Input::new(&mut text), &mut board).unwrap().unwrap())
    }
}

/// `symbol` is given each cell's row and column.
pub fn drawn(width: usize, height: usize, mut symbol: impl FnMut(usize, usize) -> u8) -> Example {
    let mut text = format!("{height} {width}\n").into_bytes();
    for row in 0..height {
        text.extend((0..width).map(|column| symbol(row, column)));
        text.push(b'\n');
    }
    Example(text)
}

/// So many `percent` of holes and as many of fragile floor, with no border. The block is in any
/// pose, and it and the goal are anywhere. The width is 3 or more.
pub fn field(random: &mut Random, width: usize, height: usize, percent: usize) -> Example {
    let first = (random.below(height), random.below(width));
    let second = [first, (first.0, first.1 + 1), (first.0 + 1, first.1)][random.below(3)];
    let mut goal = first;
    while goal == first || goal == second {
        goal = (random.below(height), random.below(width));
    }
    drawn(width, height, |row, column| match random.below(100) {
        _ if (row, column) == first || (row, column) == second => b'X',
        _ if (row, column) == goal => b'O',
        chance if chance < percent => b'#',
        chance if chance < 2 * percent => b'E',
        _ => b'.',
    })
}

/// Rooms with one or two long tracks from each to the next, so that a frontier is thick and thin
/// by turns. The goal is in a room or on a track.
pub fn rooms_and_tracks(random: &mut Random) -> Example {
    const ROOM: usize = 12;
    let (period, tracks) = (120 + random.below(120), [random.below(ROOM), random.below(ROOM)]);
    let width = 4 * period + ROOM;
    let (start, goal) = ((0, 0), (tracks[0], 1 + random.below(width - 1)));
    drawn(width, ROOM, |row, column| match (row, column) {
        cell if cell == start => b'X',
        cell if cell == goal => b'O',
        _ if column % period < ROOM || tracks.contains(&row) => b'.',
        _ => b'#',
    })
}
