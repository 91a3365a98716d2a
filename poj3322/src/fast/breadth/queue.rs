//! The search state by state, for a thin frontier.

use super::wave::{Layout, Progress, State, Wave, SIDE};
use crate::parse::Pose::{self, Across, Down, Upright};
use alloc::vec::Vec;
use maze_core::Board;

/// A frontier with fewer states stays in the queue. A larger one is offered to the tiles when it
/// has doubled, and after every leg of so many rolls.
const FEW: usize = 8;
const LEG: usize = 256;

#[derive(Default)]
pub struct Queue {
    width: usize,
    /// For each place, a [`flag`] for each pose that is allowed there and has not been seen.
    unseen: Vec<u8>,
}

impl Queue {
    pub fn reset(&mut self, board: &Board, layout: Layout) {
        self.width = layout.padded.width;
        self.unseen.clear();
        self.unseen.resize(self.width * layout.padded.height, 0);
        let mut below = board.rows().skip(1);
        let padded_rows = self.unseen.chunks_exact_mut(self.width).skip(SIDE);
        for (flags, row) in padded_rows.zip(board.rows()) {
            let below = below.next().unwrap_or_default();
            // A loop with no edge in it takes many cells at once. The rest follow singly.
            let inner = below.len().saturating_sub(1);
            let cells = row.iter().zip(&row[1..]).zip(below);
            for (flags, ((&cell, &east), &south)) in flags.iter_mut().zip(cells) {
                *flags = allowed(cell, east, south);
            }
            for column in inner..row.len() {
                let or_hole = |cell: Option<&u8>| cell.copied().unwrap_or(b'#');
                let (east, south) = (or_hole(row.get(column + 1)), or_hole(below.get(column)));
                flags[column] = allowed(row[column], east, south);
            }
        }
    }

    pub fn advance(&mut self, wave: &mut Wave, goal: State) -> Progress {
        let (unseen, width) = (&mut self.unseen[..], self.width);
        for &state in wave.behind.iter().chain(&wave.front) {
            take(unseen, state);
        }
        let (doubled, leg_end) = (2 * wave.front.len(), wave.rolls + LEG);
        while wave.front.len() < FEW || (wave.front.len() < doubled && wave.rolls < leg_end) {
            core::mem::swap(&mut wave.front, &mut wave.behind);
            wave.front.clear();
            match &mut wave.behind[..] {
                [] => return Progress::Stuck,
                [lone] => wave.rolls += follow(unseen, width, lone, goal, &mut wave.front),
                several => {
                    for &state in &*several {
                        for_each_roll(state, width, |next| {
                            if take(unseen, next) {
                                wave.front.push(next);
                            }
                        });
                    }
                    wave.rolls += 1;
                }
            }
            if !is_unseen(unseen, goal) {
                return Progress::Arrived;
            }
        }
        Progress::HandedOver
    }
}

/// Moves a `lone` state along, with no lists, while it has just one way on and is short of the
/// goal. Returns the rolls taken, the last of which leads from `lone` to the `front`.
#[inline(never)]
fn follow(
    unseen: &mut [u8],
    width: usize,
    lone: &mut State,
    goal: State,
    front: &mut Vec<State>,
) -> usize {
    let (mut here, mut rolls, mut found) = (*lone, 1, [*lone; 4]);
    loop {
        let (mut last, mut ways) = (here, 0);
        for_each_roll(here, width, |next| {
            if take(unseen, next) {
                (found[ways], last) = (next, next);
                ways += 1;
            }
        });
        if ways != 1 || last.place == goal.place {
            *lone = here;
            front.extend_from_slice(&found[..ways]);
            return rolls;
        }
        (here, rolls) = (last, rolls + 1);
    }
}

/// Gives `visit` the states one roll to the north, the east, the south and the west.
#[inline(always)]
fn for_each_roll(State { place, pose }: State, row: usize, mut visit: impl FnMut(State)) {
    let mut reach = |place, pose| visit(State { place, pose });
    match pose {
        Upright => {
            reach(place - 2 * row, Down);
            reach(place + 1, Across);
            reach(place + row, Down);
            reach(place - 2, Across);
        }
        Across => {
            reach(place - row, Across);
            reach(place + 2, Upright);
            reach(place + row, Across);
            reach(place - 1, Upright);
        }
        Down => {
            reach(place - row, Upright);
            reach(place + 1, Down);
            reach(place + 2 * row, Upright);
            reach(place - 1, Down);
        }
    }
}

#[inline]
fn is_unseen(unseen: &[u8], state: State) -> bool {
    unseen[state.place] & flag(state.pose) != 0
}

/// Marks a state as seen, and tells whether it was unseen.
#[inline]
fn take(unseen: &mut [u8], state: State) -> bool {
    let is_new = is_unseen(unseen, state);
    if is_new {
        unseen[state.place] ^= flag(state.pose);
    }
    is_new
}

#[inline]
fn flag(pose: Pose) -> u8 {
    1 << pose as u32
}

/// The flags of the poses that a cell allows, with these cells to its east and its south.
#[inline]
fn allowed(cell: u8, east: u8, south: u8) -> u8 {
    let unless = |is_barred: bool, flags: u8| if is_barred { 0 } else { flags };
    let upright = unless(cell == b'E', flag(Upright));
    let lying = unless(east == b'#', flag(Across)) | unless(south == b'#', flag(Down));
    unless(cell == b'#', upright | lying)
}
