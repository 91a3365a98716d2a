//! Builds one case. Each stage does what it can, and the caller checks the result.

use super::{connect::connect, families::Family, ground::Palette, Size};
use crate::{
    case::{is_corner, neighbours, Case, Pair},
    check::{edge, Survey},
    model::{Model, Values},
    rule::{Item, Position, Rule},
};
use maze_lab::{Board, Dice, Place};

pub fn build(model: &Model, dice: &mut Dice, family: &Family, size: Size) -> Case {
    let palette = Palette::new(model, dice);
    let pattern = (family.pattern)(dice, size);
    let grid = palette.ground(dice, &pattern);
    // Marks go on open cells first, so that they leave the pattern as it is.
    let mut order: Vec<_> = grid.places().collect();
    dice.shuffle(&mut order);
    if dice.percent(80) {
        let (open, walls): (Vec<_>, Vec<_>) = order.iter().partition(|&&at| pattern.at(at) == b'.');
        order = [open, walls].concat();
    }
    let case = Case { grid, numbers: Vec::new(), places: Vec::new() };
    let pinned = Board::new(size.0, size.1, |_| false);
    let mut site = Site { model, dice, palette, case, pinned, marks: Vec::new(), order };
    site.lay_edge();
    site.put_marks();
    (0..model.places.len()).for_each(|index| site.put_place(index));
    site.put_the_least();
    site.connect();
    site.choose_numbers();
    site.case
}

struct Site<'a> {
    model: &'a Model,
    dice: &'a mut Dice,
    palette: Palette<'a>,
    case: Case,
    /// The cells that a rule depends on, which later stages leave alone.
    pinned: Board<bool>,
    /// The cells that were pinned for a mark or a place.
    marks: Vec<Place>,
    /// Every place, in the order in which to try them.
    order: Vec<Place>,
}

impl Site<'_> {
    fn can_put(&self, place: Place, value: i64) -> bool {
        self.pinned.get(place) == Some(false) && self.model.allows(&self.case.grid, place, value)
    }

    fn pin(&mut self, place: Place, value: i64) {
        self.case.grid.set(place, value);
        self.pinned.set(place, true);
        self.marks.push(place);
    }

    /// The wall all round, and the corners.
    fn lay_edge(&mut self) {
        let (mut wall, mut named) = (None, Vec::new());
        for rule in &self.model.rules {
            match rule {
                Rule::Border(values) => wall = Some(values[0]),
                Rule::WalledIn { walls, .. } => wall = wall.or(Some(walls[0])),
                Rule::Holds(Item::Corner(_), values) => named.extend(values),
                _ => {}
            }
        }
        named.sort_by_key(|&value| !self.model.is_free(value));
        for place in edge(&self.case.grid) {
            let wanted = wall.or(self.case.grid.get(place));
            let spare = [self.palette.floor, self.palette.any(self.dice)];
            let mut values = wanted.into_iter().chain(spare).chain(named.iter().copied());
            match values.find(|&value| self.can_put(place, value)) {
                Some(value) if self.model.is_free(value) => self.case.grid.set(place, value),
                Some(mark) => self.pin(place, mark),
                None => {}
            }
        }
    }

    /// The symbols that a rule limits.
    fn put_marks(&mut self) {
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
        let mut put = 0;
        // A mark that must be beside the one before may find its place earlier in the order.
        for index in 0..2 * self.order.len() {
            let place = self.order[index % self.order.len()];
            if put == count {
                break;
            }
            if self.can_put(place, symbol) && self.has_room(Item::Symbol(symbol), place) {
                self.pin(place, symbol);
                put += 1;
            }
        }
        put
    }

    /// Whether an item at `place` keeps the rules of position, among what has been put so far.
    fn has_room(&self, item: Item, place: Place) -> bool {
        let grid = &self.case.grid;
        let is_at = |other: Item, place| match other {
            Item::Symbol(symbol) => grid.get(place) == Some(symbol),
            Item::Place(index) => self
                .case
                .places
                .get(index)
                .is_some_and(|&pair| self.model.readings[0].place(pair) == place),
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

    fn put_place(&mut self, index: usize) {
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
        let cell = |place| {
            let old = Some(self.case.grid.get(place)?).filter(|&old| suits(old));
            let mut others =
                std::iter::once(self.palette.floor).chain(model.cells.symbols.iter().copied());
            let fits =
                |&value: &i64| suits(value) && model.is_free(value) && self.can_put(place, value);
            Some((place, old.or_else(|| others.find(fits))?))
        };
        self.has_room(item, model.readings[0].place(pair)).then_some(())?;
        model.readings.iter().map(|reading| cell(reading.place(pair))).collect()
    }

    /// Of each scattered symbol, as many as there must be. Those already there are used first.
    fn put_the_least(&mut self) {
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

    fn connect(&mut self) {
        let model = self.model;
        let mut rules: Vec<_> = model
            .rules
            .iter()
            .filter_map(|rule| match rule {
                Rule::Connected { items, walls } => Some((items, walls)),
                _ => None,
            })
            .collect();
        // A passage between marks makes new open cells, so all of those are connected last.
        rules.sort_by_key(|(items, _)| items.is_empty());
        for (items, walls) in rules {
            let targets = Survey::new(model, &self.case).to_connect(items, walls);
            let floor = self.palette.floor;
            let costs = Board::new(self.case.size().0, self.case.size().1, |place| {
                match self.case.grid.get(place).is_some_and(|value| walls.contains(&value)) {
                    true => self.can_put(place, floor).then_some(1),
                    false => Some(0),
                }
            });
            // Whatever is pinned must be reached, so the search starts from such a cell if it can.
            let is_pinned = |&place: &Place| self.pinned.get(place) == Some(true);
            let Some(root) = targets.iter().copied().find(is_pinned).or(targets.first().copied())
            else {
                continue;
            };
            let plan = connect(&costs, root, &targets);
            plan.to_open.into_iter().for_each(|place| self.case.grid.set(place, floor));
            for place in plan.out_of_reach {
                if self.can_put(place, walls[0]) {
                    self.case.grid.set(place, walls[0]);
                }
            }
        }
    }

    fn choose_numbers(&mut self) {
        for number in &self.model.numbers {
            self.case.numbers.push(match &number.values {
                Values::Range(range) if self.dice.percent(20) => {
                    self.dice.pick(&[*range.start(), *range.end()])
                }
                Values::Range(range) => self.dice.signed(range.clone()),
                Values::Tally(_) => 0,
            });
        }
        self.model.settle_numbers(&mut self.case);
    }
}
