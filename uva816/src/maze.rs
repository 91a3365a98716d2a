//! A maze, packed so that the search needs no bounds checks and no branches.

use alloc::{boxed::Box, vec::Vec};
use maze_core::{table, Direction, Turn};

/// A row and a column, a byte each. A step off the grid wraps to row or column 0, where there are
/// no signs, so it is a dead end like any other.
#[derive(Clone, Copy, PartialEq)]
pub struct Crossing(u16);

impl Crossing {
    pub fn new(row: u8, column: u8) -> Self {
        Self(u16::from_be_bytes([row, column]))
    }

    pub fn row(self) -> u8 {
        (self.0 >> 8) as u8
    }

    pub fn column(self) -> u8 {
        self.0 as u8
    }
}

/// A crossing and the heading on arrival, as `4 * crossing + heading`.
#[derive(Clone, Copy)]
pub struct State(u32);

/// What each turn adds to a state, for each heading: a step, and the change of heading.
const MOVES: [[i32; 4]; 4] = {
    let (mut moves, mut index) = ([[0; 4]; 4], 0);
    while index < 16 {
        let (heading, turn) = (index / 4, index % 4);
        let way = Direction::ALL[heading].turned(Turn::ALL[turn]);
        moves[heading][turn] = 4 * way.offset(256) as i32 + way as i32 - heading as i32;
        index += 1;
    }
    moves
};

impl State {
    pub fn new(crossing: Crossing, heading: Direction) -> Self {
        Self(4 * u32::from(crossing.0) + heading as u32)
    }

    pub fn crossing(self) -> Crossing {
        Crossing((self.0 / 4) as u16)
    }

    /// The state at the next crossing.
    #[inline]
    pub fn after(self, turn: Turn) -> Self {
        Self(self.0.wrapping_add_signed(MOVES[self.0 as usize % 4][turn as usize]))
    }
}

/// Where the walker starts and must go.
pub struct Trip {
    pub entrance: Crossing,
    pub heading: Direction,
    pub goal: Crossing,
}

/// The signs at one crossing: a byte for each heading, and in it a bit for each turn.
pub type Post = u32;

/// The post with just one turn for one heading.
pub const fn allowing(heading: Direction, turn: Turn) -> Post {
    1 << (8 * heading as u32 + turn as u32)
}

/// The signs at every crossing.
pub struct Signs {
    posts: Box<[[u8; 4]; 1 << 16]>,
    /// So that clearing costs what the maze cost, however far apart its crossings are.
    used: Vec<Crossing>,
}

impl Signs {
    pub fn new() -> Self {
        Self { posts: table([0; 4]), used: Vec::new() }
    }

    pub fn clear(&mut self) {
        for crossing in self.used.drain(..) {
            self.posts[usize::from(crossing.0)] = [0; 4];
        }
    }

    #[inline]
    pub fn add(&mut self, crossing: Crossing, post: Post) {
        let old = &mut self.posts[usize::from(crossing.0)];
        if *old == [0; 4] && post != 0 {
            self.used.push(crossing);
        }
        *old = (Post::from_le_bytes(*old) | post).to_le_bytes();
    }

    /// The turns that are allowed in a state, a bit each.
    #[inline]
    pub fn turns(&mut self, state: State) -> &mut u8 {
        &mut self.posts.as_flattened_mut()[state.0 as usize % (4 << 16)]
    }
}
