//! The labs, through the tools that the workbench calls.

mod extremes;
mod framings;
mod mistakes;
mod pages;
mod pictures;
mod tools;
mod wrong_solutions;

use maze_lab::{Lab, Recipe};

fn lab(name: &str) -> &'static dyn Lab {
    maze_labs::find(name).unwrap()
}

/// `count` cases with sides up to `most`, or as near to that as the statement allows.
fn all_families(lab: &dyn Lab, seed: u64, count: usize, most: usize) -> String {
    let families: Vec<_> = lab.families().iter().map(|family| family.name).collect();
    let (least, limit) = lab.sides().into_inner();
    lab.generate(&Recipe {
        families: &families,
        seed,
        count,
        sides: least..=most.clamp(least, limit),
    })
    .unwrap()
}
