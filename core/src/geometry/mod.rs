//! Places, sizes, headings and turns. Rows count downward and columns rightward.

mod cell;
mod direction;

pub use cell::{Cell, Size};
pub use direction::{Direction, Turn};
