//! Fills a family's pattern with the values that no rule limits.

use crate::{case::Grid, model::Model};
use maze_lab::{Board, Dice};
use std::ops::RangeInclusive;

/// The ground where every symbol is limited. No cell may hold it, so the marks must cover it all.
const NOTHING: i64 = i64::MIN;

/// The values that may be scattered, but for the wall.
pub struct Palette<'a> {
    model: &'a Model,
    /// A symbol is a range of one, and a range stands here a few times to be drawn more often.
    choices: Vec<RangeInclusive<i64>>,
    wall: Option<i64>,
    /// What most cells hold.
    pub floor: i64,
}

impl<'a> Palette<'a> {
    pub fn new(model: &'a Model, dice: &mut Dice) -> Self {
        let cells = &model.cells;
        let wall = cells.wall.filter(|&wall| model.is_free(wall));
        let symbols =
            cells.symbols.iter().filter(|&&symbol| model.is_free(symbol) && Some(symbol) != wall);
        let mut choices: Vec<_> = symbols.map(|&symbol| symbol..=symbol).collect();
        for range in &cells.ranges {
            choices.extend(vec![part_of(range, dice); 4]);
        }

        let mut palette = Self { model, choices, wall, floor: wall.unwrap_or(NOTHING) };
        let floor = cells.floor.filter(|&floor| model.is_free(floor));
        palette.floor = floor.unwrap_or_else(|| palette.any(dice));
        palette
    }

    pub fn any(&self, dice: &mut Dice) -> i64 {
        if self.choices.is_empty() {
            return self.floor;
        }
        let choice = self.choices[dice.below(self.choices.len())].clone();
        let value = if dice.percent(10) {
            dice.pick(&[*choice.start(), *choice.end()])
        } else {
            dice.signed(choice)
        };
        let is_limited = !self.model.is_free(value);
        if is_limited {
            self.floor
        } else {
            value
        }
    }

    pub fn ground(&self, dice: &mut Dice, pattern: &Board<bool>) -> Grid {
        // The percentage of the pattern's floor that gets any value.
        let variety = match (self.model.cells.floor, self.model.cells.ranges.is_empty()) {
            (Some(_), true) => dice.pick(&[0, 10, 30, 60, 100]),
            _ => dice.pick(&[0, 50, 100, 100, 100]),
        };
        Grid::new(pattern.height() as usize, pattern.width() as usize, |place| {
            match (pattern.get(place), self.wall) {
                (Some(true), Some(wall)) => wall,
                (Some(false), _) if !dice.percent(variety) => self.floor,
                _ => self.any(dice),
            }
        })
    }
}

/// Mostly the whole range. Its ends alone give ties, overflows and grids of one sign.
fn part_of(range: &RangeInclusive<i64>, dice: &mut Dice) -> RangeInclusive<i64> {
    let (least, most) = (*range.start(), *range.end());
    match dice.below(8) {
        0 => least..=least.saturating_add(3).min(most),
        1 => most.saturating_sub(3).max(least)..=most,
        _ => range.clone(),
    }
}
