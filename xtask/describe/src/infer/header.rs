//! Guesses what the numbers around a grid are: places, tallies of symbols, or just numbers.

use crate::{
    case::{Case, Reading},
    layout::{Field, Style},
    model::{Model, Number, Values},
};
use itertools::Itertools;

/// The cell that the numbers at `index` and after it name.
fn cell_at(case: &Case, reading: Reading, index: usize) -> Option<i64> {
    case.grid.get(reading.place([case.numbers[index], case.numbers[index + 1]]))
}

/// Whether those numbers name a cell in every case, and if so whether that cell is always open.
fn names_cell(model: &Model, cases: &[Case], reading: Reading, index: usize) -> Option<bool> {
    cases.iter().try_fold(true, |is_open, case| {
        let cell = cell_at(case, reading, index)?;
        Some(is_open && Some(cell) != model.cells.wall)
    })
}

/// Turns each pair of numbers that names a cell into a place, in the layout and in the cases.
pub fn find_places(model: &mut Model, cases: &mut [Case]) {
    let mut readings = Reading::ALL.map(|(_, reading)| reading);
    let is_width_first = model.layout.first_side() == Some(Field::Width);
    readings.sort_by_key(|reading| reading.is_column_first != is_width_first);
    // How many of some pairs name a cell, and how many an open one.
    let score = |reading, pairs: &[usize]| {
        let cells: Vec<_> =
            pairs.iter().filter_map(|&index| names_cell(model, cases, reading, index)).collect();
        (cells.len(), cells.iter().filter(|&&is_open| is_open).count())
    };
    let best_pairs = |reading| {
        let lines = model.layout.header.iter().chain(&model.layout.footer);
        let runs = lines.flat_map(|line| line.split(|field| field.is_side()));
        let in_run = |run: &[Field]| {
            let pairs_from = |start: usize| {
                let pairs = run.get(start..).unwrap_or_default().chunks_exact(2);
                let pairs = pairs.filter_map(|pair| match pair[0] {
                    Field::Number(index) => names_cell(model, cases, reading, index).map(|_| index),
                    _ => None,
                });
                pairs.collect::<Vec<_>>()
            };
            // Of equals, `max_by_key` takes the last.
            [pairs_from(1), pairs_from(0)].into_iter().max_by_key(|pairs| score(reading, pairs))
        };
        runs.filter_map(in_run).flatten().collect::<Vec<_>>()
    };
    let found = readings.iter().rev().map(|&reading| (reading, best_pairs(reading)));
    let best = found.max_by_key(|(reading, pairs)| score(*reading, pairs));
    let Some((best, pairs)) = best.filter(|(_, pairs)| !pairs.is_empty()) else { return };
    let (count, _) = score(best, &pairs);
    let fitting: Vec<_> = readings.into_iter().filter(|&it| score(it, &pairs).0 == count).collect();
    let is_on_one_symbol = |reading: &Reading| {
        pairs.iter().all(|&index| {
            let mut cells = cases.iter().map(|case| cell_at(case, *reading, index));
            let first = cells.next().flatten().filter(|&cell| model.cells.index(cell).is_some());
            first.is_some() && cells.all(|cell| cell == first)
        })
    };
    let mut likely = fitting.clone();
    likely.retain(is_on_one_symbol);
    let has_one_order = likely.iter().map(|reading| reading.is_column_first).all_equal();
    if likely.is_empty() || !has_one_order {
        likely = fitting;
    }
    // Where every reading meets a wall, walls are no evidence against any.
    if likely.iter().any(|&reading| score(reading, &pairs).1 == count) {
        likely.retain(|&reading| score(reading, &pairs).1 == count);
    }
    model.readings = likely;
    model.places = (1..=pairs.len()).map(|number| format!("place{number}")).collect();
    join_pairs(model, cases, &pairs);
}

/// `pairs` has the index of each place's first number, in ascending order.
fn join_pairs(model: &mut Model, cases: &mut [Case], pairs: &[usize]) {
    let joined = |field: Field| {
        let Field::Number(index) = field else { return Some(field) };
        match pairs.binary_search(&index) {
            Ok(place) => Some(Field::Place(place)),
            Err(before) if before > 0 && pairs[before - 1] + 1 == index => None,
            Err(before) => Some(Field::Number(index - 2 * before)),
        }
    };
    for line in model.layout.header.iter_mut().chain(&mut model.layout.footer) {
        *line = line.iter().copied().filter_map(joined).collect();
    }
    for case in cases {
        case.places =
            pairs.iter().map(|&index| [case.numbers[index], case.numbers[index + 1]]).collect();
        for &index in pairs.iter().rev() {
            case.numbers.drain(index..index + 2);
        }
    }
}

pub fn numbers(model: &Model, cases: &[Case]) -> Vec<Number> {
    let symbols = &model.cells.symbols;
    let mut tallies: Vec<_> = symbols.iter().map(|&symbol| vec![symbol]).collect();
    if model.layout.style != Style::Numbers {
        let classes = [u8::is_ascii_uppercase, u8::is_ascii_lowercase, u8::is_ascii_digit];
        tallies.extend(classes.map(|is_in| {
            symbols.iter().copied().filter(|&symbol| is_in(&(symbol as u8))).collect()
        }));
    }
    let number = |index: usize| {
        let values = || cases.iter().map(|case| case.numbers[index]);
        let range = values().min().unwrap_or_default()..=values().max().unwrap_or_default();
        let counts = |symbols: &&Vec<i64>| {
            cases.iter().all(|case| case.tally(symbols) as i64 == case.numbers[index])
        };
        // A number that never changes matches some tally by chance too often.
        let tally = if range.start() < range.end() { tallies.iter().find(counts) } else { None };
        Number {
            name: format!("n{}", index + 1),
            values: tally.cloned().map_or(Values::Range(range), Values::Tally),
        }
    };
    (0..cases[0].numbers.len()).map(number).collect()
}
