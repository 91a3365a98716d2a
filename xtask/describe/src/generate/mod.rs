//! Builds cases that keep a description's rules: a family lays the ground, the marks and places
//! are put where the rules allow, and passages are cut to connect them.

mod builder;
mod connect;
mod families;
mod ground;
mod placing;

use crate::{
    case::Case,
    check::BrokenRule,
    layout::Field,
    model::{Model, Values, MOST_CELLS},
    rule::Rule,
};
pub use families::{families, Family};
use maze_lab::{Dice, Size};
use std::ops::RangeInclusive;

/// In a tight grid the marks may get in each other's way, so a size is tried until this many cells
/// have been built, and at least twice.
const CELLS_PER_SIZE: usize = 1_000;
const MOST_TRIES: usize = 12;

/// The search for an example gives up when its work, in cells times rules, passes this.
const MOST_WORK: usize = 400_000;
const LEAST_TURNS: usize = 100;

/// A case of the wanted size, or else of the first size that works on the way to the example's.
pub fn near(model: &Model, example: &Case, dice: &mut Dice, family: &Family, wanted: Size) -> Case {
    let (mut size, goal) = (allowed(model, wanted), example.grid.size());
    // The example may be thin where the wanted case is tall, so one more row or column comes first.
    for detour in [size, (size.0 + 1, size.1), (size.0, size.1 + 1), (size.0 + 1, size.1 + 1)] {
        if let Ok(case) = attempt(model, dice, family, allowed(model, detour)) {
            return case;
        }
    }
    let halfway = |from: usize, to: usize| (from + to + usize::from(from < to)) / 2;
    while size != goal {
        size = if size.0 < goal.0 || size.1 < goal.1 {
            (halfway(size.0, goal.0.max(size.0)), halfway(size.1, goal.1.max(size.1)))
        } else {
            (halfway(size.0, goal.0), halfway(size.1, goal.1))
        };
        if let Ok(case) = attempt(model, dice, family, allowed(model, size)) {
            return case;
        }
    }
    example.clone()
}

/// A small case that keeps the rules, or else what was in the way at the largest size tried.
pub fn example(model: &Model) -> Result<Case, BrokenRule> {
    let least = allowed(model, (1, 1));
    let more = (0..=12).flat_map(|rows| (0..=12).map(move |columns| (rows, columns)));
    let more = more.chain((4..=11).map(|power| (1 << power, 1 << power)));
    let mut sizes: Vec<_> =
        more.map(|(rows, columns)| allowed(model, (least.0 + rows, least.1 + columns))).collect();
    sizes.sort_by_key(|&(height, width)| (height * width, height));
    sizes.dedup();
    let roomy = sizes.iter().position(|&size| has_room(model, size)).unwrap_or(sizes.len() - 1);
    sizes.drain(..roomy);
    // With few sizes to choose from, each gets more turns.
    let turns = LEAST_TURNS.div_ceil(sizes.len());
    let (families, mut dice, mut work) = (families(model), Dice::new(1), 0);
    let mut sizes = sizes.into_iter().flat_map(|size| vec![size; turns]).peekable();
    loop {
        let (size, family) = (sizes.next().expect("one is left"), dice.pick(&families));
        let outcome = attempt(model, &mut dice, family, size);
        work += tries(size) * size.0 * size.1 * model.rules.len().div_ceil(8).max(1);
        if outcome.is_ok() || work >= MOST_WORK || sizes.peek().is_none() {
            return outcome;
        }
    }
}

/// The nearest size that the description allows.
fn allowed(model: &Model, (height, width): Size) -> Size {
    let clamp = |side: usize, field, range: &RangeInclusive<usize>| {
        side.max(least_for_numbers(model, field)).clamp(*range.start(), *range.end())
    };
    let height = clamp(height, Field::Height, &model.heights);
    if model.is_square() {
        let side = clamp(height.min(MOST_CELLS.isqrt()), Field::Width, &model.widths);
        return (side, side);
    }
    let height = height.min(MOST_CELLS / model.widths.start());
    (height, clamp(width, Field::Width, &model.widths).min(MOST_CELLS / height))
}

/// How long a side must be for the numbers that may not pass it.
fn least_for_numbers(model: &Model, side: Field) -> usize {
    let least = |rule: &Rule| match *rule {
        Rule::AtMost(number, bound) if bound == side || bound == Field::Side => {
            let Values::Range(range) = &model.numbers[number].values else { return None };
            usize::try_from(*range.start()).ok()
        }
        _ => None,
    };
    model.rules.iter().filter_map(least).max().unwrap_or(1)
}

/// Whether a grid has a cell for each symbol that it must hold. This saves most hopeless tries.
fn has_room(model: &Model, (height, width): Size) -> bool {
    let needed = |is_counted: &dyn Fn(&&i64) -> bool| {
        let symbols = model.cells.symbols.iter().filter(is_counted);
        symbols.map(|&symbol| model.bounds(symbol).0).fold(0, usize::saturating_add)
    };
    let inside = height.saturating_sub(2) * width.saturating_sub(2);
    needed(&|_| true) <= height * width
        && model.rules.iter().all(|rule| match rule {
            Rule::Border(on_edge) => needed(&|symbol| !on_edge.contains(symbol)) <= inside,
            _ => true,
        })
}

fn tries((height, width): Size) -> usize {
    (CELLS_PER_SIZE / (height * width)).clamp(2, MOST_TRIES)
}

fn attempt(
    model: &Model,
    dice: &mut Dice,
    family: &Family,
    size: Size,
) -> Result<Case, BrokenRule> {
    let mut build = || {
        let case = builder::build(model, dice, family, size);
        model.check(&case).map(|()| case)
    };
    let tries = if has_room(model, size) { tries(size) } else { 1 };
    (1..tries).find_map(|_| build().ok()).map_or_else(build, Ok)
}
