//! The wall rule, and a table of its answers.
//!
//! Which way a walker turns is a coin toss to the processor, and a wrong guess costs more than a
//! whole move by table.

use super::survey::{open, passage, STRIDE_UNIT};
use alloc::{boxed::Box, vec::Vec};
use maze_core::{Direction, Turn};

#[derive(Clone, Copy)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    /// The wall rule: take the first open way, starting on the side of the hand.
    #[inline]
    pub fn next_way(
        self,
        facing: Direction,
        is_open: impl Fn(Direction) -> bool,
    ) -> Option<Direction> {
        let side = match self {
            Self::Left => Turn::Left,
            Self::Right => Turn::Right,
        };
        [side, Turn::Forward, side.mirrored(), Turn::Back]
            .into_iter()
            .map(|turn| facing.turned(turn))
            .find(|&way| is_open(way))
    }

    const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Each hand has four bits of a trail's byte, for the ways by which it left the square.
    const fn footprint(self, way: Direction) -> u8 {
        open(way) << (4 * self as u8)
    }
}

/// The ways, as [`open`] sides, by which both hands left a square.
pub const fn taken_by_both(trail: u8) -> u8 {
    trail & trail >> 4
}

/// Eight bytes, so that finding one in a table takes no multiplication.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Move {
    /// What the move adds to the walker's place.
    pub offset: i16,
    pub way: Direction,
    /// One, or two through a passage.
    pub steps: u8,
    /// For the square that the move leaves.
    pub footprint: u8,
    /// For the square that it gets to: the other hand's, going back the same way.
    pub reverse_footprint: u8,
}

/// The move from a square that has no open side.
const STAY: Move =
    Move { offset: 0, way: Direction::North, steps: 0, footprint: 0, reverse_footprint: 0 };

/// By hand, heading and square's byte.
pub struct Moves([[[Move; 256]; 4]; 2]);

impl Moves {
    #[inline]
    pub fn next(&self, hand: Hand, facing: Direction, square: u8) -> &Move {
        &self.0[hand as usize][facing as usize][usize::from(square)]
    }

    #[cold]
    fn plan(stride: usize) -> Box<Self> {
        let mut moves = Box::new(Self([[[STAY; 256]; 4]; 2]));
        for (hand, by_heading) in [Hand::Left, Hand::Right].into_iter().zip(&mut moves.0) {
            for (facing, by_square) in Direction::ALL.into_iter().zip(by_heading) {
                for (square, next) in (0..=u8::MAX).zip(by_square) {
                    let is_open = |way| square & open(way) != 0;
                    let Some(way) = hand.next_way(facing, is_open) else { continue };
                    let steps = 1 + u8::from(square & passage(way) != 0);
                    // Two of the longest rows, of 10,000 squares, fit in an `i16`.
                    let offset = way.offset(stride) as i16 * i16::from(steps);
                    let footprint = hand.footprint(way);
                    let reverse_footprint = hand.other().footprint(way.turned(Turn::Back));
                    *next = Move { offset, way, steps, footprint, reverse_footprint };
                }
            }
        }
        moves
    }
}

/// Offsets depend on the stride. A table costs far more than a small maze, so each is kept.
#[derive(Default)]
pub struct MoveTables(Vec<Option<Box<Moves>>>);

impl MoveTables {
    pub fn for_stride(&mut self, stride: usize) -> &Moves {
        let index = stride / STRIDE_UNIT;
        self.0.resize_with(self.0.len().max(index + 1), || None);
        self.0[index].get_or_insert_with(|| Moves::plan(stride))
    }
}
