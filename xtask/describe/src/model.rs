//! All that a description says.

use crate::{
    case::{is_corner, Case, Grid, Reading},
    cells::Cells,
    layout::{Field, Layout},
    rule::{Item, Position, Rule},
};
use maze_lab::{Place, Size};
use std::ops::RangeInclusive;

/// The most cells of a generated grid, however long its sides may be.
pub const MOST_CELLS: usize = 4_000_000;
pub const MOST_SIDE: usize = 1_000_000;

#[derive(Clone)]
pub struct Model {
    pub layout: Layout,
    /// In one input of a search.
    pub most_cases: usize,
    pub heights: RangeInclusive<usize>,
    pub widths: RangeInclusive<usize>,
    /// By the index in [`Field::Number`].
    pub numbers: Vec<Number>,
    /// The names of the places, by the index in [`Field::Place`].
    pub places: Vec<String>,
    /// The ways in which a place may be meant. Where a sample leaves several open, an input keeps
    /// the rules in all of them. The first is the likeliest, and there is always one.
    pub readings: Vec<Reading>,
    pub cells: Cells,
    pub rules: Vec<Rule>,
}

/// A number of a case that is neither a side nor part of a place.
#[derive(Clone)]
pub struct Number {
    pub name: String,
    pub values: Values,
}

#[derive(Clone)]
pub enum Values {
    Range(RangeInclusive<i64>),
    /// It says how many cells hold one of these symbols.
    Tally(Vec<i64>),
}

impl Model {
    pub fn is_square(&self) -> bool {
        self.layout.has(Field::Side) || self.rules.contains(&Rule::Square)
    }

    pub fn admits(&self, (height, width): Size) -> bool {
        let is_in_step = !self.layout.has(Field::Side) || height == width;
        self.heights.contains(&height) && self.widths.contains(&width) && is_in_step
    }

    /// The longer of the two limits becomes `side`, and the other is at most that.
    pub fn with_longest_side(&self, side: usize) -> Self {
        let longest = *self.heights.end().max(self.widths.end());
        let [heights, widths] = [&self.heights, &self.widths].map(|range| {
            *range.start()..=if *range.end() == longest { side } else { side.min(*range.end()) }
        });
        Self { heights, widths, ..self.clone() }
    }

    /// Whether a value may be scattered at will.
    pub fn is_free(&self, value: i64) -> bool {
        !self.rules.iter().any(|rule| rule.limits(value))
    }

    /// How often a symbol must occur at least, and may at most.
    pub fn bounds(&self, symbol: i64) -> (usize, usize) {
        self.rules.iter().fold((0, usize::MAX), |bounds, rule| match rule {
            Rule::Count { symbols, least, most } if symbols.contains(&symbol) => {
                (bounds.0.max(*least), bounds.1.min(most.unwrap_or(usize::MAX)))
            }
            _ => bounds,
        })
    }

    /// Whether the rules about the edge and the corners let a cell hold a value.
    pub fn allows(&self, grid: &Grid, place: Place, value: i64) -> bool {
        let is_on_edge = grid.edges(place) > 0;
        self.rules.iter().all(|rule| match rule {
            Rule::Border(values) => !is_on_edge || values.contains(&value),
            Rule::Holds(Item::Corner(corner), values) => {
                corner.of(grid) != place || values.contains(&value)
            }
            Rule::Avoids(Item::Corner(corner), values) => {
                corner.of(grid) != place || !values.contains(&value)
            }
            Rule::Position(Position::OnEdge, _) => is_on_edge || !rule.limits(value),
            Rule::Position(Position::OffCorners, _) => {
                !is_corner(grid, place) || !rule.limits(value)
            }
            _ => true,
        })
    }

    /// Sets the numbers that follow from the grid, and lowers those that have outgrown a bound.
    pub fn settle_numbers(&self, case: &mut Case) {
        for (index, number) in self.numbers.iter().enumerate() {
            if let Values::Tally(symbols) = &number.values {
                case.numbers[index] = case.tally(symbols) as i64;
            }
        }
        // A bound may itself be lowered, through a chain of at most all the numbers.
        for _ in &self.numbers {
            for rule in &self.rules {
                if let Rule::AtMost(number, bound) = *rule {
                    case.numbers[number] = case.numbers[number].min(bound.of(case));
                }
            }
        }
    }
}
