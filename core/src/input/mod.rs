//! [`Input`], which runs a grammar on the bytes of a [`Source`](crate::Source).
//!
//! A textbook submission is built with `--cfg maze_plain` as well as `maze_lean`. It gets a small
//! `Input` that reads all the text at once and forgives less.

#[cfg(not(maze_plain))]
pub(crate) mod forgiving;
#[cfg(maze_plain)]
mod plain;
mod shortcuts;

#[cfg(not(maze_plain))]
pub use forgiving::Input;
#[cfg(maze_plain)]
pub use plain::Input;
pub use shortcuts::Order;
