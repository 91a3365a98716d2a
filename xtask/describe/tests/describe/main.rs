//! Descriptions, through the interface that the workbench uses.

mod files;
mod generating;
mod guesses;
mod inferring;
mod property;
mod shrinking;

use maze_describe::Description;
use maze_lab::{Inputs, Recipe};
use std::path::Path;

fn sample(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/describe/samples");
    std::fs::read_to_string(folder.join(name).with_extension("in")).unwrap().replace('\r', "")
}

fn described(sample: &str) -> Description {
    Description::infer(&[("sample.in", sample.as_bytes())])
        .unwrap_or_else(|error| panic!("{error}\n{sample}"))
}

fn loaded(file: &str) -> Description {
    Description::from_toml("mine.toml", file.as_bytes())
        .unwrap_or_else(|error| panic!("{error}\n{file}"))
}

/// An input from all the families and sizes, with up to `count` cases.
fn generated(description: &Description, seed: u64, count: usize) -> String {
    let families: Vec<_> = description.families().iter().map(|family| family.name).collect();
    let (count, sides) = (count.min(description.most_cases()), description.sides());
    description.generate(&Recipe { families: &families, seed, count, sides }).unwrap()
}

/// The height and the width of each case.
fn sizes(description: &Description, input: &str) -> Vec<(usize, usize)> {
    description.parts(input.as_bytes()).unwrap().iter().map(|part| part.sides.unwrap()).collect()
}
