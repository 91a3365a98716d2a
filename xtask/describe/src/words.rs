//! A description in sentences, for the file's comments, `validate` and the questions of `stress`.

use crate::{
    case::{Corner, Reading},
    check::IndexedCase,
    layout::{Field, Style},
    model::{Model, Number, Values},
    rule::{Item, Position, Rule},
};
use std::{fmt::Display, ops::RangeInclusive};

impl Model {
    pub fn sides_sentence(&self) -> String {
        let (heights, widths) = (span(&self.heights), span(&self.widths));
        if heights == widths {
            format!("Each side of a grid is {heights}.")
        } else {
            format!("The height is {heights}, and the width is {widths}.")
        }
    }

    pub fn number_sentence(&self, Number { name, values }: &Number) -> String {
        match values {
            Values::Range(range) => format!("The number {name} is {}.", span(range)),
            Values::Tally(symbols) => {
                format!("The number {name} counts the cells with {}.", self.any_of(symbols))
            }
        }
    }

    pub fn places_sentence(&self) -> String {
        let readings = self.readings.iter().map(|&reading| name_of(&Reading::ALL, reading).into());
        let doubt = if self.readings.len() > 1 { ", whichever is meant" } else { "" };
        format!("A place is in the grid, as {}{doubt}.", listed(readings.collect(), "or"))
    }

    pub fn cells_sentence(&self) -> String {
        let range = |range: &RangeInclusive<i64>| {
            format!("from {} to {}", self.symbol(*range.start()), self.symbol(*range.end()))
        };
        let symbols = self.cells.symbols.iter().map(|&symbol| self.symbol(symbol));
        let all = symbols.chain(self.cells.ranges.iter().map(range));
        format!("A cell is {}.", listed(all.collect(), "or"))
    }

    pub fn sentence(&self, rule: &Rule) -> String {
        match rule {
            Rule::Square => {
                "Grids are square: a square sample does not show which side comes first.".into()
            }
            Rule::Count { symbols, least, most } => {
                let times = match (*least, *most) {
                    (least, None) => format!("at least {}", times(least)),
                    (least, Some(most)) if least == most => format!("exactly {}", times(most)),
                    (0, Some(most)) => format!("at most {}", times(most)),
                    (least, Some(most)) => format!("from {least} to {most} times"),
                };
                let each = if symbols.len() > 1 { "Each of " } else { "" };
                format!("{each}{} occurs {times}.", self.all_of(symbols))
            }
            Rule::AsMany(symbols) => format!("{} occur equally often.", self.all_of(symbols)),
            Rule::Border(values) if values.len() == 1 => {
                format!("The edge is {} all round.", self.any_of(values))
            }
            Rule::Border(values) => {
                let (wall, doors) = (self.symbol(values[0]), self.all_of(&values[1..]));
                format!("The edge is {wall} all round, but for {doors}.")
            }
            Rule::Holds(item, values) => {
                format!("The cell at {} is {}.", self.items(&[*item], "and"), self.any_of(values))
            }
            Rule::Avoids(item, values) => {
                format!(
                    "The cell at {} is not {}.",
                    self.items(&[*item], "and"),
                    self.any_of(values)
                )
            }
            Rule::Position(position, items) => {
                let items = self.items(items, "and");
                match position {
                    Position::OnEdge => format!("Only the edge holds {items}."),
                    Position::OffCorners => format!("The corners are free of {items}."),
                    Position::Apart => format!("No two of {items} are side by side."),
                    Position::Distinct => format!("No two of {items} are the same cell."),
                    Position::Together => format!("The cells of {items} are side by side."),
                }
            }
            Rule::Connected { items, walls } if items.is_empty() => {
                format!("All cells but {} are connected.", self.all_of(walls))
            }
            Rule::Connected { items, walls } => {
                format!(
                    "Paths that avoid {} connect {}.",
                    self.all_of(walls),
                    self.items(items, "and")
                )
            }
            Rule::WalledIn { items, walls } => {
                format!("Walls of {} close in {}.", self.all_of(walls), self.items(items, "and"))
            }
            Rule::AtMost(number, bound) => {
                let the = if bound.is_side() { "the " } else { "" };
                let (name, bound) = (&self.numbers[*number].name, self.field_name(*bound));
                format!("The number {name} is at most {the}{bound}.")
            }
        }
    }

    /// What a case does in place of keeping a rule, to follow the word "if".
    pub fn breach_clause(&self, rule: &Rule, indexed: &IndexedCase) -> String {
        match rule {
            Rule::Square => {
                let first = self.field_name(self.layout.first_side().unwrap_or(Field::Height));
                format!("the grid is not square, with its {first} given first")
            }
            Rule::Count { symbols, least, most } => {
                let allowed = *least..=most.unwrap_or(usize::MAX);
                let counts =
                    symbols.iter().map(|&symbol| (self.symbol(symbol), indexed.count(symbol)));
                let clause = |(symbol, count)| match count {
                    0 => format!("{symbol} does not occur"),
                    _ => format!("{symbol} occurs {}", times(count)),
                };
                listed(counts.filter(|it| !allowed.contains(&it.1)).map(clause).collect(), "and")
            }
            Rule::AsMany(symbols) => format!("{} do not occur equally often", self.all_of(symbols)),
            Rule::Border(values) => format!("the edge is not {} all round", self.symbol(values[0])),
            Rule::Holds(item, values) => {
                format!(
                    "the cell at {} is not {}",
                    self.items(&[*item], "and"),
                    self.any_of(values)
                )
            }
            Rule::Avoids(item, values) => {
                format!("the cell at {} is {}", self.items(&[*item], "and"), self.any_of(values))
            }
            Rule::Position(position, items) => {
                let (any, all) = (self.items(items, "or"), self.items(items, "and"));
                match position {
                    Position::OnEdge => format!("{any} is not on the edge"),
                    Position::OffCorners => format!("{any} is in a corner"),
                    Position::Apart => format!("two of {all} are side by side"),
                    Position::Distinct => format!("two of {all} are the same cell"),
                    Position::Together => format!("the cells of {all} are not side by side"),
                }
            }
            Rule::Connected { items, walls } if items.is_empty() => {
                format!("{} cuts some cells off", self.any_of(walls))
            }
            Rule::Connected { items, walls } => {
                format!(
                    "no path that avoids {} connects {}",
                    self.all_of(walls),
                    self.items(items, "and")
                )
            }
            Rule::WalledIn { items, .. } => {
                format!("{} is not walled in", self.items(items, "or"))
            }
            Rule::AtMost(number, bound) => {
                let (name, bound) = (&self.numbers[*number].name, self.field_name(*bound));
                format!("the number {name} is more than the {bound}")
            }
        }
    }

    /// A cell's value, as both a sentence and the file write it. Characters are printable ASCII,
    /// for which Rust's quoting is also TOML's.
    pub fn symbol(&self, value: i64) -> String {
        match self.layout.style {
            Style::Numbers => value.to_string(),
            style => format!("{:?}", style.cell(value)),
        }
    }

    pub fn field_name(&self, field: Field) -> &str {
        match field {
            Field::Number(index) => &self.numbers[index].name,
            Field::Place(index) => &self.places[index],
            side => name_of(&Field::SIDES, side),
        }
    }

    fn any_of(&self, values: &[i64]) -> String {
        listed(values.iter().map(|&value| self.symbol(value)).collect(), "or")
    }

    fn all_of(&self, values: &[i64]) -> String {
        listed(values.iter().map(|&value| self.symbol(value)).collect(), "and")
    }

    fn items(&self, items: &[Item], joint: &str) -> String {
        let name = |&item: &Item| match item {
            Item::Symbol(symbol) => self.symbol(symbol),
            Item::Place(index) => self.places[index].clone(),
            Item::Corner(corner) => format!("the {} corner", name_of(&Corner::ALL, corner)),
        };
        listed(items.iter().map(name).collect(), joint)
    }
}

/// Looks a value up in the table of all that its type has.
pub fn name_of<T: PartialEq>(all: &[(&'static str, T)], value: T) -> &'static str {
    all.iter().find(|(_, other)| *other == value).expect("the table is complete").0
}

/// `a, b or c`.
pub fn listed(mut words: Vec<String>, last_joint: &str) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() {
        last
    } else {
        format!("{} {last_joint} {last}", words.join(", "))
    }
}

/// `1 cell`, `2 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

pub fn span<T: Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("from {} to {}", range.start(), range.end())
    }
}
