//! Tests a solution, and says why it fails.
//!
//! This library serves `maze-workbench` and `cargo xtask`. It is not a stable interface.

#![allow(missing_docs)]

mod attempt;
pub mod choice;
pub mod commands;
mod counterexample;
mod explain;
mod failures;
pub mod files;
mod findings;
pub mod home;
pub mod interrupt;
pub mod likeness;
pub mod listing;
mod numbers;
mod problem;
mod scoreboard;
pub mod suite;
pub mod text_edits;
pub mod trial;
