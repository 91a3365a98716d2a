//! Searches a maze of up to 9 x 9 backward from the goal, all its crossings at once.
//!
//! Crossing (row, column) is bit `10 * row + column` of a word. Column 0 and rows 0 and 10 have no
//! signs, so a move off the grid is a dead end:
//!
//! ```text
//!        1  2 ..  9
//!     +-------------+
//!  10 | 11 12 .. 19 |      A step east is one bit up,
//!  20 | 21 22 .. 29 |      and a step south is ten.
//!  .. |             |
//!  90 | 91 92 .. 99 |
//!     +-------------+
//! ```
//!
//! Four such words, one for each heading, hold the states that are within so many moves of the
//! goal. A state is within one move more if its sign allows a turn that leads into that set: a
//! shift and a mask for each heading and turn. Once the set takes in the first state, the route is
//! read forward. Each move is the first of forward, left and right that gets nearer, which is the
//! route that a queue would find.
//!
//! A round costs the same however few states it adds, so forced moves are simply walked first.

use super::signposts::{bit, SignTable, LARGEST, STRIDE};
use crate::maze::{Trip, TURNS};
use alloc::vec::Vec;
use core::array::from_fn;
use maze_core::{Direction, Turn};

/// A walk that is longer than this has gone round in a circle.
const STATES: usize = 4 * LARGEST * LARGEST;

/// A bit for each crossing.
type Crossings = u128;
/// By the heading on arrival.
type States = [Crossings; 4];

/// Turns sixteen bits for each crossing into the crossings for each of those bits. It flips eight
/// squares of 16 x 16 bits side by side, swapping their off-diagonal halves, then quarters, and so on.
fn transposed(signs: &SignTable) -> [Crossings; 16] {
    let mut rows: [[u16; 8]; 16] = from_fn(|row| from_fn(|square| signs[16 * square + row].0));
    for (span, mask) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
        for pair in rows.chunks_exact_mut(2 * span) {
            let (lows, highs) = pair.split_at_mut(span);
            for (low, high) in lows.as_flattened_mut().iter_mut().zip(highs.as_flattened_mut()) {
                let change = (*low >> span ^ *high) & mask;
                *low ^= change << span;
                *high ^= change;
            }
        }
    }
    rows.map(|row| Crossings::from_le_bytes(from_fn(|at| row[at / 2].to_le_bytes()[at % 2])))
}

/// The crossing that is one step away.
fn step(at: usize, way: Direction) -> usize {
    at.wrapping_add_signed(way.offset(STRIDE)) % 128
}

/// Keeps its buffers from one maze to the next.
#[derive(Default)]
pub struct Search {
    /// The states within 0, 1, 2... moves of the goal.
    within: Vec<States>,
    route: Vec<u8>,
}

impl Search {
    /// The bits of the crossings from the entrance to the goal, or none.
    #[inline(never)]
    pub fn shortest_route(&mut self, trip: &Trip, signs: &SignTable) -> &[u8] {
        let (mut at, mut heading, goal) = (bit(trip.entrance), trip.heading, bit(trip.goal));
        self.route.clear();
        self.route.push(at as u8);
        loop {
            at = step(at, heading);
            self.route.push(at as u8);
            if at == goal {
                return &self.route;
            }
            let turns = signs[at].turns(heading);
            if turns == 0 || self.route.len() > 1 + STATES {
                return &[];
            }
            let Some(only) = TURNS.into_iter().find(|&turn| turns == 1 << turn as u16) else {
                break;
            };
            heading = heading.turned(only);
        }
        if !self.spread(signs, goal, at, heading) {
            return &[];
        }
        for nearer in self.within.iter().rev() {
            let gets_nearer = |turn| {
                let way = heading.turned(turn);
                signs[at].allow(heading, turn) & (nearer[way as usize] >> step(at, way) & 1 == 1)
            };
            let [first, second, last] = TURNS;
            let other = if gets_nearer(second) { second } else { last };
            heading = heading.turned(if gets_nearer(first) { first } else { other });
            at = step(at, heading);
            self.route.push(at as u8);
        }
        &self.route
    }

    /// Lists the sets that are nearer to the goal than this state is, if it can get there at all.
    #[inline(never)]
    fn spread(&mut self, signs: &SignTable, goal: usize, at: usize, heading: Direction) -> bool {
        let allowing = transposed(signs);
        let (mut states, start) = ([1 << goal; 4], 1 << at);
        self.within.clear();
        while states[heading as usize] & start == 0 {
            self.within.push(states);
            // The crossings from which a step each way leads into the set.
            let [north, east, south, west] = states;
            let leaving = [north << STRIDE, east >> 1, south >> STRIDE, west << 1];
            let before = states;
            for arrival in Direction::ALL {
                let by = |turn| {
                    allowing[4 * arrival as usize + turn as usize]
                        & leaving[arrival.turned(turn) as usize]
                };
                states[arrival as usize] |= by(Turn::Forward) | by(Turn::Left) | by(Turn::Right);
            }
            // Quicker than comparing the arrays.
            if (0..4).fold(0, |added, heading| added | states[heading] ^ before[heading]) == 0 {
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Signs;
    use rstest::rstest;

    #[rstest]
    fn each_sign_of_each_crossing_is_transposed_to_its_own_bit() {
        for (bit, sign) in (0..128).flat_map(|bit| (0..16).map(move |sign| (bit, sign))) {
            let (mut table, mut expected) = ([Signs::default(); 128], [0; 16]);
            table[bit] = Signs(1 << sign);
            expected[sign] = 1 << bit;
            assert_eq!(transposed(&table), expected);
        }
    }
}
