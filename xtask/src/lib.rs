//! The workspace and its solvers, for `cargo xtask` and the extractor. It is not a stable interface.

#![allow(missing_docs)]

pub mod solvers;
pub mod workspace;
