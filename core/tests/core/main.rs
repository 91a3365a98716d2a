//! `core`, as its users see it.

mod board;
#[cfg(feature = "std")]
mod examples;
mod grammar;
mod released_geometry;
mod released_input;
