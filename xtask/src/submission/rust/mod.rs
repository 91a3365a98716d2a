//! The two Rust submissions, both made from the real sources.

mod cfg;
mod compact;
mod one_file;
mod prune;
mod rewrite;
mod standalone;

pub use one_file::one_file;
pub use standalone::standalone_crate;
