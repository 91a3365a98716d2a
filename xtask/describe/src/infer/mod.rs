//! From samples to a description: first the layout, then the cells, the numbers and the rules.

mod candidates;
mod cells;
mod doubts;
mod header;
mod layout;
mod lists;
mod rules;
mod sample_case;

use crate::{
    case::{Case, Reading},
    cells::Cells,
    layout::{Framing, Layout},
    model::Model,
    rule::{Item, Rule},
    text::{self, Line},
};
use anyhow::{anyhow, ensure, Error, Result};
use maze_lab::printable;

/// Without a count, a program has nothing to size an array by, so it can take more cases than the
/// sample has. With one, two are enough to show state that is kept from case to case.
const UNCOUNTED_CASES: usize = 10;
const COUNTED_CASES: usize = 2;

/// The most bytes that a sample may have.
pub const SAMPLE_LIMIT: usize = 1_000_000;

pub struct Sample<'a> {
    name: &'a str,
    lines: Vec<Line>,
}

pub fn refusal(name: &str, line: usize, reason: &str) -> Error {
    anyhow!(
        "{}:{line}: this cannot be described as a grid: {reason}. For any other input, write a \
         program that prints one, and give it to `stress` with --generator",
        printable(name)
    )
}

pub fn model(samples: &[(&str, &[u8])]) -> Result<Model> {
    ensure!(!samples.is_empty(), "a description needs a sample");
    let mut read = Vec::new();
    for &(name, bytes) in samples {
        let limit = "a sample may have at most 1 MB; the one in the statement is enough";
        ensure!(bytes.len() <= SAMPLE_LIMIT, "{}: {limit}", printable(name));
        read.push(Sample { name, lines: text::lines(&maze_core::clean_text(bytes)) });
    }
    let (layout, inputs) = layout::find(&read)?;
    let longest_input = inputs.iter().map(Vec::len).max().unwrap_or(1);
    let most_cases = match layout.framing {
        Framing::Single => 1,
        Framing::Counted => longest_input.max(COUNTED_CASES),
        Framing::Terminator(_) | Framing::Unmarked => longest_input.max(UNCOUNTED_CASES),
    };
    let cases: Vec<_> = inputs.into_iter().flatten().collect();
    let guess = |cells| with_cells(layout.clone(), cells, cases.clone(), most_cases);
    let mut guesses = cells::guesses(&layout, &cases).into_iter().map(guess);
    let likeliest = guesses.next().expect("there is always a guess");
    Ok(guesses.find(|other| plausibility(other) > plausibility(&likeliest)).unwrap_or(likeliest))
}

fn with_cells(layout: Layout, cells: Cells, mut cases: Vec<Case>, most_cases: usize) -> Model {
    let longest =
        cases.iter().map(|case| case.grid.size().0.max(case.grid.size().1)).max().unwrap_or(1);
    let mut model = Model {
        most_cases,
        heights: layout.fixed.map_or(1..=longest, |(height, _)| height..=height),
        widths: layout.fixed.map_or(1..=longest, |(_, width)| width..=width),
        numbers: Vec::new(),
        places: Vec::new(),
        readings: vec![Reading::ALL[0].1],
        layout,
        cells,
        rules: Vec::new(),
    };
    header::find_places(&mut model, &mut cases);
    model.numbers = header::numbers(&model, &cases);
    model.rules = rules::all_that_hold(&model, &cases);
    let has_wall = |rule: &Rule| matches!(rule, Rule::Border(_) | Rule::WalledIn { .. });
    if model.layout.fixed.is_none() && model.rules.iter().any(has_wall) {
        (model.heights, model.widths) = (3..=longest, 3..=longest);
    }
    model
}

/// How well a guess at the wall explains the sample: its places are open, a way leads from corner
/// to corner, and objects are connected at all.
fn plausibility(model: &Model) -> (usize, bool, bool) {
    let is_open = |item: Item| {
        model.rules.iter().any(|rule| match rule {
            Rule::Holds(at, values) => *at == item && Some(values[0]) != model.cells.wall,
            Rule::Avoids(at, _) => *at == item,
            _ => false,
        })
    };
    let places = (0..model.places.len()).filter(|&index| is_open(Item::Place(index))).count();
    let connects = model.rules.iter().any(|rule| matches!(rule, Rule::Connected { .. }));
    (places, connects && rules::FAR_CORNERS.into_iter().all(is_open), connects)
}
