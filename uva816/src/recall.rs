//! Remembers what the grammar made of each sign, so that a spelling is parsed only once.
//!
//! Signs are most of the input, and their letters come in no order that a processor can guess.
//! But the judge has only 60 spellings, and each fits in a word. So a line in the judge's layout
//! is put together from signs that are known. Any other line, and every error, is the grammar's.

use crate::maze::{Post, Signs};
use alloc::{boxed::Box, vec::Vec};
use maze_core::{Input, Parsed, Rule};
use nom::{bytes::complete::take, combinator::map_opt, multi::fold_many0, Parser};

const SLOT_BITS: u32 = 10;
/// 2^64 over the golden ratio, to spread like words over unlike slots. Two spellings in one slot cost only time.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
/// The bit that letters have, and blanks, line ends and `*` lack.
const LETTER: u8 = 0x40;

type Grammar = fn(&[u8]) -> Rule<'_, Signs>;

pub struct Recall {
    sign: Grammar,
    /// A spelling and its meaning. An empty slot has 0, which is no spelling.
    slots: Box<[(u64, Signs); 1 << SLOT_BITS]>,
}

impl Recall {
    pub fn of(sign: Grammar) -> Self {
        Self { sign, slots: Box::new([(0, Signs::default()); 1 << SLOT_BITS]) }
    }

    /// Takes lines for as long as it knows their signs, and learns the sign that stops it.
    #[inline(never)]
    pub fn posts(&mut self, input: &mut Input, posts: &mut Vec<Post>) {
        let mut unknown = None;
        input.lines(usize::MAX, |text| {
            let sign = |text| self.known_sign(text, &mut unknown);
            let signs = fold_many0(sign, Signs::default, Signs::and);
            (map_opt(take(3usize), place), signs, star)
                .map(|((row, column), signs, ())| posts.push(Post { row, column, signs }))
                .parse(text)
        });
        if let Some(bytes) = unknown {
            self.learn(bytes);
        }
    }

    /// A space and the letters after it.
    #[inline(always)]
    fn known_sign<'a>(&self, text: &'a [u8], unknown: &mut Option<[u8; 8]>) -> Parsed<'a, Signs> {
        if let Some(&bytes) = text.first_chunk::<8>().filter(|bytes| bytes[1] & LETTER != 0) {
            let (spelling, length) = spelling(bytes);
            match self.slots[slot(spelling)] {
                (known, signs) if known == spelling => return Ok((&text[length..], signs)),
                _ => *unknown = Some(bytes),
            }
        }
        Err(nom::Err::Error(()))
    }

    fn learn(&mut self, bytes: [u8; 8]) {
        let (spelling, length) = spelling(bytes);
        match (self.sign)(&bytes) {
            Ok((rest, signs)) if bytes[0] == b' ' && rest.len() == 8 - length => {
                self.slots[slot(spelling)] = (spelling, signs);
            }
            _ => {}
        }
    }
}

/// One digit each, as in `1 2`.
#[inline(always)]
fn place(bytes: &[u8]) -> Option<(u8, u8)> {
    match *bytes {
        [row @ b'1'..=b'9', b' ', column @ b'1'..=b'9'] => Some((row - b'0', column - b'0')),
        _ => None,
    }
}

/// The `*` that closes a line.
#[inline(always)]
fn star(text: &[u8]) -> Parsed<'_, ()> {
    match text {
        [b' ', b'*', b'\n', rest @ ..] | [b'*', b'\n', rest @ ..] => Ok((rest, ())),
        [b' ', b'*', b'\r', b'\n', rest @ ..] | [b'*', b'\r', b'\n', rest @ ..] => Ok((rest, ())),
        _ => Err(nom::Err::Error(())),
    }
}

/// The first byte and up to six letters after it, as a word, and the number of those bytes.
#[inline(always)]
fn spelling(bytes: [u8; 8]) -> (u64, usize) {
    const LETTERS: u64 = u64::from_le_bytes([0, LETTER, LETTER, LETTER, LETTER, LETTER, LETTER, 0]);
    const LOW_BYTES: &[u64; 8] =
        &[0, !0 >> 56, !0 >> 48, !0 >> 40, !0 >> 32, !0 >> 24, !0 >> 16, !0 >> 8];
    let word = u64::from_le_bytes(bytes);
    let length = (!word & LETTERS | 1 << 63).trailing_zeros() as usize / 8;
    (word & LOW_BYTES[length], length)
}

#[inline(always)]
fn slot(spelling: u64) -> usize {
    (spelling.wrapping_mul(SPREAD) >> (64 - SLOT_BITS)) as usize
}
