//! The states in a square of 8 x 8 cells, as three words.
//!
//! Each [`Tile`] is kept mirrored in its diagonal, with a byte for each *column*. A row of the
//! board then adds one bit to each of a run of bytes, which the processor does for many at once.

use super::{tile::Tile, wave::SIDE};
use crate::{
    fast::poses::Poses,
    parse::Pose::{self, Across, Down, Upright},
};
use alloc::vec::Vec;
use maze_core::{
    ones, word_of, Board, Cell,
    Direction::{self, East, North, South, West},
};

pub type States = Poses<Tile>;

/// Rolls every state one way. `go` moves cells within their tile, or spills them into the next.
#[inline(always)]
pub fn rolled(states: States, way: Direction, go: impl Fn(Tile, Direction, u32) -> Tile) -> States {
    let States { upright, across, down } = states;
    let go = |tile, steps| go(tile, mirrored(way), steps);
    match way {
        North => States { upright: go(down, 1), across: go(across, 1), down: go(upright, 2) },
        East => States { upright: go(across, 2), across: go(upright, 1), down: go(down, 1) },
        South => States { upright: go(down, 2), across: go(across, 1), down: go(upright, 1) },
        West => States { upright: go(across, 1), across: go(upright, 2), down: go(down, 1) },
    }
}

/// Whether a roll this way could take one of the states out of their tile.
#[inline]
pub fn near_edge(states: States, way: Direction) -> bool {
    !states.places().spilled(mirrored(way), 2).is_empty()
}

/// A direction on the board, as it is in a tile.
#[inline]
fn mirrored(way: Direction) -> Direction {
    match way {
        North => West,
        West => North,
        South => East,
        East => South,
    }
}

/// Just one state, within the tile that it falls in.
pub fn single(cell: Cell, pose: Pose) -> States {
    let mut states = States::default();
    *states.of(pose) = Tile::of(Cell { row: cell.column, column: cell.row });
    states
}

/// Gives `visit` each state, with its cell counted from the tile's corner.
pub fn states_in(mut states: States, mut visit: impl FnMut(Cell, Pose)) {
    for pose in [Upright, Across, Down] {
        for bit in ones(states.of(pose).bits()) {
            visit(Cell { row: bit % SIDE, column: bit / SIDE }, pose);
        }
    }
}

/// Cuts a band of eight rows into tiles. Each buffer has a byte for a column, and a bit for a row.
#[derive(Default)]
pub struct Packer {
    floor: Vec<u8>,
    fragile: Vec<u8>,
    /// The floor of the one row below the band.
    floor_below: Vec<u8>,
}

impl Packer {
    /// The states that the board allows in a row of so many `tiles`, from its row `top` down.
    pub fn allowed(
        &mut self,
        board: &Board,
        top: usize,
        tiles: usize,
    ) -> impl Iterator<Item = States> + '_ {
        for columns in [&mut self.floor, &mut self.fragile, &mut self.floor_below] {
            columns.clear();
            columns.resize(tiles * SIDE + 1, 0);
        }
        let mut rows = board.cells()[top * board.width()..].chunks(board.width());
        for (at, row) in (0..SIDE).zip(&mut rows) {
            for ((floor, fragile), &cell) in self.floor.iter_mut().zip(&mut self.fragile).zip(row) {
                *floor |= if cell == b'#' { 0 } else { 1 << at };
                *fragile |= if cell == b'E' { 1 << at } else { 0 };
            }
        }
        for (floor, &cell) in self.floor_below.iter_mut().zip(rows.next().unwrap_or_default()) {
            *floor = u8::from(cell != b'#');
        }
        let Self { floor, fragile, floor_below } = &*self;
        (0..tiles).map(move |tile| {
            let from = |columns: &[u8]| Tile::from_bits(word_of(&columns[tile * SIDE..]));
            let (here, east) = (from(floor), from(&floor[1..]));
            let up = mirrored(North);
            let south = here.shifted(up, 1) | from(floor_below).spilled(up, 1);
            States { upright: here ^ from(fragile), across: here & east, down: here & south }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fast::tests::field;
    use fastrand::Rng;
    use rstest::rstest;

    #[rstest]
    fn tiles_hold_just_the_allowed_states(
        #[values(3, 8, 21)] width: usize,
        #[values(1, 8, 9, 20)] height: usize,
    ) {
        field(&mut Rng::with_seed(6), width, height, 20).solve(|puzzle| {
            let (board, mut packer, mut found) = (puzzle.board, Packer::default(), Vec::new());
            for top in (0..height).step_by(SIDE) {
                for (tile, states) in packer.allowed(board, top, width / SIDE + 1).enumerate() {
                    states_in(states, |cell, pose| {
                        found.push((top + cell.row, tile * SIDE + cell.column, pose as usize));
                    });
                }
            }
            found.sort_unstable();
            let is_floor = |cell| board.get(cell).is_some_and(|&symbol| symbol != b'#');
            let mut expected = Vec::new();
            for cell in board.size().cells().filter(|&cell| is_floor(cell)) {
                let fits =
                    [board[cell] != b'E', is_floor(cell.step(East)), is_floor(cell.step(South))];
                expected.extend(
                    (0..3).filter(|&pose| fits[pose]).map(|pose| (cell.row, cell.column, pose)),
                );
            }
            assert_eq!(found, expected);
        });
    }
}
