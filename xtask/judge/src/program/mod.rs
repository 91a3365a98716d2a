//! The programs that get judged: an executable, someone's source file, or any command.

mod built;
mod c;
mod checked;
mod compile;
mod java;
mod pascal;
mod python;
mod rust;
mod tool;
mod workshop;

pub use built::{command_line, compiled, Built, Program};
pub use compile::{compile_for, compile_helper};
pub use tool::{complaints, words, Tool};
pub use workshop::Options;
