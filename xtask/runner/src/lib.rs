//! Runs a built program on tests, within limits. It knows no compiler and no maze.
//!
//! This library serves `cargo xtask` and the workbench. It is not a stable interface.

#![allow(missing_docs)]

pub mod comparison;
pub mod difference;
pub mod exit;
pub mod files;
pub mod numbers;
pub mod process;
pub mod scoreboard;
pub mod solver;
pub mod suite;
pub mod terminal;
mod verdict;

pub use verdict::Verdict;
