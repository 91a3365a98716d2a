//! The trait that a problem's lab implements, and the tools that are written once on it: making,
//! checking, answering, shrinking and drawing inputs. A lab shares no solving code with its
//! solver, and is never submitted.
//!
//! A lab implements [`Problem`], and the workbench uses it as a [`Lab`]. This library serves the
//! workbench and the solvers' tests. It is not a stable interface.

mod check;
pub mod conformance;
mod diagnosis;
mod dice;
mod edit;
mod erasure;
mod family;
mod grid;
mod inputs;
mod lab;
mod mistake;
pub mod picture;
mod problem;
mod search;
mod shrink;
pub mod untidy;
mod validate;
mod violation;

pub use check::Mismatch;
pub use diagnosis::{debugging_lines, RunResult};
pub use dice::Dice;
pub use edit::{remove, runs, Edit};
pub use erasure::on_any_case;
pub use family::{Family, FamilyInfo, Workload};
pub use grid::{
    corridors, in_spiral, neighbours, step, way, ways_back, Board, GridEdit, GridEditor, Place,
    Size, SMALL_GRID, STEPS,
};
pub use inputs::{downcast, AnyCase, Cases, Drawn, Inputs, Part, Recipe, Tidied, View};
pub use lab::Lab;
pub use maze_runner::terminal::printable;
pub use mistake::{
    for_each, pairs, Mistake, Model, Parts, Prediction, Subset, Variation, SIDES_SWAPPED,
};
pub use picture::Picture;
pub use problem::{family_case, Framing, Problem};
pub use search::{breadth_first, fewest_moves, orders, Searched};
pub use shrink::{shrink, Fails, Step};
pub use violation::{require, Violation};
