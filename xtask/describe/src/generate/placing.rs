//! Puts marks and places where the rules allow them.

use super::builder::Builder;
use crate::{
    case::{is_corner, neighbours, Pair},
    rule::{Item, Position, Rule},
};
use maze_lab::Place;

impl<'a> Builder<'a> {
    /// The symbols that a rule limits.
    pub fn put_marks(&mut self) {
        let model = self.model;
        let mut marks = model.cells.symbols.clone();
        marks.retain(|&symbol| !model.is_free(symbol));
        let mut groups: Vec<Vec<i64>> = marks.iter().map(|&mark| vec![mark]).collect();
        for rule in &model.rules {
            if let Rule::AsMany(symbols) = rule {
                let is_joined = |group: &Vec<i64>| group.iter().any(|mark| symbols.contains(mark));
                let (joined, rest): (Vec<_>, _) = groups.into_iter().partition(is_joined);
                groups = [rest, vec![joined.concat()]].concat();
            }
        }
        let room = self.order.len() * self.dice.pick(&[10, 30, 60, 100]) / 100 / marks.len().max(1);
        let present: Vec<_> = self.marks.iter().filter_map(|&at| self.case.grid.get(at)).collect();
        let present = |mark: i64| present.iter().filter(|&&value| value == mark).count();
        for group in groups {
            let bounds = group.iter().map(|&mark| (self.model.bounds(mark), present(mark)));
            let (least, most) = bounds.fold((0, usize::MAX), |all, ((least, most), present)| {
                (all.0.max(least).max(present), all.1.min(most))
            });
            let mut count = self.dice.within(least..=most.min(room.max(1)).max(least));
            for (index, &mark) in group.iter().enumerate() {
                let put = self.put(mark, count.saturating_sub(present(mark)));
                if index == 0 {
                    count = put + present(mark);
                }
            }
        }
    }

    /// Puts up to `count` more of a symbol, and returns how many found room.
    fn put(&mut self, symbol: i64, count: usize) -> usize {
        let (mut put, mut index) = (0, 0);
        // A mark that must be beside the one before may find its place earlier in the order.
        while put < count && index < 2 * self.order.len() {
            let place = self.order[index % self.order.len()];
            if self.can_put(place, symbol) && self.has_room(Item::Symbol(symbol), place) {
                self.pin(place, symbol);
                put += 1;
            }
            index += 1;
        }
        put
    }

    /// Whether an item at `place` keeps the rules of position, among what has been put so far.
    fn has_room(&self, item: Item, place: Place) -> bool {
        let grid = &self.case.grid;
        let is_at = |other: Item, place| match other {
            Item::Symbol(symbol) => grid.get(place) == Some(symbol),
            Item::Place(index) => {
                self.case.places.get(index) == Some(&self.model.readings[0].pair(place))
            }
            Item::Corner(corner) => corner.of(grid) == place,
        };
        self.model.rules.iter().all(|rule| match rule {
            Rule::Position(position, items) if items.contains(&item) => {
                let is_clear = |place| !items.iter().any(|&other| is_at(other, place));
                match position {
                    Position::OnEdge => grid.edges(place) > 0,
                    Position::OffCorners => !is_corner(grid, place),
                    Position::Apart => {
                        is_clear(place) && neighbours(place).into_iter().all(is_clear)
                    }
                    Position::Distinct => is_clear(place),
                    Position::Together => {
                        let is_first = self.marks.iter().all(|&mark| is_clear(mark));
                        is_first || !neighbours(place).into_iter().all(is_clear)
                    }
                }
            }
            _ => true,
        })
    }

    pub fn put_place(&mut self, index: usize) {
        let reading = self.model.readings[0];
        // From a start of its own, or every place would be the first that suits.
        let start = self.dice.below(self.order.len());
        let (before, after) = self.order.split_at(start);
        let mut pairs = after.iter().chain(before).map(|&place| reading.pair(place));
        let found = pairs.find_map(|pair| Some((pair, self.cells_under(index, pair)?)));
        let (pair, cells) = found.unwrap_or((reading.pair((0, 0)), Vec::new()));
        cells.into_iter().for_each(|(place, value)| self.pin(place, value));
        self.case.places.push(pair);
    }

    /// What the cell of each reading is to hold, if the place can be at `pair`.
    fn cells_under(&self, index: usize, pair: Pair) -> Option<Vec<(Place, i64)>> {
        let (model, item) = (self.model, Item::Place(index));
        let suits = |value: i64| {
            model.rules.iter().all(|rule| match rule {
                Rule::Holds(other, values) if *other == item => values.contains(&value),
                Rule::Avoids(other, values) if *other == item => !values.contains(&value),
                Rule::Connected { items, walls } if items.contains(&item) => {
                    !walls.contains(&value)
                }
                _ => true,
            })
        };
        let named = |rule: &'a Rule| match rule {
            Rule::Holds(other, values) if *other == item => &values[..],
            _ => &[],
        };
        let cell = |place| {
            let old = Some(self.case.grid.get(place)?).filter(|&old| suits(old));
            let mut others =
                [self.palette.floor].into_iter().chain(model.rules.iter().flat_map(named).copied());
            let fits =
                |&value: &i64| suits(value) && model.is_free(value) && self.can_put(place, value);
            Some((place, old.or_else(|| others.find(fits))?))
        };
        if !self.has_room(item, model.readings[0].place(pair)) {
            return None;
        }
        model.readings.iter().map(|reading| cell(reading.place(pair))).collect()
    }

    /// Of each scattered symbol, as many as there must be. Those already there are used first.
    pub fn put_the_least(&mut self) {
        let mut missing = Vec::new();
        for &symbol in self.model.cells.symbols.iter().filter(|&&symbol| self.model.is_free(symbol))
        {
            let (least, grid) = (self.model.bounds(symbol).0, &self.case.grid);
            let found = self.order.iter().rev().filter(|&&place| grid.get(place) == Some(symbol));
            let found: Vec<_> = found.take(least).collect();
            found.iter().for_each(|&&place| self.pinned.set(place, true));
            missing.push((symbol, least - found.len()));
        }
        for (symbol, count) in missing {
            self.put(symbol, count);
        }
    }
}
