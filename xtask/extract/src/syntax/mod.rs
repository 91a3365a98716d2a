//! Changes Rust source as text, so that its comments and layout stay.

pub mod cfg;
pub mod compact;
pub mod rewrite;
pub mod text;
