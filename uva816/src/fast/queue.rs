//! The search for a maze of any size. It costs what the signs cost, however far apart they are.
//!
//! It is the textbook's queue, but a state is visited by *taking its sign down*: the turns move into
//! the queue, and the next walker finds a dead end. That needs no visited set to clear.

use super::signposts::Signposts;
use crate::maze::{Trip, TURNS};
use alloc::{boxed::Box, vec::Vec};
use maze_core::{table, Cell, Direction, Turn};

/// A coordinate is a byte. A step off the grid wraps to row or column 0, where there are no signs,
/// so it is a dead end like any other.
fn index(crossing: Cell) -> usize {
    crossing.row % 256 * 256 + crossing.column % 256
}

#[derive(Clone, Copy)]
struct Visit {
    crossing: Cell,
    heading: Direction,
    /// A bit for each turn that is allowed.
    turns: u16,
    /// The place in the queue of the visit before.
    parent: usize,
}

/// Keeps its buffers from one maze to the next.
pub struct Queue {
    signs: Box<[u16; 1 << 16]>,
    visits: Vec<Visit>,
}

impl Default for Queue {
    fn default() -> Self {
        Self { signs: table(0), visits: Vec::new() }
    }
}

impl Queue {
    /// The crossings from the entrance to the goal, or none.
    pub fn shortest_route(&mut self, trip: &Trip, posts: &Signposts) -> Vec<Cell> {
        let mut route = Vec::new();
        posts.iter().for_each(|post| self.signs[index(post.crossing())] |= post.signs.0);
        if let Some(mut last) = self.search(trip) {
            route.push(trip.goal);
            while last > 0 {
                route.push(self.visits[last].crossing);
                last = self.visits[last].parent;
            }
            route.push(trip.entrance);
            route.reverse();
        }
        posts.iter().for_each(|post| self.signs[index(post.crossing())] = 0);
        route
    }

    /// The place in the queue of the last visit before the goal.
    fn search(&mut self, trip: &Trip) -> Option<usize> {
        self.visits.clear();
        // The first move ignores the entrance's signs, and leaves them for a later return.
        let turns = 1 << Turn::Forward as u16;
        self.visits.push(Visit {
            crossing: trip.entrance,
            heading: trip.heading,
            turns,
            parent: 0,
        });
        for parent in 0.. {
            let from = *self.visits.get(parent)?;
            for turn in TURNS.into_iter().filter(|&turn| from.turns >> turn as u16 & 1 == 1) {
                let heading = from.heading.turned(turn);
                let crossing = from.crossing.step(heading);
                if crossing == trip.goal {
                    return Some(parent);
                }
                let (signs, shift) = (&mut self.signs[index(crossing)], 4 * heading as u16);
                let turns = *signs >> shift & 15;
                if turns != 0 {
                    *signs ^= turns << shift;
                    self.visits.push(Visit { crossing, heading, turns, parent });
                }
            }
        }
        None
    }
}
