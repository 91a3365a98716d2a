//! The trait that a problem's lab implements, and the tools that are written once on it: making,
//! checking, answering, shrinking and drawing inputs. A lab shares no solving code with its
//! solver, and is never submitted.
//!
//! A lab implements [`Problem`], and the workbench uses it as a [`Lab`]. This library serves the
//! workbench and the solvers' tests. It is not a stable interface.

mod any_case;
mod cases;
mod check;
pub mod conformance;
mod diagnosis;
mod dice;
mod draw;
mod edit;
mod family;
mod generate;
mod grid;
mod inputs;
mod lab;
mod mistake;
pub mod picture;
mod problem;
mod reply;
mod search;
mod shrink;
pub mod untidy;
mod validate;
mod violation;

pub use check::Mismatch;
pub use dice::Dice;
pub use edit::{remove, runs, Edit, Editor};
pub use family::{Family, FamilyInfo, Workload};
pub use generate::{family_case, Recipe};
pub use grid::{corridors, in_spiral, step, way, Board, Place, STEPS};
pub use inputs::{Inputs, Part, View};
pub use lab::Lab;
pub use maze_printable::printable;
pub use mistake::{
    for_each, pairs, Mistake, Model, Parts, Prediction, Subset, Variation, SIDES_SWAPPED,
};
pub use picture::Picture;
pub use problem::{Framing, Problem};
pub use reply::Reply;
pub use search::{fewest_moves, orders, shortest_path};
pub use shrink::{shrink, Shrinkable};
pub use validate::Tidied;
pub use violation::{require, Violation};
