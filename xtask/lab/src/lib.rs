//! What the workbench knows about each problem: how to make, check, answer, shrink and draw its
//! inputs. It shares no solving code with the solvers, and is never submitted.
//!
//! This library serves xtask and the solvers' tests. It is not a stable interface.

mod board;
mod check;
pub mod conformance;
mod dice;
mod generate;
mod lab;
mod picture;
mod poj3083;
mod poj3322;
mod problem;
mod shrink;
mod untidy;
mod uva705;
mod uva816;
mod validate;

pub use check::Mismatch;
pub use generate::{FamilyInfo, Recipe, Workload};
pub use lab::Lab;
pub use picture::{printable, Picture};
pub use validate::Violation;

/// Every lab. A new problem's lab is added here.
pub const LABS: &[&dyn Lab] =
    &[&poj3083::CornMaze, &uva816::ArrowMaze, &uva705::SlashMaze, &poj3322::Bloxorz];

/// The lab of the problem with this package name, if it has one.
pub fn find(name: &str) -> Option<&'static dyn Lab> {
    LABS.iter().copied().find(|lab| lab.name() == name)
}
