//! Tests a solution, and says why it fails.
//!
//! This library serves `maze-workbench` and `cargo xtask`. It is not a stable interface.

#![allow(missing_docs)]

mod attempt;
mod checker;
pub mod choice;
pub mod commands;
pub mod comparison;
mod counterexample;
mod cph;
mod explain;
mod failures;
mod findings;
mod helper;
pub mod home;
pub mod interrupt;
pub mod likeness;
pub mod listing;
mod package;
mod problem;
pub mod settings;
mod suite_run;
pub mod text_edits;
mod trial;
