//! Reads one line of the file's rules.

use super::{
    value::{require, Atom, Expected, List},
    OPEN_CELLS,
};
use crate::{
    layout::Field,
    model::{Model, MOST_CELLS},
    rule::{Position, Rule},
    words::listed,
};
use std::collections::BTreeMap;

pub type RuleLine = BTreeMap<String, List<Atom>>;

/// The keys, in alphabetical order, say which rule a line is.
pub fn read(line: &RuleLine, model: &Model) -> Result<Rule, Expected> {
    let symbols = |key: &str| line[key].each(|one| one.symbol(model));
    let cells = |key: &str| line[key].each(|one| one.cell(model));
    let items = |key: &str| line[key].each(|one| one.item(model));
    let one = |key: &str| match line[key].items() {
        [only] => Ok(only),
        _ => Err(format!("one value for `{key}`")),
    };
    let bound = |key: &str| one(key)?.count(0..=MOST_CELLS);
    let count = |least, most: Option<usize>| {
        require(most.is_none_or(|most| least <= most), "`at-least` to be no more than `at-most`")?;
        symbols("count").map(|symbols| Rule::Count { symbols, least, most })
    };
    let keys: Vec<_> = line.keys().map(String::as_str).collect();
    if let Some(&(key, position)) = Position::ALL.iter().find(|(key, _)| keys == [*key]) {
        return Ok(Rule::Position(position, items(key)?));
    }
    Ok(match keys[..] {
        ["square"] if *one("square")? == Atom::Flag(true) => Rule::Square,
        ["square"] => return Err("true; for other grids, drop the line".into()),
        ["count", "exactly"] => count(bound("exactly")?, Some(bound("exactly")?))?,
        ["at-least", "count"] => count(bound("at-least")?, None)?,
        ["at-most", "count"] => count(0, Some(bound("at-most")?))?,
        ["at-least", "at-most", "count"] => count(bound("at-least")?, Some(bound("at-most")?))?,
        ["as-many"] => Rule::AsMany(symbols("as-many")?),
        ["edge"] => Rule::Border(cells("edge")?),
        ["at", "holds"] => Rule::Holds(one("at")?.named_cell(model)?, cells("holds")?),
        ["at", "avoids"] => Rule::Avoids(one("at")?.named_cell(model)?, cells("avoids")?),
        ["connected", "walls"] => {
            let is_all = one("connected").is_ok_and(|only| only.is(OPEN_CELLS));
            let items = if is_all { Vec::new() } else { items("connected")? };
            Rule::Connected { items, walls: cells("walls")? }
        }
        ["walled-in", "walls"] => {
            Rule::WalledIn { items: items("walled-in")?, walls: cells("walls")? }
        }
        ["at-most", "number"] => {
            let fields = model.layout.fields().filter(|field| !matches!(field, Field::Place(_)));
            let fields: Vec<_> = fields.map(|field| (model.field_name(field), field)).collect();
            let Ok(Field::Number(number)) = one("number")?.choice(&fields) else {
                return Err("a name in `numbers`".into());
            };
            Rule::AtMost(number, one("at-most")?.choice(&fields)?)
        }
        _ => {
            let found = listed(keys.iter().map(|key| format!("`{key}`")).collect(), "and");
            return Err(format!(
                "the keys of one rule in docs/describe.md, but found {{ {found} }}"
            ));
        }
    })
}
