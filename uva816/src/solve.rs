//! Breadth-first search over states: a crossing, and the heading on arrival.
//!
//! The same crossing may be passed up to four times, so the heading is part of the state. A state
//! is visited by *taking its sign down*: the turns move into the queue, and the next walker finds
//! a dead end. That needs no visited set, and a dead end never enters the queue.
//!
//! Whether a turn is allowed is a coin toss, so the loop has no branch on it. It writes each of
//! the three turns to the end of the queue, and moves the end past those that count.
//!
//! Time and memory O(signs).

use crate::maze::{allowing, Crossing, Signs, State, Trip};
use alloc::vec::Vec;
use maze_core::{Direction, Turn};

/// The order that decides between equally short routes.
const TURNS: [Turn; 3] = [Turn::Forward, Turn::Left, Turn::Right];

#[derive(Clone, Copy)]
struct Visit {
    state: State,
    /// A bit for each turn that is allowed.
    turns: u8,
    /// The place in the queue of the visit before.
    parent: u32,
}

/// Keeps its buffers from one maze to the next.
#[derive(Default)]
pub struct Search {
    queue: Vec<Visit>,
    route: Vec<Crossing>,
}

impl Search {
    /// The crossings from the entrance to the goal. Uses up `signs`.
    pub fn shortest_route(&mut self, trip: Trip, signs: &mut Signs) -> Option<&[Crossing]> {
        let Trip { entrance, heading, goal } = trip;
        // With any sign for each heading, the goal is never taken for a dead end.
        signs.add(goal, Direction::ALL.iter().map(|&way| allowing(way, Turn::Forward)).sum());
        // The first move ignores the entrance's signs, and leaves them for a later return.
        let first = Visit {
            state: State::new(entrance, heading),
            turns: 1 << Turn::Forward as u8,
            parent: 0,
        };
        let queue = &mut self.queue;
        queue.resize(queue.len().max(1), first);
        queue[0] = first;
        let (mut head, mut end) = (0, 1);
        while head == 0 || queue[head].state.crossing() != goal {
            if queue.len() < end + TURNS.len() {
                queue.resize(2 * end + TURNS.len(), first);
            }
            let from = queue[head];
            let (room, mut added) = (&mut queue[end..end + TURNS.len()], 0);
            for turn in TURNS {
                let state = from.state.after(turn);
                let sign = signs.turns(state);
                let turns = *sign * (from.turns >> turn as u8 & 1);
                *sign ^= turns;
                room[added] = Visit { state, turns, parent: head as u32 };
                added += usize::from(turns != 0);
            }
            end += added;
            head += 1;
            if head == end {
                return None;
            }
        }
        self.route.clear();
        while head > 0 {
            self.route.push(queue[head].state.crossing());
            head = queue[head].parent as usize;
        }
        self.route.push(entrance);
        self.route.reverse();
        Some(&self.route)
    }
}
