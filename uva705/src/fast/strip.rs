//! Some rows of the maze as bits, eight cells to a byte. The lowest bit is the leftmost cell.

use super::layout::Layout;
use alloc::vec::Vec;
use maze_core::{gathered, word_of};

/// The bytes in one turn of a vectorised loop. Lengths are rounded up to leave none over.
const BATCH: usize = 32;

#[derive(Default)]
pub struct Strip {
    rows: usize,
    /// The `/`, after a margin of a row and a byte. Outside the maze every cell counts as a `\`.
    slashes: Vec<u8>,
    /// In bytes.
    margin: usize,
    /// The first cell of each row.
    edges: Vec<u8>,
    caps: Vec<u8>,
    cups: Vec<u8>,
}

impl Strip {
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// From the first row on.
    pub fn slashes(&self) -> &[u8] {
        &self.slashes[self.margin..]
    }

    /// Both cells of each cap. Where a corridor comes in at a side, one of them is outside.
    pub fn caps(&self) -> &[u8] {
        &self.caps[..self.rows * (self.margin - 1)]
    }

    /// The right cell of each cup that is not a diamond's, in words of 64 cells.
    pub fn cups(&self) -> impl Iterator<Item = u64> + '_ {
        self.cups.chunks_exact(8).map(word_of)
    }

    /// Takes in the `cells` of some rows, and returns how many diamonds they have.
    #[inline(never)]
    pub fn read(&mut self, cells: &[u8], layout: Layout) -> usize {
        let row_bytes = layout.stride / 8;
        (self.rows, self.margin) = (cells.len() / layout.width, row_bytes + 1);
        let bytes = (self.rows * row_bytes).next_multiple_of(BATCH);
        for bits in [&mut self.slashes, &mut self.edges] {
            bits.clear();
            bits.resize(self.margin + bytes + 1, 0);
        }
        self.caps.resize(bytes, 0);
        self.cups.resize(bytes, 0);
        let rows = self.slashes[self.margin..].chunks_exact_mut(row_bytes);
        for (row, bits) in cells.chunks_exact(layout.width).zip(rows) {
            pack(row, bits);
        }
        self.edges.iter_mut().step_by(row_bytes).for_each(|bits| *bits = 1);
        find_turns(&self.slashes, row_bytes, &self.edges, &mut self.caps, &mut self.cups)
    }
}

/// Fills in `caps` and `cups`, and counts the diamonds.
///
/// Kept apart, the loop is known to have slices that do not overlap, and so is vectorised.
#[inline(never)]
fn find_turns(
    slashes: &[u8],
    row_bytes: usize,
    edges: &[u8],
    caps: &mut [u8],
    cups: &mut [u8],
) -> usize {
    let count = caps.len() / BATCH * BATCH;
    let from = |first: usize| &slashes[first..][..count];
    let (before_above, above) = (from(0), from(1));
    let (before, own, after) = (from(row_bytes), from(row_bytes + 1), from(row_bytes + 2));
    let (edges, caps, cups) = (&edges[..count], &mut caps[..count], &mut cups[..count]);
    let (mut diamonds, mut at) = (0, 0);
    while at + 8 <= count {
        let word = |bits: &[u8]| word_of(&bits[at..at + 8]);
        let (slash, above) = (word(own), word(above));
        let slash_on_right = one_cell_right(slash, word(after));
        // With a `/` before the edge, a `\` there lets a corridor in, and a `/` makes no cup.
        let slash_on_left = one_cell_left(slash, word(before)) | word(edges);
        let (cap, cup) = (slash & !slash_on_right | !slash & slash_on_left, slash & !slash_on_left);
        let diamond = cup & !above & one_cell_left(above, word(before_above));
        caps[at..at + 8].copy_from_slice(&cap.to_le_bytes());
        cups[at..at + 8].copy_from_slice(&(cup ^ diamond).to_le_bytes());
        diamonds += u64::from(diamond.count_ones());
        at += 8;
    }
    diamonds as usize
}

/// Gives each cell of `word` its left neighbour's bit. The word that starts a byte earlier has the
/// one that `word` lacks.
#[inline]
fn one_cell_left(word: u64, a_byte_earlier: u64) -> u64 {
    word << 1 | a_byte_earlier >> 7
}

#[inline]
fn one_cell_right(word: u64, a_byte_later: u64) -> u64 {
    word >> 1 | a_byte_later << 7
}

/// Sets a bit for each `/` of `row`. The last byte of `bits` is for the up to seven odd cells.
#[inline]
fn pack(row: &[u8], bits: &mut [u8]) {
    let Some((odd, whole)) = bits.split_last_mut() else { return };
    for (byte, eight) in whole.iter_mut().zip(row.chunks_exact(8)) {
        *byte = slashes_among(eight);
    }
    *odd = match row.last_chunk::<8>() {
        Some(eight) => (u32::from(slashes_among(eight)) >> (8 - row.len() % 8)) as u8,
        None => row.iter().rev().fold(0, |byte, &cell| byte << 1 | u8::from(cell == b'/')),
    };
}

/// The code of `/` is odd, and that of `\` even.
#[inline]
fn slashes_among(eight: &[u8]) -> u8 {
    gathered(word_of(eight), 0) as u8
}
