//! Draws the maze three times as large, and floods it.
//!
//! Each slash becomes three pixels of wall in a square of 3 x 3:
//!
//! ```text
//!          ..##..
//!          .#oo#.
//! /\       #oooo#
//! \/       #oooo#
//!          .#oo#.
//!          ..##..
//! ```
//!
//! A flood that steps only up, down, left and right cannot cross such a wall, but does get along
//! every corridor. A region that touches no edge is a cycle. Each half cell that it crosses has
//! three pixels, so its length is its area over three: above, 12 / 3 = 4.
//!
//! Time and memory O(width * height).

use crate::answer::Cycles;
use alloc::vec;
use maze_core::{Board, Cell, Direction, Size};

/// A cell's side in pixels, and also the area of half a cell.
const SCALE: usize = 3;

pub fn cycles(maze: &Board) -> Cycles {
    let (mut open, mut cycles) = (draw(maze), Cycles::default());
    for pixel in open.size().cells() {
        if open[pixel] {
            if let Some(area) = flood(&mut open, pixel) {
                cycles.count += 1;
                cycles.longest = cycles.longest.max(area / SCALE);
            }
        }
    }
    cycles
}

/// The picture, in which a pixel is true where there is no wall.
fn draw(maze: &Board) -> Board<bool> {
    let mut open = Board::filled(Size::new(SCALE * maze.width(), SCALE * maze.height()), true);
    for cell in maze.size().cells() {
        for down in 0..SCALE {
            let right = if maze[cell] == b'/' { SCALE - 1 - down } else { down };
            open[Cell::new(SCALE * cell.row + down, SCALE * cell.column + right)] = false;
        }
    }
    open
}

/// Fills the region around `start`. Returns its area, or `None` if it touches an edge.
fn flood(open: &mut Board<bool>, start: Cell) -> Option<usize> {
    // A corridor can be too long for recursion, so the pixels to go on from wait on a stack.
    let (mut stack, mut area, mut is_closed) = (vec![start], 0, true);
    open[start] = false;
    while let Some(pixel) = stack.pop() {
        area += 1;
        for way in Direction::ALL {
            let next = pixel.step(way);
            match open.get(next) {
                // The flood goes on, or the rest of this region would pass for a cycle.
                None => is_closed = false,
                Some(true) => {
                    open[next] = false;
                    stack.push(next);
                }
                Some(false) => {}
            }
        }
    }
    is_closed.then_some(area)
}
