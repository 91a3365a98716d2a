//! Remembers what the grammar makes of each sign, so that a spelling is parsed only once.
//!
//! Signs are most of the input, and their letters come in no order that a processor can guess.
//! But the judge has only 60 spellings, and each fits in a word. So a line in the judge's layout
//! is cut at its spaces and put together from known signs. Any other line is left to the grammar.

use crate::maze::Signs;
use alloc::boxed::Box;
use maze_core::{gathered, grammar::end_of_line, Cell, Rule};
use nom::{
    bytes::complete::take,
    combinator::{map_opt, peek},
    sequence::terminated,
    Parser,
};

/// More than the longest line, so that a word can be read at any place in one.
const AHEAD: usize = 44;
const SLOT_BITS: u32 = 10;
/// A spelling takes this many low bits of its slot. The longest has five bytes, so one that fills
/// all six is never known.
const SPELLING_BITS: u32 = 48;

/// In each slot, a spelling with its signs above it. Slot 0 has the empty one, with none.
pub struct Recall(Box<[u64; 1 << SLOT_BITS]>);

impl Recall {
    pub fn of(sign: fn(&[u8]) -> Rule<'_, Signs>) -> Self {
        let mut slots = Box::new([0; 1 << SLOT_BITS]);
        for heading in *b"NESW" {
            for turns in
                b"F L R FL FR LF LR RF RL FLR FRL LFR LRF RFL RLF".split(|&byte| byte == b' ')
            {
                let mut text = [b' ', heading, b' ', b' ', b' ', b' ', b' ', b' '];
                text[2..2 + turns.len()].copy_from_slice(turns);
                if let Ok((_, signs)) = sign(&text) {
                    let spelling = first_bytes(u64::from_le_bytes(text), 2 + turns.len());
                    slots[slot(spelling)] = spelling | u64::from(signs.0) << SPELLING_BITS;
                }
            }
        }
        Self(slots)
    }

    /// A whole line of known signs, at a crossing within 9 x 9.
    #[inline(always)]
    pub fn post<'a>(&self, text: &'a [u8]) -> Rule<'a, (Cell, Signs)> {
        let known = map_opt(take(AHEAD), |line: &[u8]| self.up_to_star(line.try_into().ok()?));
        let (_, (post, length)) = peek(known).parse(text)?;
        terminated(take(length), end_of_line).map(|_| post).parse(text)
    }

    /// The post that `line` starts with, and its length with its `*`.
    #[inline(always)]
    fn up_to_star(&self, line: &[u8; AHEAD]) -> Option<((Cell, Signs), usize)> {
        let [row @ b'1'..=b'9', b' ', column @ b'1'..=b'9', b' ', ..] = *line else {
            return None;
        };
        let text = &line[3..];
        let word = |at: usize| u64::from_le_bytes(*text[at..].first_chunk().unwrap_or(&[0; 8]));
        // The spellings cancel if they are the same, and leave the signs.
        let recall = |spelling: u64| self.0[slot(spelling)] ^ spelling;
        let (found, star) = if text[3..5] == *b" *" && text[2] != 0 {
            // One sign with one turn, as all along a corridor. A NUL would pass for a shorter one.
            (recall(first_bytes(word(0), 3)), 4)
        } else {
            let mut cuts =
                non_letters(word(0)) | non_letters(word(8)) << 8 | non_letters(word(16)) << 16;
            // The signs end at the first two bytes in a row that are not letters. Finding that
            // first lets the processor start on the next line while it recalls this one.
            let end = (cuts & cuts >> 1 | 1 << 24).trailing_zeros() as usize;
            let star = match text[end..] {
                [b' ', b'*', ..] => end + 1,
                [b'*', ..] => end,
                _ => return None,
            };
            let (mut at, mut found) = (0, 0);
            // Always four, some perhaps empty: how many there are cannot be guessed either.
            for _ in 0..4 {
                cuts &= cuts.wrapping_sub(1);
                let next = (cuts | 1 << end).trailing_zeros() as usize;
                found |= recall(first_bytes(word(at), next.wrapping_sub(at)));
                at = next;
            }
            (at == end).then_some((found, star))?
        };
        let signs = Signs((found >> SPELLING_BITS) as u16);
        let crossing = Cell::new(usize::from(row - b'0'), usize::from(column - b'0'));
        (found % (1 << SPELLING_BITS) == 0).then_some(((crossing, signs), 3 + star + 1))
    }
}

/// The first `length` bytes of a word. It stops at six.
#[inline(always)]
fn first_bytes(word: u64, length: usize) -> u64 {
    const MASKS: &[u64; 32] = &{
        let (mut masks, mut length) = ([(1 << SPELLING_BITS) - 1; 32], 0);
        while length < 6 {
            masks[length] = (1 << (8 * length)) - 1;
            length += 1;
        }
        masks
    };
    word & MASKS[length % 32]
}

/// A bit for each of eight bytes that lacks bit 6, which letters have.
#[inline(always)]
fn non_letters(bytes: u64) -> u32 {
    gathered(!bytes, 6) as u32
}

/// Multiplies by 2^64 over the golden ratio, which spreads like words over unlike slots.
#[inline(always)]
fn slot(spelling: u64) -> usize {
    (spelling.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use nom::combinator::success;
    use rstest::rstest;

    /// Two in one slot would give right answers slowly, which no other test would show.
    #[rstest]
    fn each_spelling_has_a_slot_of_its_own() {
        let Recall(slots) = Recall::of(|text| success(Signs(1)).parse(text));
        assert_eq!((slots[0], slots.iter().filter(|&&slot| slot != 0).count()), (0, 60));
    }

    #[rstest]
    #[case("1 2 EF *\n", Some((1, 2, 1)))]
    #[case("9 1 NFLR ERL SL WRLF *\r\n", Some((9, 1, 1)))]
    #[case("3 4 NL SRF* \n", Some((3, 4, 1)))]
    #[case("3 4 *\n", Some((3, 4, 0)))]
    #[case::five_signs("3 4 NL NL NL NL NL *\n", None)]
    #[case::unknown_spelling("3 4 NLL *\n", None)]
    #[case::star_on_the_column("3 4*\n", None)]
    fn the_judges_layout_is_recalled(
        #[case] line: &str,
        #[case] post: Option<(usize, usize, u16)>,
    ) {
        let recall = Recall::of(|text| success(Signs(1)).parse(text));
        let text = [line.as_bytes(), &[b'0'; AHEAD]].concat();
        let found = recall
            .post(&text)
            .ok()
            .map(|(rest, (at, signs))| (rest.len(), (at.row, at.column, signs.0)));
        assert_eq!(found, post.map(|post| (AHEAD, post)));
    }
}
