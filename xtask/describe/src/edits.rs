//! The edits that make a described case simpler. Each repairs what it is sure to break, such as the
//! wall round the edge; the shrinker drops whatever still breaks a rule.

use crate::{
    case::{edge, Case, Grid},
    cells::simplest,
    model::{Model, Values},
    rule::Rule,
};
use maze_lab::{ways_back, Edit, GridEditor, SMALL_GRID};
use std::{ops::RangeInclusive, rc::Rc};

impl Model {
    pub fn edits(&self, case: &Case, scale: usize) -> Vec<Edit<Case>> {
        let (editor, reading) = (Rc::new(self.grid_editor()), self.readings[0]);
        let mut edits = Vec::<Edit<Case>>::new();
        for edit in editor.edits(&case.grid, scale) {
            let editor = editor.clone();
            edits.push(Box::new(move |case| {
                editor.apply(&edit, &mut case.grid);
                for pair in &mut case.places {
                    *pair = reading.pair(edit.moved(reading.place(*pair), &case.grid));
                }
            }));
        }
        for index in 0..case.places.len() {
            for (up, left) in ways_back(scale as i32) {
                edits.push(Box::new(move |case| {
                    let (row, column) = reading.place(case.places[index]);
                    case.places[index] = reading.pair((row - up, column - left));
                }));
            }
        }
        if scale == 1 {
            edits.extend(self.lowerings(case));
        }
        let model = Rc::new(self.clone());
        let repaired = |edit: Edit<Case>| -> Edit<Case> {
            let model = model.clone();
            Box::new(move |case| {
                let old = case.grid.clone();
                edit(case);
                model.restore_edge(&old, &mut case.grid);
                model.even_out(&mut case.grid);
                model.settle_numbers(case);
            })
        };
        edits.into_iter().map(repaired).collect()
    }

    /// Floor is simplest, then wall, and then the rest from 0 outward.
    fn grid_editor(&self) -> GridEditor<i64> {
        let cells = &self.cells;
        let (mut fills, mut marks): (Vec<_>, Vec<_>) =
            cells.symbols.iter().partition(|&&symbol| self.is_free(symbol));
        marks.retain(
            |&mark| matches!(self.bounds(mark), (least @ 1..=4, most) if most <= least + 1),
        );
        fills.extend(cells.ranges.iter().map(simplest));
        fills.sort_by_key(|&fill| {
            (Some(fill) != cells.floor, Some(fill) != cells.wall, fill.unsigned_abs())
        });
        GridEditor { fills, marks, is_square: self.is_square() }
    }

    /// Takes numbers, and cells that are in a range, nearer to 0.
    fn lowerings(&self, case: &Case) -> Vec<Edit<Case>> {
        let mut edits = Vec::<Edit<Case>>::new();
        for (index, number) in self.numbers.iter().enumerate() {
            let Values::Range(range) = &number.values else { continue };
            for lower in lowerings(case.numbers[index], range) {
                edits.push(Box::new(move |case| case.numbers[index] = lower(case.numbers[index])));
            }
        }
        for (place, value) in case.grid.places().zip(case.cells()).take(SMALL_GRID) {
            let Some(range) = self.cells.range_of(value) else { continue };
            for lower in lowerings(value, range) {
                edits.push(Box::new(move |case| {
                    case.grid.set(place, case.grid.get(place).map_or(value, &lower));
                }));
            }
        }
        edits
    }

    /// Where a rule about the edge or a corner is now broken, puts back what the edge had there.
    fn restore_edge(&self, old: &Grid, grid: &mut Grid) {
        let before =
            |index, length: i32, was: i32| if index == length - 1 { was - 1 } else { index };
        for place @ (row, column) in edge(grid) {
            let height = (grid.height(), old.height());
            let was = (before(row, height.0, height.1), before(column, grid.width(), old.width()));
            if let (Some(value), Some(old)) = (grid.get(place), old.get(was)) {
                grid.set(place, if self.allows(grid, place, value) { value } else { old });
            }
        }
    }

    /// Where symbols must occur equally often, turns the last of those in excess to floor.
    fn even_out(&self, grid: &mut Grid) {
        let Some(floor) = self.cells.floor else { return };
        for rule in &self.rules {
            if let Rule::AsMany(symbols) = rule {
                let found: Vec<_> = symbols.iter().map(|&symbol| grid.find(symbol)).collect();
                let fewest = found.iter().map(Vec::len).min().unwrap_or(0);
                for &place in found.iter().flat_map(|places| &places[fewest..]) {
                    grid.set(place, floor);
                }
            }
        }
    }
}

/// Steps toward the simplest value of a range: the whole distance and then its halves, so that a
/// threshold is found in few runs.
fn lowerings(from: i64, range: &RangeInclusive<i64>) -> impl Iterator<Item = impl Fn(i64) -> i64> {
    let (goal, range) = (simplest(range), range.clone());
    let amounts = std::iter::successors(Some(from.abs_diff(goal)), |amount| Some(amount / 2));
    amounts.take_while(|&amount| amount > 0).map(move |amount| {
        let range = range.clone();
        move |value: i64| match value {
            _ if !range.contains(&value) => value,
            _ if value > goal => value.saturating_sub_unsigned(amount).max(goal),
            _ => value.saturating_add_unsigned(amount).min(goal),
        }
    })
}
