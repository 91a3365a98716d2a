//! Turns a source file into a program, judges its runs, and finds the line at fault. It knows no maze.
//!
//! This library serves the workbench. It is not a stable interface.

#![allow(missing_docs)]

mod cause;
pub mod judges;
mod language;
pub mod program;
mod progress;
mod source;
mod standard_error;
mod tokens;
mod tool;
pub mod verdict;

pub use progress::progress;

use judges::{Judge, Language};
use source::{Remark, Source, SourceLine};
