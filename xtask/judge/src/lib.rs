//! Compiles a program, runs it within limits, and gives a verdict. It knows no maze.
//!
//! This library serves the workbench. It is not a stable interface.

#![allow(missing_docs)]

pub mod difference;
pub mod process;
pub mod program;
pub mod terminal;
pub mod verdict;
