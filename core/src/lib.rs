//! What every maze solver builds on: directions, grids, and input that forgives untidy files.
//!
//! Bytes flow from a [`Source`] into an [`Input`], which runs a problem's nom [`grammar`]. A
//! solver builds an [`Answer`] and sends it to a [`Sink`]. This one counts the ways out of `S`:
//!
//! ```
//! use maze_core::{Answer, Board, Input, Legend, Order, Result, Sink, Source};
//!
//! const LEGEND: Legend = Legend::of("#.S").with_marks(&[(b'S', 1)]);
//!
//! fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
//!     let mut input = Input::new(source);
//!     while let Some(size) = input.size_or_end(Order::WidthFirst)? {
//!         let board = Board::parse(&mut input, size, &LEGEND)?;
//!         let start = board.mark(&input, b'S')?;
//!         let ways = board.neighbours(start).filter(|&cell| board[cell] == b'.').count();
//!         Answer::default().number(ways).text("\n").send(sink)?;
//!     }
//!     Ok(())
//! }
//!
//! let mut output = Vec::new();
//! run(&mut "3 2\n#S.\n#..\n0 0\n".as_bytes(), &mut output)?;
//! assert_eq!(output, b"2\n");
//! # Ok::<(), maze_core::Error>(())
//! ```
//!
//! The `std` feature adds the command line, UTF-16, and the text and places of messages. A
//! submission is built without it.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod bits;
#[cfg(feature = "std")]
mod cli;
mod error;
mod geometry;
pub mod grammar;
mod grid;
mod input;
mod io;
mod search;

pub use bits::{gathered, ones, repeated, table, word_of};
#[cfg(feature = "std")]
pub use cli::{main, main_with_textbook};
pub use error::{Diagnostic, Error, Result};
pub use geometry::{Cell, Direction, Size, Turn};
pub use grammar::{Fault, Rule};
pub use grid::{Board, Legend};
#[cfg(feature = "std")]
pub use input::clean_text;
pub use input::{Input, Order};
pub use io::{Answer, Sink, Solver, Source};
pub use search::{AnyStates, Paths, Search, States};
