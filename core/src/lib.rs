//! What every maze solver builds on: directions, grids, and input that forgives untidy files.
//!
//! Bytes flow from a [`Source`] through an [`Input`] into a solver, which builds an [`Answer`]
//! and sends it to a [`Sink`]. This solver counts the floor cells of each grid:
//!
//! ```
//! use maze_core::{Answer, Grid, Input, Legend, Order, Result, Sink, Source};
//!
//! const LEGEND: Legend<1> = Legend::new("#.", b'.', [b'#']);
//!
//! fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
//!     let (mut input, mut grid, mut answer) = (Input::new(source), Grid::default(), Answer::default());
//!     while let Some(size) = input.size_or_end(Order::WidthFirst)? {
//!         grid.read(&mut input, size, &LEGEND)?;
//!         let floor: u32 = grid.rows().flatten().map(|[bits]| bits.count_ones()).sum();
//!         answer.number(floor as usize).text("\n").send(sink)?;
//!     }
//!     Ok(())
//! }
//!
//! let mut output = Vec::new();
//! run(&mut "3 2\n#..\n.#.\n0 0\n".as_bytes(), &mut output)?;
//! assert_eq!(output, b"4\n");
//! # Ok::<(), maze_core::Error>(())
//! ```

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod bits;
mod cases;
mod direction;
mod encoding;
mod error;
mod grid;
mod input;
mod io;
mod legend;
#[cfg(feature = "std")]
mod run;
mod table;
mod text;
mod tile;
mod window;

pub use bits::ones;
pub use cases::{Order, Size};
pub use direction::{Direction, Turn};
pub use error::{Diagnostic, Error, Result};
pub use grid::{Cell, Grid};
pub use input::Input;
pub use io::{Answer, Sink, Solver, Source};
pub use legend::Legend;
#[cfg(feature = "std")]
pub use run::main;
pub use table::table;
pub use text::{decimal, line_end, token_end, Parsed};
pub use tile::Tile;

/// Set for a C submission, which leaves out messages and UTF-16 to save bytes.
const LEAN: bool = cfg!(maze_lean);
