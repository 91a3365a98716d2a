//! The two wall walks, without a branch on the maze.
//!
//! Each square gets a byte that says which sides are open, and a table gives the next move for
//! each heading and each set of sides. A move must wait for two loads, so both walkers share one
//! loop, and a move passes straight through a square that offers no choice.

use crate::parse::Maze;
use alloc::vec::Vec;
use maze_core::{
    Cell,
    Direction::{self, East, North, South, West},
    Grid,
    Turn::{self, Back, Forward, Left, Right},
};

/// The turns that each hand tries, in order.
const HANDS: [[Turn; 4]; 2] = [[Left, Forward, Right, Back], [Right, Forward, Left, Back]];

/// In a square's byte: the neighbour this way is floor.
const fn open(way: Direction) -> u8 {
    1 << way as u8
}

/// In a square's byte: the neighbour this way is a straight passage, so the move is two squares.
const fn passage(way: Direction) -> u8 {
    open(way) << 4
}

/// From a square with no open side, a move is all zeros.
#[derive(Clone, Copy, Default)]
struct Move {
    offset: i16,
    heading: u8,
    steps: u8,
}

#[derive(Default)]
pub struct Walkers {
    /// The squares are a flat array with a border of wall, in rows this far apart.
    stride: usize,
    /// By heading, square and hand.
    moves: Vec<[[Move; 2]; 256]>,
    squares: Vec<u8>,
    /// For each hand, the heading on which it last left each square.
    trails: [Vec<u8>; 2],
}

impl Walkers {
    /// The steps that each hand takes to the exit.
    pub fn walk(&mut self, maze: &Maze, grid: &Grid<1>) -> Option<[usize; 2]> {
        self.survey(maze, grid);
        let (start, exit) = (self.index(maze.start), self.index(maze.exit));
        let (squares, moves) = (&self.squares[..], &self.moves[..4]);
        let trails = self.trails.each_mut().map(|trail| &mut trail[..squares.len()]);
        let (mut at, mut heading, mut steps) = ([start; 2], [maze.facing as u8; 2], [0; 2]);
        // A walker that makes more moves than there are is going round in a circle.
        for _ in 0..4 * squares.len() {
            if at[0] == exit && at[1] == exit {
                return Some(steps);
            }
            for hand in 0..2 {
                let next =
                    moves[usize::from(heading[hand] % 4)][usize::from(squares[at[hand]])][hand];
                heading[hand] = next.heading;
                trails[hand][at[hand]] = next.heading;
                steps[hand] += usize::from(next.steps);
                at[hand] = at[hand].wrapping_add_signed(next.offset.into());
            }
        }
        None
    }

    /// After a walk: how many steps the two trails share from the start, and where they part.
    pub fn shared_start(&self, maze: &Maze) -> (usize, Cell) {
        let (mut at, exit, mut steps) = (self.index(maze.start), self.index(maze.exit), 0);
        let offsets = Direction::ALL.map(|way| way.offset(self.stride));
        while at != exit && self.trails[0][at] == self.trails[1][at] {
            let way = usize::from(self.trails[0][at] % 4);
            let length = 1 + u8::from(self.squares[at] & passage(Direction::ALL[way]) != 0);
            at = at.wrapping_add_signed(offsets[way] * isize::from(length));
            steps += usize::from(length);
        }
        (steps, Cell { row: at / self.stride - 1, column: at % self.stride })
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride + cell.column
    }

    /// Works out the byte of every square, eight at a time.
    fn survey(&mut self, maze: &Maze, grid: &Grid<1>) {
        let needed = (grid.width() + 1).next_multiple_of(8);
        // Rows that are a little too long cost less than new moves.
        if !(needed..needed + 48).contains(&self.stride) {
            self.stride = needed;
            self.plan_moves();
        }
        let (stride, exit) = (self.stride, self.index(maze.exit));
        // The trails are not needed yet, so they serve as scratch space. Only the floor must start
        // empty: the others' borders are never stood on, or walked into.
        let [floor, own] = &mut self.trails;
        floor.clear();
        for buffer in [&mut *floor, own, &mut self.squares] {
            buffer.resize((grid.height() + 2) * stride, 0);
        }
        for (words, row) in grid.rows().zip(floor[stride..].chunks_exact_mut(stride)) {
            for (index, &[mut bits]) in words.iter().enumerate() {
                for eight in row[64 * index..].chunks_exact_mut(8).take(8) {
                    eight.copy_from_slice(&spread(bits as u8));
                    bits >>= 8;
                }
            }
        }
        // First each square's open sides, and the ways in which it is a passage itself.
        combine(floor, own, stride, |_, [north, east, south, west]| {
            let (upright, level) = (north & south & !(east | west), east & west & !(north | south));
            let sides = north << North as u8
                | east << East as u8
                | south << South as u8
                | west << West as u8;
            sides
                | (upright * u64::from(passage(North) | passage(South)))
                | (level * u64::from(passage(East) | passage(West)))
        });
        // The exit has no way out, so a walker that gets there waits for the other.
        own[exit] = 0;
        combine(own, &mut self.squares, stride, |own, [north, east, south, west]| {
            let only = |eight: u64, bits: u8| eight & u64::from_le_bytes([bits; 8]);
            only(own, 15)
                | only(north, passage(North))
                | only(east, passage(East))
                | only(south, passage(South))
                | only(west, passage(West))
        });
    }

    fn plan_moves(&mut self) {
        self.moves.resize(4, [[Move::default(); 2]; 256]);
        for (heading, by_square) in Direction::ALL.iter().zip(&mut self.moves) {
            for (hand, turns) in HANDS.iter().enumerate() {
                for sides in 1..16 {
                    let mut ways = turns.iter().map(|&turn| heading.turned(turn));
                    let Some(way) = ways.find(|&way| sides & open(way) != 0) else { continue };
                    for square in (sides..=255).step_by(16) {
                        let steps = 1 + u8::from(square & passage(way) != 0);
                        let offset = way.offset(self.stride) as i16 * i16::from(steps);
                        by_square[usize::from(square)][hand] =
                            Move { offset, heading: way as u8, steps };
                    }
                }
            }
        }
    }
}

/// Sets the inner squares of `to`, eight at a time, by a `rule` on the same squares of `from` and
/// on their neighbours to the north, east, south and west.
#[inline]
fn combine(from: &[u8], to: &mut [u8], stride: usize, rule: impl Fn(u64, [u64; 4]) -> u64) {
    let count = from.len() - 2 * stride;
    let moved = |way: Direction| &from[stride.wrapping_add_signed(way.offset(stride))..][..count];
    let (north, east, south, west) = (moved(North), moved(East), moved(South), moved(West));
    let (own, to) = (&from[stride..][..count], &mut to[stride..][..count]);
    let mut at = 0;
    while at + 8 <= count {
        let around = [eight(north, at), eight(east, at), eight(south, at), eight(west, at)];
        to[at..at + 8].copy_from_slice(&rule(eight(own, at), around).to_le_bytes());
        at += 8;
    }
}

#[inline(always)]
fn eight(squares: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(squares[at..at + 8].try_into().unwrap_or_default())
}

/// Eight bits as eight bytes of 0 or 1. The product has a copy of them every nine bits.
#[inline]
fn spread(bits: u8) -> [u8; 8] {
    (u64::from(bits).wrapping_mul(0x8040_2010_0804_0201) >> 7 & 0x0101_0101_0101_0101).to_be_bytes()
}
