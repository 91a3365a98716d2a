//! Squares of 8 x 8 cells in one word, so that a search moves 64 cells at once.

use super::{bit_rows::Grid, bits::repeated};
use crate::{Cell, Direction, Turn};
use core::ops::{BitAnd, BitOr, BitXor};

/// A set of cells in an 8 x 8 square: a byte for each row, top row and left column lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile(u64);

impl Tile {
    /// Just this cell of a grid, within the tile that it falls in.
    #[inline]
    pub const fn of(cell: Cell) -> Self {
        Self(1 << (cell.row % 8 * 8 + cell.column % 8))
    }

    /// The set whose cell (row, column) is bit `8 * row + column`.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The inverse of [`Tile::from_bits`].
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether the set has no cells.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cells that are still in this tile after all have moved `steps` (1 to 7) one way.
    #[inline]
    pub const fn shifted(self, direction: Direction, steps: u32) -> Self {
        Self(match direction {
            Direction::North => self.0 >> (8 * steps),
            Direction::East => self.0 << steps & repeated(0xff << steps),
            Direction::South => self.0 << (8 * steps),
            Direction::West => self.0 >> steps & repeated(0xff >> steps),
        })
    }

    /// The cells that the same move takes into the next tile, in their places there.
    #[inline]
    pub const fn spilled(self, direction: Direction, steps: u32) -> Self {
        self.shifted(direction.turned(Turn::Back), 8 - steps)
    }
}

impl BitAnd for Tile {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Tile {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Tile {
    type Output = Self;
    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl<const LAYERS: usize> Grid<LAYERS> {
    /// Cuts the grid into tiles, and gives `visit` each one's top left cell and its layers.
    #[inline]
    pub fn for_each_tile(&self, mut visit: impl FnMut(Cell, [Tile; LAYERS])) {
        let stride = self.width().div_ceil(64).max(1);
        for (band, words) in self.words.chunks(8 * stride).enumerate() {
            for word in 0..stride {
                let mut block = [[0; 8]; LAYERS];
                for (layer, rows) in block.iter_mut().enumerate() {
                    for (row, bits) in rows.iter_mut().enumerate() {
                        *bits = words.get(row * stride + word).map_or(0, |bits| bits[layer]);
                    }
                    transpose_bytes(rows);
                }
                for column in (64 * word..self.width()).step_by(8).take(8) {
                    let tiles = core::array::from_fn(|layer| Tile(block[layer][column / 8 % 8]));
                    visit(Cell { row: 8 * band, column }, tiles);
                }
            }
        }
    }
}

/// Swaps byte `i` of word `j` with byte `j` of word `i`: halves, then quarters, then eighths.
#[inline]
fn transpose_bytes(words: &mut [u64; 8]) {
    for (span, mask) in [(4, 0xffff_ffff), (2, 0xffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)] {
        for low in 0..8 {
            if low & span == 0 {
                let change = (words[low] >> (8 * span) ^ words[low + span]) & mask;
                words[low] ^= change << (8 * span);
                words[low + span] ^= change;
            }
        }
    }
}
