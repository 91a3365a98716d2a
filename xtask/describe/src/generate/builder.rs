//! Builds one case. Each stage does what it can, and the caller checks the result.

use super::{connect::connect, families::Family, ground::Palette};
use crate::{
    case::{edge, Case},
    check::IndexedCase,
    model::{Model, Values},
    rule::{Item, Rule},
};
use itertools::Itertools;
use maze_lab::{Board, Dice, Place, Size};

pub fn build(model: &Model, dice: &mut Dice, family: &Family, size: Size) -> Case {
    let palette = Palette::new(model, dice);
    let pattern = (family.pattern)(dice, size);
    let grid = palette.ground(dice, &pattern);
    // Marks go on open cells first, so that they leave the pattern as it is.
    let mut order: Vec<_> = grid.places().collect();
    dice.shuffle(&mut order);
    if dice.percent(80) {
        let (open, walls): (Vec<_>, Vec<_>) =
            order.iter().partition(|&&at| pattern.get(at) == Some(false));
        order = [open, walls].concat();
    }
    let case = Case { grid, numbers: Vec::new(), places: Vec::new() };
    let pinned = Board::new(size.0, size.1, |_| false);
    let mut builder = Builder { model, dice, palette, case, pinned, marks: Vec::new(), order };
    builder.lay_edge();
    builder.put_marks();
    (0..model.places.len()).for_each(|index| builder.put_place(index));
    builder.put_the_least();
    builder.connect();
    builder.choose_numbers();
    builder.case
}

/// A case while it is built.
pub struct Builder<'a> {
    pub model: &'a Model,
    pub dice: &'a mut Dice,
    pub palette: Palette<'a>,
    pub case: Case,
    /// The cells that a rule depends on, which later stages leave alone.
    pub pinned: Board<bool>,
    /// The cells that were pinned for a mark or a place.
    pub marks: Vec<Place>,
    /// Every place, in the order in which to try them.
    pub order: Vec<Place>,
}

impl Builder<'_> {
    pub fn can_put(&self, place: Place, value: i64) -> bool {
        self.pinned.get(place) == Some(false) && self.model.allows(&self.case.grid, place, value)
    }

    pub fn pin(&mut self, place: Place, value: i64) {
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

    fn connect(&mut self) {
        let model = self.model;
        let rules = model.rules.iter().filter_map(|rule| match rule {
            Rule::Connected { items, walls } => Some((items, walls)),
            _ => None,
        });
        // A passage between marks makes new open cells, so all of those are connected last.
        for (items, walls) in rules.sorted_by_key(|(items, _)| items.is_empty()) {
            let targets = IndexedCase::new(model, &self.case).cells_to_connect(items, walls);
            let floor = self.palette.floor;
            let costs = Board::new(self.case.grid.size().0, self.case.grid.size().1, |place| {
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
            let passages = connect(&costs, root, &targets);
            passages.to_open.into_iter().for_each(|place| self.case.grid.set(place, floor));
            for place in passages.out_of_reach {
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
