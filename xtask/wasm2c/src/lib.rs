//! Writes a WebAssembly module as one short C file: C89 with `long long`, which is also C++98.
//!
//! It takes what LLVM writes for integer code, so there is no `if` and no value on a branch.
//! The module has one memory. It exports `solve`, which gives the
//! exit status, and may import `input(address, room) -> count` and `output(address, length)` for
//! the standard streams. A trap exits with status 1.

mod data;
mod expression;
mod function;
mod minify;
mod module;
mod names;
mod numeric;
mod program;
mod runtime;

pub use program::Program;
