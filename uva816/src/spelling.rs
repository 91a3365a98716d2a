//! Reads a sign in one step, by looking up its bytes as one word.
//!
//! Parsing takes most of this problem's time, and a loop over letters mispredicts on every sign.
//! But a tidy sign is a heading, up to three different turns and a space: 64 spellings in all.

use crate::maze::{allowing, Post};
use maze_core::{Direction, Turn};

/// The bit that letters have, and blanks and `*` lack, in each of a sign's first four bytes.
const LETTER_BITS: u64 = 0x4040_4040;
/// A sign stops at its fifth byte at the latest.
const LAST_STOP: u64 = 0x40 << 32;

/// The tidy sign that `bytes` start with, and its length with its space. At a `*` that is an
/// empty sign of length 0.
#[inline]
pub fn look_up(bytes: [u8; 8]) -> Option<(Post, usize)> {
    let word = u64::from_le_bytes(bytes);
    let stops = !word & LETTER_BITS | LAST_STOP;
    let through_first_stop = (stops ^ (stops - 1)) << 1 | 1;
    let spelling = word & through_first_stop;
    let (known, post) = SPELLINGS[slot(spelling)];
    let letters = stops.trailing_zeros() as usize / 8;
    (known == spelling).then_some((post, letters + usize::from(word & 0x40 != 0)))
}

/// The factor was found by trial: it gives every spelling a slot of its own.
const fn slot(spelling: u64) -> usize {
    (spelling.wrapping_mul(0x983a_a81c_d562_33b3) >> 56) as usize
}

static SPELLINGS: [(u64, Post); 256] = {
    let mut table = [(0, 0); 256];
    // An empty slot must not match a NUL byte.
    table[slot(0)].0 = 1;
    table[slot(b'*' as u64)].0 = b'*' as u64;
    let mut index = 0;
    while index < 4 {
        let letter = b"NESW"[index];
        if let Some(heading) = Direction::from_letter(letter) {
            table = with_signs(table, heading, letter as u64, 1, 0);
        }
        index += 1;
    }
    table
};

/// Adds the sign with these letters, and every sign that goes on from it.
const fn with_signs(
    mut table: [(u64, Post); 256],
    heading: Direction,
    letters: u64,
    length: u32,
    post: Post,
) -> [(u64, Post); 256] {
    let spelling = letters | (b' ' as u64) << (8 * length);
    assert!(table[slot(spelling)].0 == 0, "two spellings share a slot");
    table[slot(spelling)] = (spelling, post);
    let mut index = 0;
    while index < 3 {
        let letter = b"FLR"[index];
        match Turn::from_letter(letter) {
            Some(turn) if post & allowing(heading, turn) == 0 => {
                let letters = letters | (letter as u64) << (8 * length);
                let post = post | allowing(heading, turn);
                table = with_signs(table, heading, letters, length + 1, post);
            }
            _ => {}
        }
        index += 1;
    }
    table
}
