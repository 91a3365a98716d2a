//! The signs of a maze: a table for the statement's 9 x 9, and a list for any beyond it.

use super::recall::Recall;
use crate::{
    maze::{Post, Signs},
    parse::{self, Posts},
};
use alloc::vec::Vec;
use maze_core::{Cell, Input};

pub const LARGEST: usize = 9;
pub const STRIDE: usize = LARGEST + 1;

/// By [`bit`].
pub type SignTable = [Signs; 128];

/// The number of a crossing that is near, or a step beyond. The remainder rules out bounds checks.
pub fn bit(crossing: Cell) -> usize {
    (crossing.row * STRIDE + crossing.column) % 128
}

pub fn is_near(crossing: Cell) -> bool {
    crossing.row <= LARGEST && crossing.column <= LARGEST
}

pub struct Signposts {
    pub near: SignTable,
    pub far: Vec<Post>,
    recall: Recall,
}

impl Default for Signposts {
    fn default() -> Self {
        Self { near: [Signs(0); 128], far: Vec::new(), recall: Recall::of(parse::sign) }
    }
}

impl Signposts {
    pub fn clear(&mut self) {
        self.near.fill(Signs(0));
        self.far.clear();
    }

    #[inline(always)]
    fn add_near(&mut self, crossing: Cell, signs: Signs) {
        self.near[bit(crossing)] = self.near[bit(crossing)].and(signs);
    }

    pub fn iter(&self) -> impl Iterator<Item = Post> + '_ {
        let post =
            |(bit, &signs)| Post { row: (bit / STRIDE) as u8, column: (bit % STRIDE) as u8, signs };
        self.near.iter().enumerate().map(post).chain(self.far.iter().copied())
    }
}

impl Posts for Signposts {
    fn add(&mut self, post: Post) {
        if is_near(post.crossing()) {
            self.add_near(post.crossing(), post.signs);
        } else {
            self.far.push(post);
        }
    }

    #[inline(never)]
    fn add_known(&mut self, input: &mut Input) {
        input.lines(|text| {
            self.recall.post(text).map(|(rest, (at, signs))| (rest, self.add_near(at, signs)))
        });
    }
}
