//! Proposes rules, and keeps those that hold in every case. One that would add nothing is left out.

use crate::{
    case::{edge, Case, Corner},
    cells::code,
    check::IndexedCase,
    layout::{Field, Style},
    model::{Model, Values},
    rule::{Item, Position, Rule},
};
use itertools::{chain, Itertools};
use std::collections::BTreeSet;

/// A symbol that never occurs more often than this may be a mark, with rules on where it stands.
const MOST_OF_A_MARK: usize = 2;
/// An object in at most one of this many cells is rare. Statements often allow only a few keys or
/// goals, so that a program can try every subset of them.
const RARITY: usize = 10;
/// Among more marks than this, some pairs are apart by chance alone.
const MOST_PAIRED_MARKS: usize = 5;

/// Where nothing marks a route's ends, it runs between these.
pub const FAR_CORNERS: [Item; 2] = [Item::Corner(Corner::ALL[0].1), Item::Corner(Corner::ALL[3].1)];

pub fn all_that_hold(model: &Model, cases: &[Case]) -> Vec<Rule> {
    let cases = cases.iter().map(|case| IndexedCase::new(model, case)).collect();
    let mut proposer = Proposer { model, cases, rules: Vec::new() };
    if model.layout.has(Field::Height) {
        proposer.propose(Rule::Square);
    }
    proposer.numbers();
    if model.layout.fixed.is_some() && proposer.tiles() {
        return proposer.rules;
    }
    proposer.counts();
    proposer.border();
    proposer.cells_at_corners_and_places();
    proposer.positions();
    proposer.connections();
    proposer.rules
}

fn items(symbols: &[i64]) -> Vec<Item> {
    symbols.iter().copied().map(Item::Symbol).collect()
}

struct Proposer<'a> {
    model: &'a Model,
    cases: Vec<IndexedCase<'a>>,
    rules: Vec<Rule>,
}

impl Proposer<'_> {
    fn holds(&self, rule: &Rule) -> bool {
        self.cases.iter().all(|indexed| indexed.check(rule).is_ok())
    }

    /// Returns whether the rule was kept.
    fn propose(&mut self, rule: Rule) -> bool {
        let holds = self.holds(&rule);
        self.rules.extend(holds.then_some(rule));
        holds
    }

    fn counts_of(&self, symbol: i64) -> Vec<usize> {
        self.cases.iter().map(|indexed| indexed.count(symbol)).collect()
    }

    /// The symbols that are neither floor nor wall.
    fn objects(&self) -> Vec<i64> {
        let cells = &self.model.cells;
        cells.symbols.iter().copied().filter(|&symbol| cells.is_mark(symbol)).collect()
    }

    /// The objects that a rule keeps rare.
    fn marks(&self) -> Vec<Item> {
        let is_rare = |&symbol: &i64| {
            let is_bound =
                |rule: &Rule| matches!(rule, Rule::Count { most: Some(..=MOST_OF_A_MARK), .. });
            self.rules.iter().any(|rule| is_bound(rule) && rule.limits(symbol))
        };
        self.objects().into_iter().filter(is_rare).map(Item::Symbol).collect()
    }

    fn places(&self) -> Vec<Item> {
        (0..self.model.places.len()).map(Item::Place).collect()
    }

    fn has_inside(indexed: &IndexedCase) -> bool {
        indexed.case.grid.size().0.min(indexed.case.grid.size().1) >= 3
    }

    fn numbers(&mut self) {
        let numbers = self.model.numbers.iter().enumerate();
        let ranges = numbers.filter_map(|(index, number)| match &number.values {
            Values::Range(range) => Some((index, range)),
            Values::Tally(_) => None,
        });
        let ranges: Vec<_> = ranges.collect();
        for &(index, range) in &ranges {
            let sides =
                self.model.layout.fields().filter(|field| field.is_side() && *range.end() > 1);
            let overlapping = ranges
                .iter()
                .filter(|(other, bound)| *other != index && range.end() > bound.start());
            for bound in sides.chain(overlapping.map(|&(other, _)| Field::Number(other))) {
                self.propose(Rule::AtMost(index, bound));
            }
        }
    }

    /// Where there is no ground, the symbols are tiles that only change places.
    fn tiles(&mut self) -> bool {
        let cells = &self.model.cells;
        if cells.floor.is_some() || cells.wall.is_some() || !cells.ranges.is_empty() {
            return false;
        }
        let counts: BTreeSet<_> =
            cells.symbols.iter().map(|&symbol| self.cases[0].count(symbol)).collect();
        for count in counts {
            let mut symbols = cells.symbols.clone();
            symbols.retain(|&symbol| self.cases[0].count(symbol) == count);
            self.propose(Rule::Count { symbols, least: count, most: Some(count) });
        }
        true
    }

    fn counts(&mut self) {
        let mut unfixed: Vec<(Vec<usize>, Vec<i64>)> = Vec::new();
        let area: usize = self.cases.iter().map(|indexed| indexed.case.cells().count()).sum();
        for &symbol in &self.model.cells.symbols {
            let counts = self.counts_of(symbol);
            let (least, most) = counts.iter().copied().minmax().into_option().unwrap_or_default();
            let is_object = self.model.cells.is_mark(symbol);
            let is_given = self.model.numbers.iter().any(|number| {
                matches!(&number.values, Values::Range(range) if *range == (most as i64..=most as i64))
            });
            let together = Rule::Position(Position::Together, vec![Item::Symbol(symbol)]);
            let is_domino = is_object && most == 2 && least > 0 && self.holds(&together);
            let is_fixed = least == most && (most <= MOST_OF_A_MARK || is_given);
            let symbols = vec![symbol];
            if is_object && (is_fixed || most == 1 || is_domino) {
                self.rules.push(Rule::Count { symbols, least, most: Some(most) });
            } else if is_object && RARITY * counts.iter().sum::<usize>() <= area {
                let most = Some(most.max(MOST_OF_A_MARK + 1));
                self.rules.push(Rule::Count { symbols, least: least.min(1), most });
            } else if least > 0 {
                self.rules.push(Rule::Count { symbols, least: 1, most: None });
            }
            self.rules.extend(is_domino.then_some(together));
            if is_object && !is_fixed {
                match unfixed.iter_mut().find(|group| group.0 == counts) {
                    Some(group) => group.1.push(symbol),
                    None => unfixed.push((counts, vec![symbol])),
                }
            }
        }
        let groups = unfixed.into_iter().map(|group| group.1).filter(|symbols| symbols.len() > 1);
        self.rules.extend(groups.map(Rule::AsMany));
    }

    fn border(&mut self) {
        if !self.cases.iter().all(Self::has_inside) {
            return;
        }
        let grids = self.cases.iter().map(|indexed| &indexed.case.grid);
        let edges = grids.flat_map(|grid| edge(grid).into_iter().filter_map(|at| grid.get(at)));
        let edges = edges.collect_vec();
        let cells = &self.model.cells;
        let wall = cells.wall.filter(|wall| edges.contains(wall)).unwrap_or(edges[0]);
        let doors: Vec<_> = edges.iter().copied().filter(|&value| value != wall).collect();
        let are_doors = Some(wall) == cells.wall
            && 4 * doors.len() <= edges.len()
            && doors.iter().all(|&door| cells.index(door).is_some() && cells.is_mark(door));
        if doors.is_empty() || are_doors {
            self.rules.push(Rule::Border(chain([wall], BTreeSet::from_iter(doors)).collect()));
        } else if self.model.layout.style == Style::CharactersAndSpaces
            && cells.floor == Some(code(' '))
        {
            // The spaces beyond a ragged wall are not part of the maze.
            let items = [items(&self.objects()), self.places()].concat();
            if !items.is_empty() && Some(wall) == cells.wall {
                self.propose(Rule::WalledIn { items, walls: vec![wall] });
            }
        }
    }

    /// The wall and its doors, if there is one all round.
    fn wall_all_round(&self) -> Option<&[i64]> {
        self.rules.iter().find_map(|rule| match rule {
            Rule::Border(values) => Some(&values[..]),
            Rule::WalledIn { walls, .. } => Some(walls),
            _ => None,
        })
    }

    fn cells_at_corners_and_places(&mut self) {
        let cells = &self.model.cells;
        let corners = Corner::ALL.map(|(_, corner)| Item::Corner(corner));
        let has_no_doors = self.wall_all_round().is_some_and(|values| values.len() == 1);
        for item in corners.into_iter().filter(|_| !has_no_doors).chain(self.places()) {
            let first = &self.cases[0];
            let Some(value) = first.case.grid.get(first.places_of(&[item])[0]) else { continue };
            let is_the_wall = self.wall_all_round().is_some_and(|values| values[0] == value);
            // In one case, a value from a range is no sign of a rule.
            let is_telling = cells.index(value).is_some() || self.cases.len() > 1;
            let holds = Rule::Holds(item, vec![value]);
            if is_the_wall && matches!(item, Item::Corner(_)) && self.holds(&holds)
                || is_telling && self.propose(holds)
            {
                continue;
            }
            cells.wall.map(|wall| self.propose(Rule::Avoids(item, vec![wall])));
        }
    }

    fn positions(&mut self) {
        let doors = self.wall_all_round().map(|values| items(&values[1..]));
        let marks = self.marks();
        let is_cornered = |item: Item| {
            self.rules.iter().any(|rule| matches!(rule, Rule::Holds(Item::Corner(_), values) if item == Item::Symbol(values[0])))
        };
        let mut loose: Vec<_> = doors.unwrap_or_else(|| marks.clone());
        loose.retain(|&item| !is_cornered(item));
        // In a thin grid every cell is on the edge, which shows nothing.
        let shows_edge = self.cases.iter().any(Self::has_inside);
        for position in
            [Position::OnEdge, Position::OffCorners].into_iter().skip(usize::from(!shows_edge))
        {
            let mut items = loose.clone();
            items.retain(|&item| self.holds(&Rule::Position(position, vec![item])));
            self.rules.extend((!items.is_empty()).then_some(Rule::Position(position, items)));
        }
        self.propose_for_all_or_pairs(Position::Apart, &marks);
        self.propose_for_all_or_pairs(Position::Distinct, &self.places());
    }

    fn propose_for_all_or_pairs(&mut self, position: Position, items: &[Item]) {
        if !self.are_several(items)
            || self.propose(Rule::Position(position, items.into()))
            || items.len() > MOST_PAIRED_MARKS
        {
            return;
        }
        for pair in items.iter().copied().combinations(2) {
            self.propose(Rule::Position(position, pair));
        }
    }

    /// Whether they are more than one cell in some case.
    fn are_several(&self, items: &[Item]) -> bool {
        match items {
            [Item::Symbol(symbol)] => self.counts_of(*symbol).iter().any(|&count| count > 1),
            _ => items.len() > 1,
        }
    }

    fn connections(&mut self) {
        let Some(wall) = self.model.cells.wall else { return };
        let mut is_all = self.propose(Rule::Connected { items: Vec::new(), walls: vec![wall] });
        let (objects, marks) = (items(&self.objects()), self.marks());
        let mut ends = [marks.clone(), self.places()].concat();
        let has_start = !ends.is_empty();
        if !has_start {
            ends = FAR_CORNERS.into();
        }
        let all = [objects, self.places()].concat();
        if !is_all && has_start && self.are_several(&all) {
            is_all = self.propose(Rule::Connected { items: all, walls: vec![wall] });
        }
        // Any other symbol may be a second kind of wall.
        let others =
            self.objects().into_iter().filter(|&symbol| !marks.contains(&Item::Symbol(symbol)));
        let walls: Vec<_> = [wall].into_iter().chain(others).collect();
        let connected = |walls| Rule::Connected { items: ends.clone(), walls };
        if self.are_several(&ends)
            && !(walls.len() > 1 && self.propose(connected(walls)))
            && !is_all
        {
            self.propose(connected(vec![wall]));
        }
    }
}
