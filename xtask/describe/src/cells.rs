//! What a grid's cells may hold.

use std::ops::RangeInclusive;

#[derive(Clone, Default)]
pub struct Cells {
    /// The values that rules can count and place, in ascending order.
    pub symbols: Vec<i64>,
    /// Values that are all alike.
    pub ranges: Vec<RangeInclusive<i64>>,
    /// What an empty cell holds. Passages are made of it, and shrinking tends toward it.
    pub floor: Option<i64>,
    /// What the families build their patterns of.
    pub wall: Option<i64>,
}

impl Cells {
    pub fn admits(&self, value: i64) -> bool {
        self.index(value).is_some() || self.range_of(value).is_some()
    }

    /// Where a symbol stands among the symbols.
    pub fn index(&self, value: i64) -> Option<usize> {
        self.symbols.binary_search(&value).ok()
    }

    pub fn range_of(&self, value: i64) -> Option<&RangeInclusive<i64>> {
        self.ranges.iter().find(|range| range.contains(&value))
    }

    /// Neither floor nor wall.
    pub fn is_mark(&self, symbol: i64) -> bool {
        Some(symbol) != self.floor && Some(symbol) != self.wall
    }
}

/// The value nearest to 0.
pub fn simplest(range: &RangeInclusive<i64>) -> i64 {
    0.clamp(*range.start(), *range.end())
}

/// The cell that holds a character.
pub const fn code(character: char) -> i64 {
    character as i64
}
