//! The steps in which a described case is made simpler. Each mends what it is sure to break, such
//! as a mark that was cut off; the shrinker drops whatever still breaks a rule.

use crate::{
    case::{Case, Corner},
    cells::simplest,
    model::{Model, Values},
    rule::{Item, Rule},
};
use maze_lab::{runs, Editor, Place, Shrinkable};
use std::ops::Range;

/// Up to this many cells, it pays to try steps that only make way for others.
const SMALL: usize = 150;

enum Step {
    /// Removes these rows and these columns.
    Cut(Range<usize>, Range<usize>),
    /// Gives a value to all less simple cells of a square, by its corner and its side.
    Fill(Place, i32, i64),
    /// Takes a cell this much nearer to the simplest value of its range.
    Lower(Place, u64),
    /// Swaps a cell with a simpler one before it.
    Swap(Place, Place),
    /// Moves a place, by its index, this far up and this far left.
    Move(usize, Place),
    /// Takes a number, by its index, this much nearer to the simplest value of its range.
    LowerNumber(usize, u64),
}

impl Shrinkable for Model {
    type Case = Case;

    fn input(&self, cases: &[Case]) -> String {
        self.shape.write(cases)
    }

    fn editor(&self, case: &Case, scale: usize) -> Editor<Case> {
        let mut steps = self.cuts(case, scale);
        steps.extend(self.fills(case, scale as i32));
        steps.extend(self.moves(case, scale as i32));
        if scale == 1 {
            steps.extend(self.lowerings(case));
        }
        let (model, mut steps) = (self.clone(), steps.into_iter());
        Box::new(move |case| {
            let mut edited = case.clone();
            model.apply(steps.next()?, &mut edited);
            model.even_out(&mut edited);
            model.settle_numbers(&mut edited);
            Some(edited)
        })
    }

    fn is_fair(&self, case: &Case) -> bool {
        self.check(case).is_ok()
    }
}

impl Model {
    fn cuts(&self, case: &Case, scale: usize) -> Vec<Step> {
        let (height, width) = case.size();
        let (rows, columns) = (runs(height, scale), runs(width, scale));
        if !self.is_square() {
            let rows = rows.map(|rows| Step::Cut(rows, 0..0));
            return rows.chain(columns.map(|columns| Step::Cut(0..0, columns))).collect();
        }
        // A square loses a row and a column at once. When it is large, those cross on a diagonal.
        let pairs = |rows: Range<usize>| {
            let columns = if height * width <= SMALL {
                runs(width, scale).collect()
            } else {
                vec![rows.clone(), width - rows.end..width - rows.start]
            };
            columns.into_iter().map(move |columns| Step::Cut(rows.clone(), columns))
        };
        rows.flat_map(pairs).collect()
    }

    fn fills(&self, case: &Case, side: i32) -> Vec<Step> {
        let cells = &self.cells;
        let mut values = cells.symbols.clone();
        values.retain(|&symbol| self.is_free(symbol));
        values.extend(cells.ranges.iter().map(simplest));
        values.sort_by_key(|&value| self.rank(value));
        values.truncate(if side == 1 { 5 } else { 2 });
        let mut steps = Vec::new();
        for corner in case.grid.places().filter(|at| at.0 % side == 0 && at.1 % side == 0) {
            let square = case.grid.square(corner, side).filter_map(|place| case.grid.get(place));
            let highest = square.map(|value| self.rank(value)).max();
            let simpler = values.iter().filter(|&&value| Some(self.rank(value)) < highest);
            steps.extend(simpler.map(|&value| Step::Fill(corner, side, value)));
        }
        steps
    }

    /// Toward the top left, so that the rows and columns behind can be cut.
    fn moves(&self, case: &Case, span: i32) -> Vec<Step> {
        let ways = [(span, 0), (0, span), (span, span), (span, -span)];
        let places =
            (0..case.places.len()).flat_map(|index| ways.map(|way| Step::Move(index, way)));
        let mut steps: Vec<_> = places.collect();
        let is_small = case.size().0 * case.size().1 <= SMALL;
        for (from, value) in case.grid.places().zip(case.cells()) {
            if Some(value) != self.cells.floor && is_small || self.is_single(value) {
                steps.extend(ways.map(|(up, back)| Step::Swap(from, (from.0 - up, from.1 - back))));
            }
        }
        steps
    }

    fn lowerings(&self, case: &Case) -> Vec<Step> {
        let mut steps = Vec::new();
        for (index, (number, &value)) in self.numbers.iter().zip(&case.numbers).enumerate() {
            if let Values::Range(range) = &number.values {
                let amounts = amounts(value.abs_diff(simplest(range)));
                steps.extend(amounts.map(|amount| Step::LowerNumber(index, amount)));
            }
        }
        for (place, value) in case.grid.places().zip(case.cells()).take(SMALL) {
            let distance =
                self.cells.range_of(value).map_or(0, |range| value.abs_diff(simplest(range)));
            steps.extend(amounts(distance).map(|amount| Step::Lower(place, amount)));
        }
        steps
    }

    /// Lower is simpler: floor, wall, and then the rest from 0 outward.
    fn rank(&self, value: i64) -> (bool, bool, u64, bool) {
        let is_not = |role| Some(value) != role;
        (is_not(self.cells.floor), is_not(self.cells.wall), value.unsigned_abs(), value < 0)
    }

    /// Whether a symbol must occur a few times, so that a step should move it and not lose it.
    fn is_single(&self, symbol: i64) -> bool {
        self.rules.iter().any(|rule| {
            let Rule::Count { least: least @ 1.., most: Some(most @ ..=4), .. } = *rule else {
                return false;
            };
            most <= least + 1 && rule.limits(symbol)
        })
    }

    /// Does nothing where the step no longer fits.
    fn apply(&self, step: Step, case: &mut Case) {
        let grid = &mut case.grid;
        match step {
            Step::Cut(rows, columns) => self.cut(case, &rows, &columns),
            Step::Fill(corner, side, simple) => {
                for place in grid.square(corner, side) {
                    let yields = |old| self.rank(old) > self.rank(simple) && !self.is_single(old);
                    if grid.get(place).is_some_and(yields) && self.allows(grid, place, simple) {
                        grid.set(place, simple);
                    }
                }
            }
            Step::Lower(place, amount) => {
                let Some(value) = grid.get(place) else { return };
                let Some(range) = self.cells.range_of(value) else { return };
                let lower = toward(value, simplest(range), amount);
                if self.rank(lower) < self.rank(value) {
                    grid.set(place, lower);
                }
            }
            Step::Swap(from, to) => {
                let Some((moved, other)) = grid.get(from).zip(grid.get(to)) else { return };
                if self.rank(other) < self.rank(moved) {
                    grid.set(from, other);
                    grid.set(to, moved);
                }
            }
            Step::Move(index, (up, back)) => {
                let (row, column) = self.readings[0].place(case.places[index]);
                case.places[index] = self.readings[0].pair((row - up, column - back));
            }
            Step::LowerNumber(index, amount) => {
                if let Values::Range(range) = &self.numbers[index].values {
                    case.numbers[index] = toward(case.numbers[index], simplest(range), amount);
                }
            }
        }
    }

    /// The places and the single marks that were in the cut move to the nearest cell that is left.
    fn cut(&self, case: &mut Case, rows: &Range<usize>, columns: &Range<usize>) {
        let (height, width) = case.size();
        if rows.end > height
            || columns.end > width
            || rows.len() == height
            || columns.len() == width
        {
            return;
        }
        let moved = |(row, column): Place| {
            (closed_up(row, rows, height), closed_up(column, columns, width))
        };
        let old = case.clone();
        case.grid.cut(rows, columns);
        for (place, value) in old.grid.places().zip(old.cells()) {
            let is_cut =
                rows.contains(&(place.0 as usize)) || columns.contains(&(place.1 as usize));
            if is_cut && self.is_single(value) {
                case.grid.set(moved(place), value);
            }
        }
        for (_, corner) in Corner::ALL {
            let is_ruled = |rule: &Rule| matches!(rule, Rule::Holds(item, _) | Rule::Avoids(item, _) if *item == Item::Corner(corner));
            let value = old.grid.get(corner.of(&old.grid));
            if let Some(value) = value.filter(|_| self.rules.iter().any(is_ruled)) {
                case.grid.set(corner.of(&case.grid), value);
            }
        }
        for pair in &mut case.places {
            *pair = self.readings[0].pair(moved(self.readings[0].place(*pair)));
        }
    }

    /// Where symbols must occur equally often, turns the last of those in excess to floor.
    fn even_out(&self, case: &mut Case) {
        let Some(floor) = self.cells.floor else { return };
        for rule in &self.rules {
            if let Rule::AsMany(symbols) = rule {
                let found: Vec<_> = symbols.iter().map(|&symbol| case.grid.find(symbol)).collect();
                let fewest = found.iter().map(Vec::len).min().unwrap_or(0);
                for &place in found.iter().flat_map(|places| &places[fewest..]) {
                    case.grid.set(place, floor);
                }
            }
        }
    }
}

/// Where a row or a column ends up when a run of them is cut from `length`.
fn closed_up(index: i32, run: &Range<usize>, length: usize) -> i32 {
    let cut_before = (index - run.start as i32).clamp(0, run.len() as i32);
    (index - cut_before).min((length - run.len()) as i32 - 1)
}

/// The whole distance and then its halves, so that a threshold is found in few steps.
fn amounts(distance: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(distance), |amount| Some(amount / 2))
        .take_while(|&amount| amount > 0)
}

fn toward(value: i64, goal: i64, amount: u64) -> i64 {
    if value > goal {
        value.saturating_sub_unsigned(amount).max(goal)
    } else {
        value.saturating_add_unsigned(amount).min(goal)
    }
}
