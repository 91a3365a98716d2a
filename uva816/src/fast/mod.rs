//! The judge's mazes are at most 9 x 9, so all the crossings fit in one 128-bit word, and one step
//! of a search moves every walker at once. That is [`small`]. Any other maze goes to [`queue`].
//!
//! Time and memory O(signs).

mod queue;
mod small;

use crate::maze::Maze;
use alloc::vec::Vec;
use maze_core::Cell;

/// Keeps its buffers from one maze to the next.
#[derive(Default)]
pub struct Search {
    small: small::Search,
    queue: queue::Queue,
}

impl Search {
    /// Replaces `route` with the crossings from the entrance to the goal, or with none.
    pub fn shortest_route(&mut self, maze: &Maze, route: &mut Vec<Cell>) {
        route.clear();
        if small::fits(maze) {
            self.small.shortest_route(maze, route)
        } else {
            self.queue.shortest_route(maze, route)
        }
    }
}
