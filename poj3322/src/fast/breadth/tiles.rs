//! The search by tiles, for a thick frontier.
//!
//! Holes need no test, because a state that is not allowed counts as seen. A round visits only the
//! tiles that hold part of the frontier, so a long corridor costs just its length.

use super::{
    states::{near_edge, rolled, single, states_in, Packer, States},
    tile::Tile,
    wave::{Layout, Progress, State, Wave, SIDE},
};
use alloc::vec::Vec;
use core::{
    mem::{swap, take},
    ops::{BitAnd, BitOr, BitXor},
};
use maze_core::{
    Board, Cell,
    Direction::{self, East, North, South, West},
};

/// The rolls between two looks at how thick the frontier is. They pay for the handing over.
const LEG: usize = 64;

/// With fewer states than this for each of its tiles, a frontier is faster in the queue. One that
/// comes from the queue must be thicker, or it would soon go back.
const THICK: usize = 4;
const THICKER: usize = 6;

/// What the search knows about one tile.
#[derive(Clone, Copy, Default)]
struct Patch {
    unseen: States,
    /// The states first reached after an even, and after an odd number of rolls.
    frontier: [States; 2],
}

#[derive(Default)]
pub struct Tiles {
    packer: Packer,
    /// The number of tiles in a row of them.
    stride: usize,
    patches: Vec<Patch>,
    /// Room to list the tiles of an even frontier, and of an odd one.
    lists: [Vec<u32>; 2],
    /// The number of tiles in the present frontier.
    listed: usize,
}

impl Tiles {
    pub fn reset(&mut self, board: &Board, layout: Layout) {
        self.stride = layout.padded.width / SIDE;
        self.patches.clear();
        self.patches.resize(self.stride * layout.padded.height / SIDE, Patch::default());
        for top in (0..board.height()).step_by(SIDE) {
            let band = &mut self.patches[(top / SIDE + 1) * self.stride..];
            for (patch, allowed) in
                band.iter_mut().zip(self.packer.allowed(board, top, self.stride))
            {
                patch.unseen = allowed;
            }
        }
        for list in &mut self.lists {
            list.resize(self.patches.len(), 0);
        }
    }

    pub fn advance(&mut self, wave: &mut Wave, goal: State) -> Progress {
        self.take_over(wave);
        // A search starts thin, and on most boards does not stay so.
        let mut least = if wave.rolls == 0 { 0 } else { THICKER };
        while self.state_count(wave.rolls) >= least * self.listed {
            least = THICK;
            if let Some(end) = self.run(&mut wave.rolls, LEG, goal) {
                return end;
            }
        }
        self.list_states(wave.rolls, &mut wave.behind);
        if let Some(end) = self.run(&mut wave.rolls, 1, goal) {
            return end;
        }
        self.list_states(wave.rolls, &mut wave.front);
        for &tile in &self.lists[wave.rolls % 2][..self.listed] {
            self.patches[tile as usize].frontier = Default::default();
        }
        Progress::HandedOver
    }

    /// Takes so many `more` rolls, unless the search ends first.
    fn run(&mut self, rolls: &mut usize, more: usize, goal: State) -> Option<Progress> {
        let (goal_tile, goal) = self.locate(goal);
        let (patches, stride) = (&mut self.patches[..], self.stride);
        let [mut list, mut room] = self.lists.each_mut().map(|list| &mut list[..]);
        if *rolls % 2 == 1 {
            swap(&mut list, &mut room);
        }
        for _ in 0..more {
            let parity = *rolls % 2;
            let mut next = NextFrontier { parity: parity ^ 1, room, listed: 0 };
            for &tile in &list[..self.listed] {
                let states = take(&mut patches[tile as usize].frontier[parity]);
                next.roll(patches, tile as usize, stride, states);
            }
            (self.listed, list, room) = (next.listed, next.room, list);
            *rolls += 1;
            if (patches[goal_tile].unseen.upright & goal.upright).is_empty() {
                return Some(Progress::Arrived);
            }
        }
        (self.listed == 0).then_some(Progress::Stuck)
    }

    /// Marks the wave's states as seen, and makes its front the frontier.
    fn take_over(&mut self, wave: &Wave) {
        self.listed = 0;
        for (at, &state) in wave.front.iter().chain(&wave.behind).enumerate() {
            let (tile, state) = self.locate(state);
            let Patch { unseen, frontier } = &mut self.patches[tile];
            *unseen = unseen.zip(state, |unseen, seen| unseen ^ (unseen & seen));
            if at < wave.front.len() {
                let part = &mut frontier[wave.rolls % 2];
                self.lists[wave.rolls % 2][self.listed] = tile as u32;
                self.listed += usize::from(part.places().is_empty());
                *part = part.zip(state, Tile::bitor);
            }
        }
    }

    /// The tiles of the frontier that takes so many `rolls`, with its states in each.
    fn frontier(&self, rolls: usize) -> impl Iterator<Item = (usize, States)> + '_ {
        let tiles = self.lists[rolls % 2][..self.listed].iter().map(|&tile| tile as usize);
        tiles.map(move |tile| (tile, self.patches[tile].frontier[rolls % 2]))
    }

    fn state_count(&self, rolls: usize) -> usize {
        let count = |set: Tile| set.bits().count_ones() as usize;
        let all = |part: States| count(part.upright) + count(part.across) + count(part.down);
        self.frontier(rolls).map(|(_, part)| all(part)).sum()
    }

    fn list_states(&self, rolls: usize, states: &mut Vec<State>) {
        states.clear();
        for (tile, part) in self.frontier(rolls) {
            let (top, left) = (tile / self.stride * SIDE, tile % self.stride * SIDE);
            states_in(part, |cell, pose| {
                let place = (top + cell.row) * self.stride * SIDE + left + cell.column;
                states.push(State::new(place, pose));
            });
        }
    }

    /// A state's tile, and the set there that has it alone.
    #[inline(never)]
    fn locate(&self, state: State) -> (usize, States) {
        let width = self.stride * SIDE;
        let cell = Cell::new(state.place() / width, state.place() % width);
        (cell.row / SIDE * self.stride + cell.column / SIDE, single(cell, state.pose()))
    }
}

/// The frontier that a round builds, and the list of its tiles.
struct NextFrontier<'a> {
    parity: usize,
    room: &'a mut [u32],
    listed: usize,
}

impl NextFrontier<'_> {
    /// Adds what is one roll from a tile's `states`, in that tile and in the four beside it.
    #[inline(always)]
    fn roll(&mut self, patches: &mut [Patch], tile: usize, stride: usize, states: States) {
        let inside = Direction::ALL.iter().fold(States::default(), |all, &way| {
            all.zip(rolled(states, way, Tile::shifted), Tile::bitor)
        });
        self.reach(patches, tile, inside);
        self.reach(patches, tile + 1, rolled(states, East, Tile::spilled));
        self.reach(patches, tile - 1, rolled(states, West, Tile::spilled));
        // These two take masks as well as shifts, so it pays to look first.
        if near_edge(states, North) {
            self.reach(patches, tile - stride, rolled(states, North, Tile::spilled));
        }
        if near_edge(states, South) {
            self.reach(patches, tile + stride, rolled(states, South, Tile::spilled));
        }
    }

    /// Adds those of a tile's `states` that are unseen.
    #[inline(always)]
    fn reach(&mut self, patches: &mut [Patch], tile: usize, states: States) {
        let Patch { unseen, frontier } = &mut patches[tile];
        let (new, part) = (states.zip(*unseen, Tile::bitand), &mut frontier[self.parity]);
        if !new.places().is_empty() {
            // A tile is listed once: later entries are overwritten, which beats a branch.
            self.room[self.listed] = tile as u32;
            self.listed += usize::from(part.places().is_empty());
            *part = part.zip(new, Tile::bitor);
            *unseen = unseen.zip(new, Tile::bitxor);
        }
    }
}
