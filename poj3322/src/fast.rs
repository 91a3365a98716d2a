//! Breadth-first search that rolls 64 blocks at once.
//!
//! A state is a pose and the place of the block's top left cell. Cut the board into 8 x 8 tiles,
//! and a set of states is three words a tile, one for each pose. Rolling all of them one way is
//! then a shift of each word. Going east:
//!
//! ```text
//!   upright  X..  ->  .XX  across, 1 further       down  X.  ->  .X  down, 1 further
//!   across   XX.  ->  ..X  upright, 2 further            X.      .X
//! ```
//!
//! What a shift pushes over the edge spills into the next tile. Holes and fragile floor need no
//! test, because a state that is not allowed starts out as already seen.
//!
//! Each round visits only the tiles that hold part of the frontier, so a long corridor costs what
//! its length costs. Time and memory O(rows * columns).

use crate::{
    legend::LEGEND,
    parse::{Pose, Puzzle},
};
use alloc::vec::Vec;
use core::{
    mem::{swap, take},
    ops::{BitAnd, BitOr, BitXor},
};
use maze_core::{
    Cell,
    Direction::{self, East, North, South, West},
    Grid, Tile,
};

/// The states within one tile, by [`Pose`].
type States = [Tile; 3];

/// Rolls every state one way. `go` moves a tile's cells by some steps.
#[inline(always)]
fn rolled(states: States, way: Direction, go: impl Fn(Tile, Direction, u32) -> Tile) -> States {
    let [upright, across, down] = states;
    match way {
        North => [go(down, way, 1), go(across, way, 1), go(upright, way, 2)],
        South => [go(down, way, 2), go(across, way, 1), go(upright, way, 1)],
        West => [go(across, way, 1), go(upright, way, 2), go(down, way, 1)],
        East => [go(across, way, 2), go(upright, way, 1), go(down, way, 1)],
    }
}

#[inline]
fn each_pose(a: States, b: States, combine: impl Fn(Tile, Tile) -> Tile) -> States {
    [combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2])]
}

#[inline]
fn is_empty([upright, across, down]: States) -> bool {
    (upright | across | down).is_empty()
}

/// What the search knows about one tile.
#[derive(Clone, Copy, Default)]
struct Patch {
    unseen: States,
    /// The states first reached after an even, and after an odd number of rolls.
    frontier: [States; 2],
}

/// The frontier that a round builds, and the list of its tiles.
struct NextRound<'a> {
    parity: usize,
    tiles: &'a mut [u32],
    count: usize,
}

impl NextRound<'_> {
    /// Adds those of a tile's `states` that are unseen.
    #[inline(always)]
    fn reach(&mut self, patches: &mut [Patch], tile: usize, states: States) {
        let Patch { unseen, frontier } = &mut patches[tile];
        let (new, next) = (each_pose(states, *unseen, Tile::bitand), &mut frontier[self.parity]);
        if !is_empty(new) {
            // A tile is listed once: later entries are overwritten, which beats a branch.
            self.tiles[self.count] = tile as u32;
            self.count += usize::from(is_empty(*next));
            *next = each_pose(*next, new, Tile::bitor);
            *unseen = each_pose(*unseen, new, Tile::bitxor);
        }
    }
}

/// Keeps its buffers from one board to the next.
#[derive(Default)]
pub struct Search {
    /// The patches are a flat array with a border of empty ones, in rows this far apart.
    stride: usize,
    patches: Vec<Patch>,
    grid: Grid<2>,
    /// Room to list the tiles that hold this round's frontier, and the next one's.
    active: Vec<u32>,
    queued: Vec<u32>,
}

impl Search {
    pub fn fewest_rolls(&mut self, board: &Puzzle) -> Option<usize> {
        self.reset(board);
        let (start, goal) = (self.tile(board.start), self.tile(board.goal));
        self.patches[start].frontier[0][board.pose as usize] = Tile::of(board.start);
        self.active[0] = start as u32;
        let (mut rolls, mut active) = (0, 1);
        while active > 0 {
            active = self.roll_frontier(active, rolls % 2);
            swap(&mut self.active, &mut self.queued);
            rolls += 1;
            let not_stood_on = self.patches[goal].unseen[Pose::Upright as usize];
            if (not_stood_on & Tile::of(board.goal)).is_empty() {
                return Some(rolls);
            }
        }
        None
    }

    /// Moves the frontier of `active` tiles one roll on, and returns how many tiles it queued.
    fn roll_frontier(&mut self, active: usize, parity: usize) -> usize {
        let (patches, stride) = (&mut self.patches[..], self.stride);
        let mut next = NextRound { parity: parity ^ 1, tiles: &mut self.queued, count: 0 };
        for &tile in &self.active[..active] {
            let tile = tile as usize;
            let states = take(&mut patches[tile].frontier[parity]);
            let inside = Direction::ALL.iter().fold(States::default(), |all, &way| {
                each_pose(all, rolled(states, way, Tile::shifted), Tile::bitor)
            });
            next.reach(patches, tile, inside);
            next.reach(patches, tile - 1, rolled(states, West, Tile::spilled));
            next.reach(patches, tile + 1, rolled(states, East, Tile::spilled));
            next.reach(patches, tile - stride, rolled(states, North, Tile::spilled));
            next.reach(patches, tile + stride, rolled(states, South, Tile::spilled));
        }
        next.count
    }

    /// Marks every allowed state as unseen.
    fn reset(&mut self, board: &Puzzle) {
        let mut grid = take(&mut self.grid);
        grid.view(board.board, &LEGEND);
        self.stride = grid.width().div_ceil(8) + 1;
        let count = (grid.height().div_ceil(8) + 2) * self.stride;
        self.active.resize(count, 0);
        self.queued.resize(count, 0);
        self.patches.clear();
        self.patches.resize(count, Patch::default());
        grid.for_each_tile(|corner, [floor, not_fragile]| {
            let tile = self.tile(corner);
            self.patches[tile].unseen = [floor & not_fragile, floor, floor];
        });
        self.grid = grid;
        // A lying block needs floor under its second cell too.
        for tile in self.stride..count - self.stride {
            let floor = |tile: usize| self.patches[tile].unseen[Pose::Across as usize];
            let beside = floor(tile).shifted(West, 1) | floor(tile + 1).spilled(West, 1);
            let below = floor(tile).shifted(North, 1) | floor(tile + self.stride).spilled(North, 1);
            let [_, across, down] = &mut self.patches[tile].unseen;
            (*across, *down) = (*across & beside, *down & below);
        }
    }

    fn tile(&self, cell: Cell) -> usize {
        (cell.row / 8 + 1) * self.stride + cell.column / 8
    }
}
