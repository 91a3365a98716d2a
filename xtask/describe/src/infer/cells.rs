//! Guesses which values are symbols and which form ranges, and which are the floor and the wall.

use crate::{
    case::{edge, Case},
    cells::{code, Cells},
    layout::{Layout, Style},
};
use itertools::Itertools;
use std::{collections::BTreeMap, ops::RangeInclusive};

/// More distinct values than this are a range.
const MOST_SYMBOLS: usize = 5;
/// A puzzle of more tiles than this is taken for a range.
const MOST_TILES: usize = 100;

/// The usual symbols, the likeliest first. The first two floors and the first wall are nearly certain.
const FLOORS: &str = ". 0_";
const WALLS: &str = "#*Xx@1";

/// How often each value occurs in all the cases together.
struct ValueCounts<'a> {
    cases: &'a [Case],
    totals: BTreeMap<i64, usize>,
    is_numbers: bool,
}

/// The likeliest first. There is a second where the floor and the wall may be the other way round.
pub fn guesses(layout: &Layout, cases: &[Case]) -> Vec<Cells> {
    let mut seen =
        ValueCounts { cases, totals: BTreeMap::new(), is_numbers: layout.style == Style::Numbers };
    for value in cases.iter().flat_map(Case::cells) {
        *seen.totals.entry(value).or_default() += 1;
    }
    let all = || seen.totals.keys().copied();
    if layout.fixed.is_some() && seen.is_puzzle() {
        return vec![Cells { symbols: all().collect(), ..Cells::default() }];
    }
    let ranges = if seen.is_numbers { seen.number_range() } else { seen.character_ranges() };
    let symbols = all().filter(|value| !ranges.iter().any(|range| range.contains(value))).collect();
    let mut cells = Cells { symbols, ranges, floor: None, wall: None };
    let sure_wall = seen.sure_wall(&cells);
    cells.floor = seen.floor(&cells, sure_wall);
    cells.wall = sure_wall.or_else(|| seen.likely_wall(&cells));
    let is_sure =
        sure_wall.is_some() || cells.floor.is_some_and(|floor| seen.is_one_of(floor, &FLOORS[..2]));
    let may_swap = !is_sure && cells.ranges.is_empty() && cells.wall.is_some();
    let swapped = may_swap.then(|| Cells { floor: cells.wall, wall: cells.floor, ..cells.clone() });
    [cells].into_iter().chain(swapped).collect()
}

impl ValueCounts<'_> {
    fn counts(&self, value: i64) -> Vec<usize> {
        self.cases.iter().map(|case| case.tally(&[value])).collect()
    }

    /// Whether it occurs exactly once in every case.
    fn is_single(&self, value: i64) -> bool {
        self.totals[&value] == self.cases.len()
            && self.counts(value).iter().all(|&count| count == 1)
    }

    /// The value that a customary character stands for, if the cells have it.
    fn find(&self, character: char) -> Option<i64> {
        let value = if self.is_numbers { character.to_digit(10)?.into() } else { code(character) };
        self.totals.contains_key(&value).then_some(value)
    }

    fn is_one_of(&self, value: i64, characters: &str) -> bool {
        characters.chars().any(|character| self.find(character) == Some(value))
    }

    /// Whether every case is the same tiles in another order, as in the 15-puzzle.
    fn is_puzzle(&self) -> bool {
        let sorted = |case: &Case| case.cells().sorted().collect_vec();
        if !(MOST_SYMBOLS + 1..=MOST_TILES).contains(&self.totals.len()) {
            return false;
        }
        let tiles = sorted(&self.cases[0]);
        let gaps = tiles.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count();
        let is_numbered = tiles.len() == self.totals.len() && gaps <= 1;
        (self.cases.len() > 1 || is_numbered) && self.cases.iter().all(|case| sorted(case) == tiles)
    }

    fn number_range(&self) -> Vec<RangeInclusive<i64>> {
        let values: Vec<_> = self.totals.keys().copied().collect();
        // In a tiny grid, five values that never repeat are no sign of symbols.
        let never_repeat = values.len() > 2 && self.totals.values().all(|&total| total == 1);
        if values.len() <= MOST_SYMBOLS && !never_repeat {
            return Vec::new();
        }
        // A wall of -1, or a mark, may stand apart from the rest.
        let is_mark = |value| self.cases.len() > 1 && self.is_single(value);
        let (least, most) = (values[0], values[values.len() - 1]);
        let skips_least = least == -1 && values[1] > 0 || is_mark(least);
        let last = values.len() - 1 - usize::from(is_mark(most));
        vec![values[usize::from(skips_least)]..=values[last]]
    }

    /// Digits, small letters and capitals are each a range of their own, or else symbols.
    fn character_ranges(&self) -> Vec<RangeInclusive<i64>> {
        let has_floor = FLOORS[..2].chars().any(|floor| self.find(floor).is_some());
        let range = |(first, last): (char, char)| {
            let found: Vec<_> = self.totals.range(code(first)..=code(last)).collect();
            let range = *found.first()?.0..=*found.last()?.0;
            // Keys, doors and numbered goals: each is rare on a floor.
            let are_marks =
                has_floor && found.iter().all(|(_, &total)| total <= 2 * self.cases.len());
            let are_many = if first == '0' {
                found.len() > 2 && self.totals.len() > MOST_SYMBOLS
            } else {
                let is_alone = found.len() == self.totals.len();
                let is_dense = 2 * found.len() > range.clone().count();
                // Among many values, a few letters in a row are more digits, as in hexadecimal.
                let least = if self.totals.len() > 2 * MOST_SYMBOLS { 2 } else { MOST_SYMBOLS };
                found.len() > least && (is_dense || is_alone && found.len() > 2 * MOST_SYMBOLS)
            };
            (are_many && !are_marks).then_some(range)
        };
        [('0', '9'), ('A', 'Z'), ('a', 'z')].into_iter().filter_map(range).collect()
    }

    /// One case cannot show that a customary floor or wall occurs just once by rule.
    fn sure(&self, character: char) -> Option<i64> {
        self.find(character).filter(|&value| self.cases.len() == 1 || !self.is_single(value))
    }

    /// `#`, or what stands all round the edge.
    fn sure_wall(&self, cells: &Cells) -> Option<i64> {
        let corner = self.cases[0].grid.rows()[0][0];
        let is_walled = |case: &Case| {
            let (height, width) = case.grid.size();
            height.min(width) >= 3
                && edge(&case.grid).iter().all(|&place| case.grid.get(place) == Some(corner))
        };
        let may_be_wall = cells.index(corner).is_some() && !self.is_one_of(corner, &FLOORS[..2]);
        let border = (may_be_wall && self.totals.len() > 1 && self.cases.iter().all(is_walled))
            .then_some(corner);
        border.or(self.sure('#'))
    }

    fn floor(&self, cells: &Cells, wall: Option<i64>) -> Option<i64> {
        let sure = FLOORS[..2].chars().filter_map(|floor| self.sure(floor));
        let is_free = |&value: &i64| Some(value) != wall && !self.is_single(value);
        let commonest = || {
            let symbols = cells.symbols.iter().copied().filter(is_free);
            symbols.max_by_key(|symbol| self.totals[symbol]).filter(|_| cells.ranges.is_empty())
        };
        sure.max_by_key(|floor| self.totals[floor])
            .or_else(|| FLOORS[2..].chars().filter_map(|floor| self.find(floor)).find(is_free))
            .or_else(commonest)
    }

    fn likely_wall(&self, cells: &Cells) -> Option<i64> {
        let mut others = cells.symbols.clone();
        others.retain(|&symbol| Some(symbol) != cells.floor && !self.is_single(symbol));
        // Symbols that occur equally often are paired objects, and not walls.
        let counts: Vec<_> = others.iter().map(|&symbol| self.counts(symbol)).collect();
        let mut is_unmatched =
            counts.iter().map(|own| counts.iter().filter(|&other| other == own).count() == 1);
        others.retain(|_| is_unmatched.next() == Some(true));
        let customary = WALLS.chars().filter_map(|wall| self.find(wall));
        // Of `*` and `x`, the rarer is more likely something to collect.
        let customary = customary.rev().filter(|wall| others.contains(wall));
        let customary = customary.max_by_key(|wall| self.totals[wall]);
        let customary = others.contains(&-1).then_some(-1).or(customary);
        let has_marks = cells.symbols.iter().any(|&symbol| self.is_single(symbol));
        let commonest = others.iter().copied().max_by_key(|symbol| self.totals[symbol]);
        customary.or(commonest.filter(|_| others.len() == 1 || has_marks))
    }
}
