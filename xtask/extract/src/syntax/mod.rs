//! Changes Rust source as text, so that its comments and layout stay.

pub mod cfg;
pub mod rewrite;
pub mod text;
pub mod tidy;
