//! Compiles a program, runs it within limits, and gives a verdict. It knows no maze.
//!
//! This library serves the workbench. It is not a stable interface.

#![allow(missing_docs)]

mod cause;
pub mod difference;
pub mod judges;
pub mod process;
pub mod program;
mod source;
mod standard_error;
pub mod terminal;
pub mod verdict;
