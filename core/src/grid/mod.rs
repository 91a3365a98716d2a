//! Grids: by cell, which is how they are read, and as bits, which a fast method may ask for.
//!
//! A submission leaves parts out here as it does in `input`.

#[cfg(not(maze_lean))]
mod bad_row;
#[cfg(not(maze_plain))]
mod batches;
mod bit_rows;
mod bits;
mod board;
mod legend;
mod read;
mod row;
mod table;
mod tile;

pub use bit_rows::Grid;
pub use bits::ones;
pub use board::Board;
pub use legend::Legend;
pub use table::table;
pub use tile::Tile;

#[cfg(not(maze_lean))]
use bad_row::read_row_or_explain as read_row;
#[cfg(not(maze_plain))]
use batches::read_rows;
#[cfg(all(maze_lean, not(maze_plain)))]
use row::read_row;
#[cfg(maze_plain)]
use row::read_rows;
