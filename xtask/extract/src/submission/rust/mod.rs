//! The two Rust submissions, both made from the real sources.

mod cfg;
mod compact;
mod compiler;
mod one_file;
mod prune;
mod rename;
mod rewrite;
mod standalone;

pub use one_file::one_file;
pub use standalone::standalone_crate;
