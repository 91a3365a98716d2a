//! Tests a solution to a maze problem, and says why it fails.
//!
//! This library serves `maze-workbench` and `cargo xtask`. It is not a stable interface.

#![allow(missing_docs)]

pub mod choice;
pub mod commands;
pub mod home;
pub mod problem;
pub mod scoreboard;
pub mod suite;
