//! `core`, as its users see it.

mod board;
mod examples;
mod geometry;
mod grammar;
mod input;
mod numbers;
mod search;
