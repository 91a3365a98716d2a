//! Tests a solution to a maze problem, and says why it fails.
//!
//! This library serves `maze-workbench` and `cargo xtask`. It is not a stable interface.

#![allow(missing_docs)]

pub mod choice;
pub mod commands;
mod counterexample;
mod failures;
pub mod files;
pub mod home;
mod interrupt;
pub mod problem;
pub mod scoreboard;
pub mod suite;
pub mod trial;
