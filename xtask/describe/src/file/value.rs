//! The values of the file, and what they mean in a description.

use crate::{case::Corner, layout::Style, model::Model, rule::Item, words::listed};
use serde::Deserialize;
use std::ops::RangeInclusive;

/// No list needs more, and the time to build a grid grows with their lengths.
pub const MOST_ITEMS: usize = 300;

/// What was expected in place of a value.
pub type Expected = String;

/// A cell's value, or a name.
#[derive(Deserialize, PartialEq)]
#[serde(untagged, expecting = "expected a whole number, or a text in quotes")]
pub enum Atom {
    Number(i64),
    Text(String),
    Flag(bool),
}

/// A list of one needs no brackets.
#[derive(Deserialize, PartialEq)]
#[serde(
    untagged,
    expecting = "expected the kind of value that the manual gives, or a list of them"
)]
pub enum List<T> {
    Many(Vec<T>),
    One(T),
}

pub fn require(holds: bool, expected: &str) -> Result<(), Expected> {
    holds.then_some(()).ok_or_else(|| expected.into())
}

impl<T> List<T> {
    pub fn items(&self) -> &[T] {
        match self {
            Self::Many(items) => items,
            Self::One(item) => std::slice::from_ref(item),
        }
    }

    /// Reads each item of a list that has at least one, and none twice.
    pub fn each<U: PartialEq>(
        &self,
        read: impl Fn(&T) -> Result<U, Expected>,
    ) -> Result<Vec<U>, Expected> {
        let count = self.items().len();
        require((1..=MOST_ITEMS).contains(&count), &format!("from 1 to {MOST_ITEMS} items"))?;
        let all: Vec<_> = self.items().iter().map(read).collect::<Result<_, _>>()?;
        require((0..count).all(|at| !all[..at].contains(&all[at])), "each item only once")?;
        Ok(all)
    }

    /// `[least, greatest]`, or one value for both.
    pub fn range<U: PartialOrd>(
        &self,
        read: impl Fn(&T) -> Result<U, Expected>,
    ) -> Result<RangeInclusive<U>, Expected> {
        let range = match self.items() {
            [only] => Some(read(only)?..=read(only)?),
            [least, greatest] => Some(read(least)?..=read(greatest)?),
            _ => None,
        };
        range.filter(|range| !range.is_empty()).ok_or_else(|| "[least, greatest]".into())
    }
}

impl Atom {
    pub fn is(&self, name: &str) -> bool {
        matches!(self, Self::Text(text) if text == name)
    }

    /// Looks it up in a table of names.
    pub fn choice<T: Clone>(&self, all: &[(&str, T)]) -> Result<T, Expected> {
        let found = all.iter().find(|(name, _)| self.is(name)).map(|(_, value)| value.clone());
        found.ok_or_else(|| listed(all.iter().map(|(name, _)| format!("{name:?}")).collect(), "or"))
    }

    pub fn count(&self, allowed: RangeInclusive<usize>) -> Result<usize, Expected> {
        match *self {
            Self::Number(count @ 0..) if allowed.contains(&(count as usize)) => Ok(count as usize),
            _ => Err(format!("a whole number from {} to {}", allowed.start(), allowed.end())),
        }
    }

    /// Any value that a cell of this style could hold.
    pub fn value(&self, style: Style) -> Result<i64, Expected> {
        match (style, self) {
            (Style::Numbers, &Self::Number(number)) => Ok(number),
            (Style::Numbers, _) => Err("a whole number".into()),
            (Style::CharactersAndSpaces, _) if self.is(" ") => Ok(b' '.into()),
            _ if self.is(" ") => {
                Err("no space, unless `cells` is \"characters and spaces\"".into())
            }
            (_, Self::Text(text)) if matches!(text.as_bytes(), [b'!'..=b'~']) => {
                Ok(text.as_bytes()[0].into())
            }
            _ => Err("one ASCII character, in quotes".into()),
        }
    }

    /// A value that the cells do hold.
    pub fn cell(&self, model: &Model) -> Result<i64, Expected> {
        let value = self.value(model.layout.style)?;
        require(model.cells.admits(value), "a value in `symbols` or `ranges`").map(|()| value)
    }

    pub fn symbol(&self, model: &Model) -> Result<i64, Expected> {
        let value = self.value(model.layout.style).ok();
        value.filter(|&it| model.cells.index(it).is_some()).ok_or_else(|| "one of `symbols`".into())
    }

    /// A place or a corner.
    pub fn named_cell(&self, model: &Model) -> Result<Item, Expected> {
        let place = model.places.iter().position(|name| self.is(name)).map(Item::Place);
        let found = place.or(self.choice(&Corner::ALL).ok().map(Item::Corner));
        found.ok_or_else(|| "a place in the header or a corner, such as \"top-left\"".into())
    }

    pub fn item(&self, model: &Model) -> Result<Item, Expected> {
        let symbol = |cell| self.symbol(model).map_err(|symbol| format!("{symbol}, {cell}"));
        self.named_cell(model).or_else(|cell| symbol(cell).map(Item::Symbol))
    }
}
