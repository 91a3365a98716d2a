//! Reads each spelling of a sign once, and moves every walker at once.
//!
//! Most of the time goes to reading signs, so [`recall`] remembers what the grammar makes of them.
//! The judge's mazes are at most 9 x 9, so all their crossings fit in one 128-bit word, and
//! [`small`] searches with a few shifts a move. Any other maze goes to [`queue`].
//!
//! Time and memory O(signs).

mod queue;
mod recall;
mod signposts;
mod small;

use crate::{maze::Trip, parse::Posts};
use alloc::vec::Vec;
use maze_core::Cell;
use signposts::{is_near, Signposts};

/// Keeps its buffers from one maze to the next.
#[derive(Default)]
pub struct Search {
    posts: Signposts,
    small: small::Search,
    queue: queue::Queue,
}

impl Search {
    /// Takes down the last maze's signs, and returns the place for the next one's.
    pub fn new_maze(&mut self) -> &mut impl Posts {
        self.posts.clear();
        &mut self.posts
    }

    /// Replaces `route` with the crossings from the entrance to the goal, or with none.
    pub fn shortest_route(&mut self, trip: &Trip, route: &mut Vec<Cell>) {
        route.clear();
        if self.posts.far.is_empty() && is_near(trip.entrance) && is_near(trip.goal) {
            self.small.shortest_route(trip, &self.posts.near, route);
        } else {
            self.queue.shortest_route(trip, &self.posts, route);
        }
    }
}
