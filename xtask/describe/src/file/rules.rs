//! Reads one line of the file's rules.

use super::{
    value::{require, Atom, Expected, List},
    OPEN_CELLS,
};
use crate::{
    layout::Field,
    model::{Model, MOST_CELLS},
    rule::{Position, Rule},
};
use serde::Deserialize;

/// One key says which rule a line is, and a few others may stand with it.
#[derive(Default, Deserialize, PartialEq)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a rule in { braces }")]
pub struct RuleLine {
    square: Option<bool>,
    count: Option<List<Atom>>,
    exactly: Option<Atom>,
    at_least: Option<Atom>,
    at_most: Option<Atom>,
    as_many: Option<List<Atom>>,
    edge: Option<List<Atom>>,
    at: Option<Atom>,
    holds: Option<List<Atom>>,
    avoids: Option<List<Atom>>,
    on_edge: Option<List<Atom>>,
    off_corners: Option<List<Atom>>,
    apart: Option<List<Atom>>,
    distinct: Option<List<Atom>>,
    together: Option<List<Atom>>,
    connected: Option<List<Atom>>,
    walled_in: Option<List<Atom>>,
    walls: Option<List<Atom>>,
    number: Option<Atom>,
}

impl RuleLine {
    pub fn read(mut self, model: &Model) -> Result<Rule, Expected> {
        let rule = self.take_rule(model)?;
        require(self == Self::default(), "the keys of one rule, and no other").map(|()| rule)
    }

    fn take_rule(&mut self, model: &Model) -> Result<Rule, Expected> {
        let symbols = |list: List<Atom>| list.each(|one| one.symbol(model));
        let cells = |list: List<Atom>| list.each(|one| one.cell(model));
        let items = |list: List<Atom>| list.each(|one| one.item(model));
        let mut walls = || cells(self.walls.take().ok_or("the key `walls`")?);
        let positions = [
            (Position::OnEdge, &mut self.on_edge),
            (Position::OffCorners, &mut self.off_corners),
            (Position::Apart, &mut self.apart),
            (Position::Distinct, &mut self.distinct),
            (Position::Together, &mut self.together),
        ];
        let position = positions.into_iter().find_map(|(kind, list)| Some((kind, list.take()?)));
        Ok(if let Some((position, list)) = position {
            Rule::Position(position, items(list)?)
        } else if let Some(is_square) = self.square.take() {
            require(is_square, "true; for other grids, drop the line")?;
            Rule::Square
        } else if let Some(list) = self.count.take() {
            self.take_count(symbols(list)?)?
        } else if let Some(list) = self.as_many.take() {
            Rule::AsMany(symbols(list)?)
        } else if let Some(list) = self.edge.take() {
            Rule::Border(cells(list)?)
        } else if let Some(at) = self.at.take() {
            match (self.holds.take(), self.avoids.take()) {
                (Some(list), None) => Rule::Holds(at.named_cell(model)?, cells(list)?),
                (None, Some(list)) => Rule::Avoids(at.named_cell(model)?, cells(list)?),
                _ => return Err("either `holds` or `avoids`".into()),
            }
        } else if let Some(list) = self.connected.take() {
            let is_all = matches!(list.items(), [only] if only.is(OPEN_CELLS));
            Rule::Connected {
                items: if is_all { Vec::new() } else { items(list)? },
                walls: walls()?,
            }
        } else if let Some(list) = self.walled_in.take() {
            Rule::WalledIn { items: items(list)?, walls: walls()? }
        } else {
            let number = self.number.take().ok_or("a key that says which rule this is")?;
            let fields = model.layout.fields().filter(|field| !matches!(field, Field::Place(_)));
            let fields: Vec<_> = fields.map(|field| (model.field_name(field), field)).collect();
            let Ok(Field::Number(number)) = number.choice(&fields) else {
                return Err("a name in `numbers`".into());
            };
            Rule::AtMost(number, self.at_most.take().ok_or("the key `at-most`")?.choice(&fields)?)
        })
    }

    fn take_count(&mut self, symbols: Vec<i64>) -> Result<Rule, Expected> {
        let [exactly, least, most] = [&mut self.exactly, &mut self.at_least, &mut self.at_most]
            .map(|bound| bound.take().map(|bound| bound.count(0..=MOST_CELLS)).transpose());
        let (least, most) = match (exactly?, least?, most?) {
            (Some(count), None, None) => (count, Some(count)),
            (None, least, most) if least.or(most).is_some() => (least.unwrap_or(0), most),
            _ => return Err("`exactly`, or else `at-least`, `at-most` or both".into()),
        };
        require(most.is_none_or(|most| least <= most), "`at-least` to be no more than `at-most`")?;
        Ok(Rule::Count { symbols, least, most })
    }
}
