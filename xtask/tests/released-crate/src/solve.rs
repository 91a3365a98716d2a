//! Counts the set bits, 64 cells at a time.

use maze_core::Grid;

pub fn floor_cells(grid: &Grid<1>) -> usize {
    grid.rows().flatten().map(|[floor]| floor.count_ones() as usize).sum()
}
