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

use crate::{answer, maze::Trip, parse::Posts};
use maze_core::Answer;
use signposts::{is_near, Signposts, STRIDE};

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

    /// Writes the crossings from the entrance to the goal, or that there is no route.
    pub fn write_route(&mut self, trip: &Trip, answer: &mut Answer) {
        if self.posts.far.is_empty() && is_near(trip.entrance) && is_near(trip.goal) {
            let route = self.small.shortest_route(trip, &self.posts.near);
            answer::route(route, near_crossings, answer);
        } else {
            answer::route(&self.queue.shortest_route(trip, &self.posts), answer::crossings, answer);
        }
    }
}

/// As [`answer::crossings`], for crossings by their [`signposts::bit`]: each is copied ready-made.
fn near_crossings(line: &[u8], answer: &mut Answer) {
    const WIDTH: usize = " (1,1)".len();
    const TEXTS: &[[u8; 8]; 128] = &{
        let (mut texts, mut bit) = ([*b" (0,0)  "; 128], 0);
        while bit < texts.len() {
            texts[bit][2] += (bit / STRIDE) as u8;
            texts[bit][4] += (bit % STRIDE) as u8;
            bit += 1;
        }
        texts
    };
    // A whole word is quicker to copy than six bytes. The next crossing covers the spare two.
    let mut text = [0; WIDTH * answer::PER_LINE + 2];
    for (place, &bit) in line.iter().enumerate() {
        text[WIDTH * place..][..8].copy_from_slice(&TEXTS[usize::from(bit) % 128]);
    }
    answer.text(&text[..WIDTH * line.len()]);
}
