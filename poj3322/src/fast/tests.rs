//! Seeded boards for the tests of each part.

use crate::parse::{next_puzzle, Puzzle};
use alloc::{format, vec::Vec};
use fastrand::Rng;
use maze_core::{Board, Input};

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
pub fn field(random: &mut Rng, width: usize, height: usize, percent: usize) -> Example {
    let first = (random.usize(..height), random.usize(..width));
    let second = [first, (first.0, first.1 + 1), (first.0 + 1, first.1)][random.usize(..3)];
    let mut goal = first;
    while goal == first || goal == second {
        goal = (random.usize(..height), random.usize(..width));
    }
    drawn(width, height, |row, column| match random.usize(..100) {
        _ if (row, column) == first || (row, column) == second => b'X',
        _ if (row, column) == goal => b'O',
        chance if chance < percent => b'#',
        chance if chance < 2 * percent => b'E',
        _ => b'.',
    })
}

/// Rooms with one or two long tracks from each to the next, so that a frontier is thick and thin
/// by turns. The goal is in a room or on a track.
pub fn rooms_and_tracks(random: &mut Rng) -> Example {
    const ROOM: usize = 12;
    let (period, tracks) =
        (120 + random.usize(..120), [random.usize(..ROOM), random.usize(..ROOM)]);
    let width = 4 * period + ROOM;
    let (start, goal) = ((0, 0), (tracks[0], 1 + random.usize(..width - 1)));
    drawn(width, ROOM, |row, column| match (row, column) {
        cell if cell == start => b'X',
        cell if cell == goal => b'O',
        _ if column % period < ROOM || tracks.contains(&row) => b'.',
        _ => b'#',
    })
}
