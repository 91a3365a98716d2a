//! A maze: where the walker starts and must go, and the signs on the way.

use alloc::vec::Vec;
use maze_core::{Cell, Direction, Turn};

/// The turns that a sign can allow, in the order that decides between equally short routes.
pub const TURNS: [Turn; 3] = [Turn::Forward, Turn::Left, Turn::Right];

/// Rows and columns count from 1, as in the input.
pub struct Maze<'a> {
    pub entrance: Cell,
    pub heading: Direction,
    pub goal: Cell,
    pub posts: &'a Posts,
}

/// One line of signs.
#[derive(Clone, Copy)]
pub struct Post {
    pub row: u8,
    pub column: u8,
    pub signs: Signs,
}

impl Post {
    pub fn crossing(self) -> Cell {
        Cell::new(self.row.into(), self.column.into())
    }
}

/// The signs of a maze. Where a crossing has several lines, they add up.
pub struct Posts {
    /// Those within the statement's 9 x 9, at `10 * row + column`.
    pub near: [Signs; 128],
    pub far: Vec<Post>,
}

impl Posts {
    pub const NONE: Self = Self { near: [Signs(0); 128], far: Vec::new() };

    #[inline]
    pub fn add(&mut self, post: Post) {
        if post.row < 10 && post.column < 10 {
            let signs = &mut self.near[usize::from(10 * post.row + post.column)];
            *signs = signs.and(post.signs);
        } else {
            self.far.push(post);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Post> + '_ {
        let near = (0..100).map(|at| Post {
            row: at / 10,
            column: at % 10,
            signs: self.near[usize::from(at)],
        });
        near.chain(self.far.iter().copied())
    }
}

/// A set of (heading on arrival, turn): four bits for each heading, and one of them for each turn.
#[derive(Clone, Copy, Default)]
pub struct Signs(pub u16);

impl Signs {
    pub const fn only(heading: Direction, turn: Turn) -> Self {
        Self(1 << (4 * heading as u16 + turn as u16))
    }

    pub const fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    /// The bit `1 << turn` for each turn that is allowed.
    pub const fn turns(self, heading: Direction) -> u16 {
        self.0 >> (4 * heading as u16) & 15
    }

    pub const fn allow(self, heading: Direction, turn: Turn) -> bool {
        self.turns(heading) & 1 << turn as u16 != 0
    }
}
