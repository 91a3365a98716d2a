//! What the fast methods share: a `u64` as eight cells or as a set, and a table with no bounds check.

use alloc::{boxed::Box, vec};

/// The places of the set bits of `word`, lowest first.
///
/// ```
/// assert!(maze_core::ones(0b1010).eq([1, 3]));
/// ```
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        (word != 0).then(|| {
            let place = word.trailing_zeros() as usize;
            word &= word - 1;
            place
        })
    })
}

/// The first eight `bytes` as one word, with the first lowest. It panics if there are fewer.
#[inline]
pub fn word_of(bytes: &[u8]) -> u64 {
    let eight = &bytes[..8];
    u64::from_le_bytes(core::array::from_fn(|at| eight[at]))
}

/// `byte` in each of the eight places of a word.
pub const fn repeated(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// One `bit` (0 to 7) of each of eight bytes, side by side in the lowest byte.
///
/// ```
/// use maze_core::{gathered, word_of};
/// // Bit 0 is set in the code of `#`, and clear in that of `.`.
/// assert_eq!(gathered(word_of(b"##.....#"), 0), 0b1000_0011);
/// ```
pub const fn gathered(bytes: u64, bit: u32) -> u64 {
    // Each of these ones adds a copy of the word, shifted so that one byte's bit is in the top byte.
    const COPIES: u64 = 0x0102_0408_1020_4080;
    (bytes & repeated(1 << bit)).wrapping_mul(COPIES >> bit) >> 56
}

/// 65,536 copies of `value`, so that any `u16` indexes them with no bounds check. They are made on
/// the heap, where zeros cost nothing until they are touched.
pub fn table<T: Clone>(value: T) -> Box<[T; 1 << 16]> {
    vec![value; 1 << 16].try_into().unwrap_or_else(|_| unreachable!("the length is right"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    fn every_choice_of_eight_bits_is_gathered(#[values(0, 0xa5, 0xff)] other_bits: u8) {
        for bit in 0..8 {
            for chosen in 0..=u8::MAX {
                let byte = |at: usize| (chosen >> at & 1) << bit | other_bits & !(1 << bit);
                let bytes: [u8; 8] = core::array::from_fn(byte);
                assert_eq!(gathered(word_of(&bytes), bit), u64::from(chosen));
            }
        }
    }
}
