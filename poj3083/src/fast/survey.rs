//! Sums up, in one byte for each square, all that a walker there needs to know.
//!
//! The low four bits say which neighbours are floor. The high four say which of those are straight
//! *passages*, with a wall on either hand. A passage offers no choice, so one move goes through it
//! to the square beyond. That halves the moves in a maze of corridors.
//!
//! ```text
//! ##.##
//! ..x..     x is open to the north, the east and the west,
//! #.###     and its neighbour to the east is a passage
//! ```
//!
//! Colour the maze as a chessboard. Only squares of the start's colour count as passages, so that
//! a walker stops on the same squares of a long corridor whichever end it comes from.

use crate::parse::Maze;
use alloc::vec::Vec;
use maze_core::{
    Board, Cell,
    Direction::{self, East, North, South, West},
};

const WALL: u8 = b'#';
/// Beside a square's open sides: walkers stop here, so it is no passage whatever its sides.
const STOP: u8 = 0x10;
/// Widths are rounded up to a multiple of this, so that mazes of about one width share a table of moves.
pub const STRIDE_UNIT: usize = 8;
/// The rows surveyed at a time, so that only the result is as large as the maze.
const STRIP_ROWS: usize = 64;
/// A square's byte depends on the cells up to this far away.
const REACH: usize = 2;
/// The squares in one turn of a vectorised loop. Lengths are rounded up to leave none over.
const BATCH: usize = 32;

/// In a square's byte: the neighbour this way is floor.
pub const fn open(way: Direction) -> u8 {
    1 << way as u8
}

/// In a square's byte: the neighbour this way is a passage that leads on the same way.
pub const fn passage(way: Direction) -> u8 {
    open(way) << 4
}

/// Every [`passage`] bit.
pub const PASSAGES: u8 = 0xf0;

/// The squares' bytes, in rows that are `stride` apart.
#[derive(Clone, Copy)]
pub struct Squares<'a> {
    pub bytes: &'a [u8],
    pub stride: usize,
}

impl Squares<'_> {
    pub fn place(self, cell: Cell) -> usize {
        cell.row * self.stride + cell.column
    }

    pub fn cell(self, place: usize) -> Cell {
        Cell::new(place / self.stride, place % self.stride)
    }
}

#[derive(Default)]
pub struct Survey {
    /// A strip's cells, and [`REACH`] rows above and below. All around the maze is wall.
    cells: Vec<u8>,
    /// The open sides of a strip's squares, and of one row above and below.
    sides: Vec<u8>,
    /// The bytes of the whole maze. In rows that are all wall they may be left from an earlier one.
    squares: Vec<u8>,
}

impl Survey {
    #[inline(never)]
    pub fn squares(&mut self, maze: &Maze) -> Squares<'_> {
        let &Maze { board, start, exit, .. } = maze;
        // A column of wall parts each row from the next. As the stride is odd, the places of one
        // colour are all odd or all even.
        let stride = board.width().next_multiple_of(STRIDE_UNIT) + 1;
        self.squares.resize(board.height() * stride + BATCH, 0);
        let (first, end) = rows_with_floor(board);
        let wanted =
            &mut self.squares[first * stride..][..((end - first) * stride).next_multiple_of(BATCH)];
        for (index, squares) in wanted.chunks_mut(STRIP_ROWS * stride).enumerate() {
            let top = first + index * STRIP_ROWS;
            self.sides.resize((squares.len() + 2 * stride).next_multiple_of(BATCH), 0);
            self.cells.clear();
            self.cells.resize(self.sides.len() + 2 * stride, WALL);
            copy_strip(board, top, &mut self.cells, stride);

            // Outside this strip's `sides`, a place is past their end or has wrapped round.
            let in_sides =
                |cell: Cell| ((cell.row + 1) * stride + cell.column).wrapping_sub(top * stride);
            let colour = in_sides(start) as u8;
            by_neighbours(&self.cells, &mut self.sides, stride, |place, _, around| {
                let stop = if (place ^ colour) % 2 == 0 { 0 } else { STOP };
                flags(around.map(|cell| cell != WALL), open) | stop
            });
            for cell in [start, exit] {
                if let Some(sides) = self.sides.get_mut(in_sides(cell)) {
                    *sides |= STOP;
                }
            }
            by_neighbours(&self.sides, squares, stride, |_, own, [north, east, south, west]| {
                let (upright, level) = (open(North) | open(South), open(East) | open(West));
                let straight = [north == upright, east == level, south == upright, west == level];
                own & !STOP | flags(straight, passage)
            });
        }
        Squares { bytes: &self.squares, stride }
    }
}

/// The first row that may have floor, and the end of the last. No walker gets to the others.
fn rows_with_floor(board: &Board) -> (usize, usize) {
    let (cells, is_wall) = (board.cells(), |batch: &&[u8]| *batch == [WALL; BATCH]);
    let before = BATCH * cells.chunks_exact(BATCH).take_while(is_wall).count();
    let after = BATCH * cells.rchunks_exact(BATCH).take_while(is_wall).count();
    (before / board.width(), board.height() - after / board.width())
}

/// Copies as many rows as fit, so that the row `top` lands [`REACH`] rows down.
#[inline]
fn copy_strip(board: &Board, top: usize, cells: &mut [u8], stride: usize) {
    let first = top.saturating_sub(REACH);
    let room = cells[(first + REACH - top) * stride..].chunks_exact_mut(stride);
    for (to, row) in room.zip(board.rows().skip(first)) {
        to[..row.len()].copy_from_slice(row);
    }
}

/// The `flag` of each way, clockwise from north, that is true.
#[inline]
fn flags([north, east, south, west]: [bool; 4], flag: fn(Direction) -> u8) -> u8 {
    let only_if = |is_true: bool, way| u8::from(is_true) * flag(way);
    only_if(north, North) | only_if(east, East) | only_if(south, South) | only_if(west, West)
}

/// Sets each byte of `to` by a `rule` on the low byte of its place, and on the same square of
/// `from` and its neighbours, clockwise from north. `from` has one more row above and below.
///
/// Kept apart, the loop is known to have slices that do not overlap, and so is vectorised.
#[inline(never)]
fn by_neighbours(from: &[u8], to: &mut [u8], stride: usize, rule: impl Fn(u8, u8, [u8; 4]) -> u8) {
    let count = to.len() / BATCH * BATCH;
    let moved = |way: Direction| &from[stride.wrapping_add_signed(way.offset(stride))..][..count];
    let (north, east, south, west) = (moved(North), moved(East), moved(South), moved(West));
    let (own, to) = (&from[stride..][..count], &mut to[..count]);
    for at in 0..count {
        to[at] = rule(at as u8, own[at], [north[at], east[at], south[at], west[at]]);
    }
}
