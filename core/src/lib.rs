//! What every maze solver builds on: directions, grids, a [`Search`], and input that forgives
//! untidy files.
//!
//! Bytes flow from a [`Source`] into an [`Input`], which runs a problem's nom [`grammar`], and the
//! answers go to a [`Sink`]. This solver counts the cells that can be reached from `S`:
//!
//! ```
//! use maze_core::{Board, Input, Legend, Order, Result, Search, Sink, Source};
//!
//! const LEGEND: Legend = Legend::of("#.S").with_marks(&[(b'S', 1)]);
//!
//! fn run(source: &mut dyn Source, sink: &mut dyn Sink) -> Result<()> {
//!     let mut input = Input::new(source);
//!     while let Some(size) = input.size_or_end(Order::WidthFirst)? {
//!         let board = Board::parse(&mut input, size, &LEGEND)?;
//!         let moves = |cell| board.neighbours(cell).filter(|&next| board[next] != b'#');
//!         let paths = Search::over(size, [board.mark(&input, b'S')?]).bfs(moves);
//!         writeln!(sink, "{}", paths.reached().count())?;
//!     }
//!     Ok(())
//! }
//!
//! let mut output = Vec::new();
//! run(&mut "3 2\n#S.\n.#.\n0 0\n".as_bytes(), &mut output)?;
//! assert_eq!(output, b"3\n");
//! # Ok::<(), maze_core::Error>(())
//! ```
//!
//! A submission is built without the `std` feature, which adds what a judge's input never needs:
//! the command line, messages, streaming, shortcuts, titles, UTF-16 and blanks outside ASCII.

#![no_std]
// Without `std`, what only the messages need is left over, and `Input` is documented with `std`.
#![cfg_attr(not(feature = "std"), allow(unused, missing_docs))]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod bits;
#[cfg(feature = "std")]
mod cli;
#[cfg(feature = "std")]
mod diagnostic;
mod error;
mod geometry;
pub mod grammar;
mod grid;
mod input;
mod io;
mod search;

pub use bits::{gathered, ones, repeated, table, word_of};
pub use error::{Error, Result};
pub use geometry::{Cell, Direction, Size, Turn};
pub use grammar::{Fault, Rule};
pub use grid::{Board, Legend};
pub use input::{Input, Order};
pub use io::{Answer, Sink, Solver, Source};
pub use search::{AnyStates, Paths, Search, States};
#[cfg(feature = "std")]
pub use {cli::main, cli::main_with_textbook, diagnostic::Diagnostic, input::clean_text};
