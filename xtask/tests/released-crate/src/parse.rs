//! Text to a grid: `width height`, then the rows. A set bit is floor.

use maze_core::{Grid, Input, Legend, Order, Result};

const LEGEND: Legend<1> = Legend::new("#.", b'.', [b'#']);

/// Reads the next grid, or returns false after the last.
pub fn next_grid(input: &mut Input, grid: &mut Grid<1>) -> Result<bool> {
    let Some(size) = input.size_or_end(Order::WidthFirst)? else { return Ok(false) };
    grid.read(input, size, &LEGEND)?;
    Ok(true)
}
