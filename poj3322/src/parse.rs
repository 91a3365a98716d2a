//! Text to a board: `rows columns`, then the rows, with one goal and one block.

use maze_core::{Cell, Grid, Input, Legend, Order, Result};

const LEGEND: Legend<2> =
    Legend::new("#.EOX", b'.', [b'#', b'E']).with_marks(&[(b'O', 1), (b'X', 2)]).with_alias(b'*');

/// How the block rests. Its place is that of its top left cell.
#[derive(Clone, Copy)]
pub enum Pose {
    Upright,
    /// Lying in a row.
    Across,
    /// Lying in a column.
    Down,
}

pub struct Board<'a> {
    /// Two layers: not a hole, and not fragile.
    pub grid: &'a Grid<2>,
    pub start: Cell,
    pub pose: Pose,
    pub goal: Cell,
}

/// Reads the next board into `grid`, or returns `None` after the last.
pub fn next_board<'a>(input: &mut Input, grid: &'a mut Grid<2>) -> Result<Option<Board<'a>>> {
    let Some(size) = input.size_or_end(Order::HeightFirst)? else { return Ok(None) };
    grid.read(input, size, &LEGEND)?;
    let (start, goal) = (grid.mark(input, b'X')?, grid.mark(input, b'O')?);
    let Cell { row, column } = start;
    let pose = match grid.marks(b'X').nth(1) {
        None => Pose::Upright,
        Some(other) if other == Cell { row, column: column + 1 } => Pose::Across,
        Some(other) if other == Cell { row: row + 1, column } => Pose::Down,
        Some(_) => return Err(input.case_error("the two X cells do not share a side")),
    };
    Ok(Some(Board { grid, start, pose, goal }))
}
