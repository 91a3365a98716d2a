//! The programs that get judged: an executable, someone's source file, or any command.
//!
//! Each language has a `build`, and a `review` of what a judge would make of the file. Both work by
//! giving recipes to the workshop, which follows each in an empty folder, or finds it in the cache.

mod built;
mod c;
mod cache;
mod checked;
mod compile;
mod copies;
mod helper;
mod java;
mod pascal;
mod python;
mod recipe;
mod review;
mod rust;
mod stack;
mod tokens;
mod tool;
mod workshop;

pub use built::{command_line, compiled, Built, Program};
pub use compile::{compile_for, is_source_file};
pub use helper::compile_helper;
pub use tool::{complaints, words, Tool};
pub(crate) use workshop::side_by_side;
pub use workshop::Options;
