//! Text to a maze: `width height`, then the rows. A set bit is a `/`.

use maze_core::{Grid, Input, Legend, Order, Result};

const LEGEND: Legend<1> = Legend::new("/\\", b'/', [b'\\']);

/// Reads the next maze into `maze`, or returns false after the last.
pub fn next_maze(input: &mut Input, maze: &mut Grid<1>) -> Result<bool> {
    let Some(size) = input.size_or_end(Order::WidthFirst)? else { return Ok(false) };
    maze.read(input, size, &LEGEND)?;
    Ok(true)
}
