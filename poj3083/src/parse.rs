//! Text to a maze: `width height`, then the rows, with a start on one edge and an exit.

use maze_core::{Cell, Direction, Grid, Input, Legend, Order, Result};

const LEGEND: Legend<1> = Legend::new("#.SE", b'.', [b'#']).with_marks(&[(b'S', 1), (b'E', 1)]);

pub struct Maze<'a> {
    /// A set bit is floor.
    pub grid: &'a Grid<1>,
    pub start: Cell,
    /// Into the maze, from the start's edge.
    pub facing: Direction,
    pub exit: Cell,
}

/// Reads the next maze into `grid`.
pub fn next_maze<'a>(input: &mut Input, grid: &'a mut Grid<1>) -> Result<Maze<'a>> {
    let size = input.size(Order::WidthFirst)?;
    grid.read(input, size, &LEGEND)?;
    let (start, exit) = (grid.mark(input, b'S')?, grid.mark(input, b'E')?);
    let (top, bottom) = (start.row == 0, start.row + 1 == grid.height());
    let (left, right) = (start.column == 0, start.column + 1 == grid.width());
    let facing = match (top, bottom, left, right) {
        (true, false, false, false) => Direction::South,
        (false, true, false, false) => Direction::North,
        (false, false, true, false) => Direction::East,
        (false, false, false, true) => Direction::West,
        (false, false, false, false) => return Err(input.case_error("S is not on an edge")),
        _ => return Err(input.case_error("S is on two edges, so it has no one way to face")),
    };
    Ok(Maze { grid, start, facing, exit })
}
