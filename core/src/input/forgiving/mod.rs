//! The `Input` that reads files as people save them, in bounded memory, and says what is wrong.
//!
//! A one-file submission is built with `--cfg maze_lean`, which leaves out the messages, and
//! without the `std` feature, which leaves out the decoder.

mod cases;
#[cfg(feature = "std")]
mod decoder;
mod input;
#[cfg(not(maze_lean))]
pub(crate) mod messages;
#[cfg(maze_lean)]
mod no_messages;
#[cfg(not(feature = "std"))]
mod undecoded;
mod window;

#[cfg(feature = "std")]
use decoder::Reader;
pub use input::Input;
#[cfg(not(maze_lean))]
use messages::Reporter;
#[cfg(maze_lean)]
use no_messages::Reporter;
#[cfg(not(feature = "std"))]
use undecoded::Reader;
