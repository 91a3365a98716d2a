//! Squares of 8 x 8 cells in one word, so that a search moves 64 cells at once.

use core::ops::{BitAnd, BitOr, BitXor};
use maze_core::{repeated, Cell, Direction, Turn};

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

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    fn a_moved_cell_stays_or_spills(#[values(1, 2, 7)] steps: u32) {
        // The middle tile of a grid of 3 x 3 tiles.
        let cell = |index: isize| Cell { row: index as usize / 24, column: index as usize % 24 };
        for way in Direction::ALL {
            for from in (8..16).flat_map(|row| (8..16).map(move |column| 24 * row + column)) {
                let (tile, to) =
                    (Tile::of(cell(from)), cell(from + way.offset(24) * steps as isize));
                let stays = to.row / 8 == 1 && to.column / 8 == 1;
                let expected = if stays {
                    (Tile::of(to), Tile::default())
                } else {
                    (Tile::default(), Tile::of(to))
                };
                assert_eq!((tile.shifted(way, steps), tile.spilled(way, steps)), expected);
            }
        }
    }
}
