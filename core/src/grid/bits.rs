//! Tricks that treat a `u64` as eight cells, or as a set.

const LOW_BITS: u64 = 0x0101_0101_0101_0101;
pub(super) const HIGH_BITS: u64 = LOW_BITS << 7;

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

/// `byte` in each of the eight places.
#[inline]
pub(super) const fn repeated(byte: u8) -> u64 {
    LOW_BITS * byte as u64
}

/// Flags, in its top bit, each of eight ASCII cells that is not `symbol`. Other bits are noise.
#[inline]
pub(super) fn differing(cells: u64, symbol: u8) -> u64 {
    (cells ^ repeated(symbol)).wrapping_add(!HIGH_BITS)
}

/// Gathers eight flags into eight bits: the product adds a copy of each to the top byte.
#[inline]
pub(super) fn gathered(flags: u64) -> u64 {
    (flags & HIGH_BITS).wrapping_mul(0x0002_0408_1020_4081) >> 56
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    fn every_choice_of_eight_cells_is_gathered(#[values(0, b'"', b'.', 0x7f)] other: u8) {
        for chosen in 0..256 {
            let cells = core::array::from_fn(|i| if chosen >> i & 1 == 1 { other } else { b'#' });
            let flags = differing(u64::from_le_bytes(cells), b'#');
            assert_eq!(gathered(flags), chosen);
        }
    }
}
