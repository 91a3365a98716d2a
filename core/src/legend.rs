//! What the symbols of a grid mean, and how a row of them becomes bits.

use crate::bits::{any_flag, differing, gathered, repeated};

/// The symbols of a grid that is stored as `LAYERS` bits a cell.
///
/// Each layer has one symbol, such as a wall. Its bit is 1 where the cell is *clear* of that
/// symbol, so the zeros outside a grid stand for more wall.
pub struct Legend<const LAYERS: usize> {
    pub(crate) symbols: &'static str,
    pub(crate) plain: u8,
    layers: [u8; LAYERS],
    pub(crate) marks: &'static [(u8, usize)],
    alias: u8,
}

impl<const LAYERS: usize> Legend<LAYERS> {
    /// `symbols` lists the cells for messages, and `plain` is the one that is clear in every
    /// layer. All are ASCII, and letters are given in upper case but read in either.
    pub const fn new(symbols: &'static str, plain: u8, layers: [u8; LAYERS]) -> Self {
        Self { symbols, plain, layers, marks: &[], alias: plain }
    }

    /// Adds plain cells whose places matter, each with the most times that it may appear.
    pub const fn with_marks(self, marks: &'static [(u8, usize)]) -> Self {
        Self { marks, ..self }
    }

    /// Adds another way to write the plain cell.
    pub const fn with_alias(self, alias: u8) -> Self {
        Self { alias, ..self }
    }

    #[inline]
    pub(crate) fn is_common(&self, byte: u8) -> bool {
        self.layers.iter().fold(byte == self.plain, |found, &symbol| found | (byte == symbol))
    }

    /// The symbol that `byte` stands for.
    pub(crate) fn symbol(&self, byte: u8) -> Option<u8> {
        let symbol = if byte == self.alias { self.plain } else { byte.to_ascii_uppercase() };
        let known = self.is_common(symbol) || self.marks.iter().any(|mark| mark.0 == symbol);
        known.then_some(symbol)
    }

    /// Packs 1 to 64 cells into a word for each layer, if they are all plain or layer symbols.
    #[inline(always)]
    pub(crate) fn pack(&self, cells: &[u8]) -> Option<[u64; LAYERS]> {
        let (mut words, mut strangers) = ([0; LAYERS], 0);
        let mut prepend = |eight: u64, skipped: usize| {
            let mut unknown = differing(eight, self.plain);
            for (word, &symbol) in words.iter_mut().zip(&self.layers) {
                let clear = differing(eight, symbol);
                unknown &= clear;
                *word = *word << 8 | gathered(clear) >> skipped;
            }
            // A byte outside ASCII flags itself.
            strangers |= unknown | eight;
        };
        // The last eight cells may overlap the ones before, which saves a loop over the odd ones.
        let last = cells.last_chunk().map_or_else(
            || {
                cells
                    .iter()
                    .fold(repeated(self.plain), |eight, &cell| eight >> 8 | u64::from(cell) << 56)
            },
            |&last| u64::from_le_bytes(last),
        );
        let before_last = (cells.len() - 1) / 8;
        prepend(last, 8 * (before_last + 1) - cells.len());
        let mut rest = &cells[..8 * before_last];
        while let Some((before, &eight)) = rest.split_last_chunk() {
            prepend(u64::from_le_bytes(eight), 0);
            rest = before;
        }
        (!any_flag(strangers)).then_some(words)
    }
}
