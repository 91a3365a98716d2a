//! The old paths of `maze_workspace`.

#![allow(missing_docs)]

pub use maze_workspace as solvers;
pub use maze_workspace as workspace;
