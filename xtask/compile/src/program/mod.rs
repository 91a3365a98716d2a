//! The programs that get judged: an executable, a source file, or any command.
//!
//! `c`, `java` and `python` are the languages that need code, and `plain` serves the others from
//! their rows. Each has a `build`, and a `review` of what a judge would make of the file.

mod built;
mod c;
mod cache;
mod compile;
mod context;
mod helper;
mod java;
mod plain;
mod python;
mod recipe;
mod review;
mod stack;

pub use crate::tool::{complaints, words, Tool};
pub use built::{command_line, compiled, Built, Program};
pub use compile::{compile_for, is_source_file};
pub(crate) use context::side_by_side;
pub use context::Options;
pub use helper::compile_helper;

use context::BuildContext;
use recipe::{Compilation, Recipe};
use review::Review;
