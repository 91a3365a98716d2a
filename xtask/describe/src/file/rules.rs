//! Reads one line of the file's rules.

use super::{
    entry::{any_key, Entry},
    read::{cell, value},
    Fault, OPEN_CELLS,
};
use crate::{
    case::Corner,
    model::{Model, MOST_CELLS},
    rule::{Item, Position, Rule},
    shape::Field,
};

/// The key that says which rule a line is, and the others that may stand with it.
const KINDS: [(&str, &[&str]); 13] = [
    ("square", &[]),
    ("count", &["exactly", "at-least", "at-most"]),
    ("as-many", &[]),
    ("edge", &[]),
    ("at", &["holds", "avoids"]),
    ("on-edge", &[]),
    ("off-corners", &[]),
    ("apart", &[]),
    ("distinct", &[]),
    ("together", &[]),
    ("connected", &["walls"]),
    ("walled-in", &["walls"]),
    ("number", &["at-most"]),
];

pub fn read(line: Entry, model: &Model) -> Result<Rule, Fault> {
    line.entries()?;
    let (subject, others) = KINDS
        .iter()
        .find_map(|&(key, others)| Some((line.get(key)?, others)))
        .ok_or_else(|| {
            line.expected(&format!("a rule with the key {}", any_key(&KINDS.map(|kind| kind.0))))
        })?;
    line.allow_only(&[&[subject.key], others].concat())?;
    let cells = |entry: Entry| entry.each(|one| cell(one, &model.cells, model.shape.style));
    let items = || subject.each(|one| item(one, model));
    Ok(match subject.key {
        "square" if subject.as_bool() == Some(true) => Rule::Square,
        "square" => return Err(subject.expected("true; for other grids, drop the line")),
        "count" => count(line, symbols(subject, model)?)?,
        "as-many" => Rule::AsMany(symbols(subject, model)?),
        "edge" => Rule::Border(cells(subject)?),
        "at" => match (item(subject, model), line.get("holds"), line.get("avoids")) {
            (Ok(Item::Symbol(_)) | Err(_), ..) => return Err(subject.expected(NAMED_CELL)),
            (Ok(item), Some(values), None) => Rule::Holds(item, cells(values)?),
            (Ok(item), None, Some(values)) => Rule::Avoids(item, cells(values)?),
            _ => return Err(line.expected("either `holds` or `avoids`")),
        },
        "connected" => {
            let items = if subject.as_text() == Some(OPEN_CELLS) { Vec::new() } else { items()? };
            Rule::Connected { items, walls: cells(line.require("walls")?)? }
        }
        "walled-in" => Rule::WalledIn { items: items()?, walls: cells(line.require("walls")?)? },
        "number" => {
            let is_number = |field: &Field| !matches!(field, Field::Place(_));
            let fields = model
                .shape
                .fields()
                .filter(is_number)
                .map(|field| (model.field_name(field), field));
            let fields: Vec<_> = fields.collect();
            let Ok(Field::Number(number)) = subject.choice(&fields) else {
                return Err(subject.expected("a name in `numbers`"));
            };
            Rule::AtMost(number, line.require("at-most")?.choice(&fields)?)
        }
        key => {
            let position = Position::ALL.into_iter().find(|(name, _)| *name == key);
            Rule::Position(position.expect("the other kinds are positions").1, items()?)
        }
    })
}

const NAMED_CELL: &str = "a place in the header or a corner, such as \"top-left\"";

fn count(line: Entry, symbols: Vec<i64>) -> Result<Rule, Fault> {
    let bound = |key| line.get(key).map(|entry| entry.count(0..=MOST_CELLS)).transpose();
    let (least, most) = match (bound("exactly")?, bound("at-least")?, bound("at-most")?) {
        (Some(count), None, None) => (count, Some(count)),
        (None, least, most) if least.or(most).is_some() => (least.unwrap_or(0), most),
        _ => return Err(line.expected("`exactly`, or else `at-least`, `at-most` or both")),
    };
    if most.is_some_and(|most| most < least) {
        return Err(line.expected("`at-least` to be no more than `at-most`"));
    }
    Ok(Rule::Count { symbols, least, most })
}

pub fn symbols(entry: Entry, model: &Model) -> Result<Vec<i64>, Fault> {
    entry.each(|one| symbol(one, model).ok_or_else(|| one.expected("one of `symbols`")))
}

fn symbol(entry: Entry, model: &Model) -> Option<i64> {
    value(entry, model.shape.style).ok().filter(|&value| model.cells.index(value).is_some())
}

fn item(entry: Entry, model: &Model) -> Result<Item, Fault> {
    let place = model.places.iter().position(|name| Some(&name[..]) == entry.as_text());
    let corner = entry.choice(&Corner::ALL).ok().map(Item::Corner);
    let found = place.map(Item::Place).or(corner).or(symbol(entry, model).map(Item::Symbol));
    found.ok_or_else(|| entry.expected(&format!("one of `symbols`, {NAMED_CELL}")))
}
