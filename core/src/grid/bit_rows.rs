//! A board seen as rows of bits, so that a fast method can work on 64 cells at once.

use super::{
    bits::{differing, gathered},
    board::Board,
    legend::Legend,
};
use crate::{Cell, Input, Result, Size};
use alloc::vec::Vec;

/// A board with one bit a cell in each layer of its [`Legend`]. Reuse it to keep its memory.
#[derive(Default)]
pub struct Grid<const LAYERS: usize> {
    /// Its size and marks are the grid's. Its cells are only room for [`Grid::read`].
    outline: Board,
    pub(super) words: Vec<[u64; LAYERS]>,
}

impl<const LAYERS: usize> Grid<LAYERS> {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.outline.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.outline.height()
    }

    /// The rows, top first. Column `c` of a layer is bit `c % 64` of `row[c / 64][layer]`.
    /// Bits past the width are 0.
    pub fn rows(&self) -> impl Iterator<Item = &[[u64; LAYERS]]> {
        self.words.chunks(self.width().div_ceil(64).max(1))
    }

    /// The places of one of the legend's marks, in reading order.
    pub fn marks(&self, symbol: u8) -> impl Iterator<Item = Cell> + '_ {
        self.outline.marks(symbol)
    }

    /// The first place of a mark that the grid must have.
    pub fn mark(&self, input: &Input, symbol: u8) -> Result<Cell> {
        self.outline.mark(input, symbol)
    }

    /// Replaces this grid with the bits of `board`.
    #[inline]
    pub fn view(&mut self, board: &Board, legend: &Legend<LAYERS>) {
        self.outline.size = board.size;
        self.outline.marks.clone_from(&board.marks);
        pack(board, legend, &mut self.words);
    }

    /// Replaces this grid with the bits of the rows that follow a size line.
    #[inline]
    pub fn read(&mut self, input: &mut Input, size: Size, legend: &Legend<LAYERS>) -> Result<()> {
        let read = self.outline.read(input, size, legend);
        pack(&self.outline, legend, &mut self.words);
        read
    }
}

#[inline]
fn pack<const LAYERS: usize>(
    board: &Board,
    legend: &Legend<LAYERS>,
    words: &mut Vec<[u64; LAYERS]>,
) {
    words.clear();
    for row in board.rows() {
        words.extend(
            row.chunks(64).map(|cells| legend.layers.map(|symbol| clear_of(symbol, cells))),
        );
    }
}

/// A bit for each of up to 64 cells that is not `symbol`.
#[inline]
fn clear_of(symbol: u8, cells: &[u8]) -> u64 {
    let (mut rest, odd) = cells.split_at(cells.len() / 8 * 8);
    let mut word = odd.iter().rev().fold(0, |word, &cell| word << 1 | u64::from(cell != symbol));
    while let Some((before, &eight)) = rest.split_last_chunk() {
        word = word << 8 | gathered(differing(u64::from_le_bytes(eight), symbol));
        rest = before;
    }
    word
}
