//! Whether a case keeps to a description, and where it does not.

use crate::{
    case::{edge, is_corner, neighbours, Case},
    model::{Model, Values},
    rule::{Item, Position, Rule},
};
use itertools::Itertools;
use maze_lab::{Board, Place};

/// What a case does not keep to.
pub struct BrokenRule {
    pub sentence: String,
    /// The cell at fault, if there is one.
    pub place: Option<Place>,
    /// Its index, if it is one of the rules.
    pub rule: Option<usize>,
}

/// `Err` has the cell at fault, if there is one.
type Check = Result<(), Option<Place>>;

impl Model {
    pub fn check(&self, case: &Case) -> Result<(), BrokenRule> {
        let breach = |sentence, place| Err(BrokenRule { sentence, place, rule: None });
        if !self.admits(case.grid.size()) {
            return breach(self.sides_sentence(), None);
        }
        for (number, value) in self.numbers.iter().zip(&case.numbers) {
            let holds = match &number.values {
                Values::Range(range) => range.contains(value),
                Values::Tally(symbols) => case.tally(symbols) as i64 == *value,
            };
            if !holds {
                return breach(self.number_sentence(number), None);
            }
        }
        let is_inside = |&pair| {
            self.readings.iter().all(|reading| case.grid.get(reading.place(pair)).is_some())
        };
        if !case.places.iter().all(is_inside) {
            return breach(self.places_sentence(), None);
        }
        let mut cells = case.grid.places().zip(case.cells());
        if let Some((place, _)) = cells.find(|&(_, value)| !self.cells.admits(value)) {
            return breach(self.cells_sentence(), Some(place));
        }
        if self.layout.hides(case) {
            return breach("A case does not start with the line that ends the input.".into(), None);
        }
        let indexed = IndexedCase::new(self, case);
        self.rules.iter().enumerate().try_for_each(|(index, rule)| {
            let breach =
                |place| BrokenRule { sentence: self.sentence(rule), place, rule: Some(index) };
            indexed.check(rule).map_err(breach)
        })
    }
}

/// A case with its symbols found, so that most rules need not look at the whole grid again.
pub struct IndexedCase<'a> {
    model: &'a Model,
    pub case: &'a Case,
    /// The places of each symbol.
    found: Vec<Vec<Place>>,
}

impl<'a> IndexedCase<'a> {
    pub fn new(model: &'a Model, case: &'a Case) -> Self {
        let mut found = vec![Vec::new(); model.cells.symbols.len()];
        for (place, value) in case.grid.places().zip(case.cells()) {
            if let Some(index) = model.cells.index(value) {
                found[index].push(place);
            }
        }
        Self { model, case, found }
    }

    pub fn count(&self, symbol: i64) -> usize {
        self.model.cells.index(symbol).map_or(0, |index| self.found[index].len())
    }

    /// The cells of some items, with a place in each of its readings.
    pub fn places_of(&self, items: &[Item]) -> Vec<Place> {
        self.places_in(items, self.model.readings.len())
    }

    fn places_in(&self, items: &[Item], readings: usize) -> Vec<Place> {
        let mut places = Vec::new();
        for &item in items {
            match item {
                Item::Symbol(symbol) => places
                    .extend(self.model.cells.index(symbol).iter().flat_map(|&at| &self.found[at])),
                Item::Place(index) => {
                    let readings = self.model.readings[..readings].iter();
                    places.extend(readings.map(|reading| reading.place(self.case.places[index])));
                }
                Item::Corner(corner) => places.push(corner.of(&self.case.grid)),
            }
        }
        places
    }

    /// The cells that [`Rule::Connected`] joins.
    pub fn cells_to_connect(&self, items: &[Item], walls: &[i64]) -> Vec<Place> {
        match items {
            [] => self.case.grid.places().filter(|&place| !self.holds(place, walls)).collect(),
            _ => self.places_of(items),
        }
    }

    pub fn check(&self, rule: &Rule) -> Check {
        let grid = &self.case.grid;
        let is_on_edge = |place| grid.edges(place) > 0;
        match rule {
            Rule::Square => require(grid.height() == grid.width()),
            Rule::Count { symbols, least, most } => {
                let allowed = *least..=most.unwrap_or(usize::MAX);
                require(symbols.iter().all(|&symbol| allowed.contains(&self.count(symbol))))
            }
            Rule::AsMany(symbols) => require(symbols.iter().map(|&it| self.count(it)).all_equal()),
            Rule::Border(values) => each(&edge(grid), &|place| self.holds(place, values)),
            Rule::Holds(item, values) | Rule::Avoids(item, values) => {
                let is_wanted = matches!(rule, Rule::Holds(..));
                each(&self.places_of(&[*item]), &|place| self.holds(place, values) == is_wanted)
            }
            Rule::Position(position, items) => {
                let mut places = self.places_in(items, 1);
                places.sort_unstable();
                let is_single = |place| {
                    places.get(places.partition_point(|&other| other < place) + 1) != Some(&place)
                };
                let is_free = |place: &Place| places.binary_search(place).is_err();
                each(&places, &|place| match position {
                    Position::OnEdge => is_on_edge(place),
                    Position::OffCorners => !is_corner(grid, place),
                    Position::Apart => is_single(place) && neighbours(place).iter().all(is_free),
                    Position::Distinct => is_single(place),
                    Position::Together => {
                        places.len() == 1 || !neighbours(place).iter().all(is_free)
                    }
                })
            }
            Rule::Connected { items, walls } => {
                let places = self.cells_to_connect(items, walls);
                let reached = self.flood(places.iter().copied().take(1).collect(), walls);
                each(&places, &|place| reached.get(place) == Some(true))
            }
            Rule::WalledIn { items, walls } => {
                let outside = self.flood(edge(grid), walls);
                each(&self.places_of(items), &|place| outside.get(place) == Some(false))
            }
            Rule::AtMost(number, bound) => {
                require(self.case.numbers[*number] <= bound.of(self.case))
            }
        }
    }

    fn holds(&self, place: Place, values: &[i64]) -> bool {
        self.case.grid.get(place).is_some_and(|value| values.contains(&value))
    }

    /// The cells that are not walls, and that steps lead to from any of `pending`.
    fn flood(&self, mut pending: Vec<Place>, walls: &[i64]) -> Board<bool> {
        let (height, width) = self.case.grid.size();
        let mut reached = Board::new(height, width, |_| false);
        while let Some(place) = pending.pop() {
            if reached.get(place) == Some(false) && !self.holds(place, walls) {
                reached.set(place, true);
                pending.extend(neighbours(place));
            }
        }
        reached
    }
}

fn require(holds: bool) -> Check {
    holds.then_some(()).ok_or(None)
}

fn each(places: &[Place], holds: &dyn Fn(Place) -> bool) -> Check {
    places.iter().find(|&&place| !holds(place)).map_or(Ok(()), |&place| Err(Some(place)))
}
