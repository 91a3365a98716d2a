//! Reads the file, and makes sure that what it says can be done.

use super::{
    rules::{self, RuleLine},
    value::{require, Atom, Expected, List, MOST_ITEMS},
    FRAMINGS, VERSION,
};
use crate::{
    case::{Case, Reading},
    cells::Cells,
    generate,
    layout::{Field, Framing, Gap, Layout, Style},
    model::{Model, Number, Values, MOST_CELLS, MOST_SIDE},
    text::{is_plain, tidied},
};
use serde::Deserialize;
use serde_spanned::Spanned;
use std::collections::BTreeMap;

/// In a header and a footer together.
const MOST_FIELDS: usize = 100;

/// Where in the text something is wrong, in bytes, and what.
pub struct FileError(pub usize, pub String);

impl From<toml_edit::de::Error> for FileError {
    fn from(error: toml_edit::de::Error) -> Self {
        let at = error.span().map_or(0, |span| span.start);
        Self(at, format!("expected a description in TOML: {}", error.message()))
    }
}

/// Read first, since a later version may have keys that this one does not know.
#[derive(Deserialize)]
struct Versioned {
    version: Spanned<u64>,
}

/// Unknown keys are refused, so that a misspelt one does not drop a rule.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(rename = "version")]
    _version: u64,
    cases: Spanned<CasesValue>,
    most_cases: Option<Spanned<Atom>>,
    empty_line: Option<Spanned<Atom>>,
    header: Option<Spanned<List<String>>>,
    footer: Option<Spanned<List<String>>>,
    height: Spanned<List<Atom>>,
    width: Spanned<List<Atom>>,
    #[serde(default)]
    numbers: BTreeMap<Spanned<String>, NumberValue>,
    places: Option<Spanned<List<Atom>>>,
    cells: Spanned<Atom>,
    symbols: Option<Spanned<List<Atom>>>,
    ranges: Option<Spanned<Vec<[Atom; 2]>>>,
    floor: Option<Spanned<Atom>>,
    wall: Option<Spanned<Atom>>,
    #[serde(default)]
    rules: Vec<Spanned<RuleLine>>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a name, or { until = \"LINE\" }")]
enum CasesValue {
    Named(Atom),
    Until { until: String },
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected [least, greatest], or { counts = .. }"
)]
enum NumberValue {
    Range(List<i64>),
    Tally { counts: List<Atom> },
}

/// Reads a value, and puts its place into the error.
fn at<T, U>(
    value: &Spanned<T>,
    read: impl FnOnce(&T) -> Result<U, Expected>,
) -> Result<U, FileError> {
    read(value.get_ref()).map_err(|what| FileError(value.span().start, format!("expected {what}")))
}

/// The same for a key that may be left out.
fn optional<T, U>(
    value: &Option<Spanned<T>>,
    read: impl FnOnce(&T) -> Result<U, Expected>,
) -> Result<Option<U>, FileError> {
    value.as_ref().map(|value| at(value, read)).transpose()
}

/// The model, and a case that keeps its rules.
pub fn read(text: &str) -> Result<(Model, Case), FileError> {
    let latest = format!("version {VERSION}, the latest that this workbench knows");
    let Versioned { version } = toml_edit::de::from_str(text)?;
    at(&version, |version| require((1..=VERSION).contains(version), &latest))?;
    let file: File = toml_edit::de::from_str(text)?;
    let mut model = file.outline()?;
    file.add_cells(&mut model)?;
    file.add_fields(&mut model)?;
    for line in &file.rules {
        at(line, |_| require(model.rules.len() < MOST_ITEMS, "fewer rules"))?;
        model.rules.push(at(line, |line| rules::read(line, &model))?);
    }
    let is_in_step = !model.is_square() || model.heights == model.widths;
    at(&file.width, |_| require(is_in_step, "the same as for `height`, since grids are square"))?;
    let example = generate::example(&model).map_err(|breach| {
        let message = format!(
            "expected rules that can all be kept, but no grid was found that keeps this one along \
             with the rest: {}",
            breach.sentence
        );
        FileError(breach.rule.map_or(file.width.span(), |at| file.rules[at].span()).start, message)
    })?;
    Ok((model, example))
}

impl File {
    /// All but the cells, the fields and the rules.
    fn outline(&self) -> Result<Model, FileError> {
        let framing = at(&self.cases, |cases| match cases {
            CasesValue::Named(name) => name.choice(&FRAMINGS),
            CasesValue::Until { until } => {
                let line = tidied(until);
                require(is_plain(&line) && !line.is_empty(), "one line of ASCII, in quotes")?;
                Ok(Framing::Terminator(line))
            }
        })?;
        let most_cases = optional(&self.most_cases, |most| most.count(1..=1_000_000))?;
        let gap = optional(&self.empty_line, |gap| gap.choice(&Gap::ALL))?.unwrap_or(Gap::Nowhere);
        let style = at(&self.cells, |style| style.choice(&Style::ALL))?;
        let sides = |sides: &List<Atom>| sides.range(|side| side.count(1..=MOST_SIDE));
        let (heights, widths) = (at(&self.height, sides)?, at(&self.width, sides)?);
        let fits = heights.start().saturating_mul(*widths.start()) <= MOST_CELLS;
        let narrower = format!("a least width that keeps a grid within {MOST_CELLS} cells");
        at(&self.width, |_| require(fits, &narrower))?;
        let readings = optional(&self.places, |all| all.each(|one| one.choice(&Reading::ALL)))?;
        let (header, footer) = (Vec::new(), Vec::new());
        Ok(Model {
            most_cases: if framing == Framing::Single { 1 } else { most_cases.unwrap_or(2) },
            layout: Layout { framing, gap, header, footer, style, fixed: None },
            heights,
            widths,
            numbers: Vec::new(),
            places: Vec::new(),
            readings: readings.unwrap_or(vec![Reading::ALL[0].1]),
            cells: Cells::default(),
            rules: Vec::new(),
        })
    }

    fn add_cells(&self, model: &mut Model) -> Result<(), FileError> {
        let style = model.layout.style;
        let range = |[least, greatest]: &[Atom; 2]| {
            let range = least.value(style)?..=greatest.value(style)?;
            require(!range.is_empty(), "[least, greatest]").map(|()| range)
        };
        let ranges = optional(&self.ranges, |all| all.iter().map(range).collect())?;
        let symbols = optional(&self.symbols, |all| all.each(|one| one.value(style)))?;
        let cells = &mut model.cells;
        (cells.ranges, cells.symbols) = (ranges.unwrap_or_default(), symbols.unwrap_or_default());
        cells.symbols.sort_unstable();
        let are_few = (1..=2 * MOST_ITEMS).contains(&(cells.symbols.len() + cells.ranges.len()));
        at(&self.cells, |_| require(are_few, "a few `symbols` or `ranges` too"))?;
        let floor = optional(&self.floor, |floor| floor.cell(model))?;
        let wall = optional(&self.wall, |wall| wall.cell(model))?;
        optional(&self.wall, |_| require(wall != floor, "another value than the floor's"))?;
        (model.cells.floor, model.cells.wall) = (floor, wall);
        Ok(())
    }

    /// The header, the footer, and the numbers and places that they name.
    fn add_fields(&self, model: &mut Model) -> Result<(), FileError> {
        let mut values = BTreeMap::new();
        for (name, value) in &self.numbers {
            let value = at(name, |_| match value {
                NumberValue::Range(range) => range.range(|&end| Ok(end)).map(Values::Range),
                NumberValue::Tally { counts } => {
                    counts.each(|it| it.symbol(model)).map(Values::Tally)
                }
            });
            values.insert(name.get_ref().as_str(), value?);
        }
        let mut names = Vec::new();
        let mut lines = |lines: &List<String>| {
            let mut field = |name: &str| {
                let is_new = !names.iter().any(|used| used == name) && names.len() < MOST_FIELDS;
                require(is_new, &format!("at most {MOST_FIELDS} names, each only once"))?;
                names.push(name.to_owned());
                field(name, values.remove(name), model)
            };
            let line = |line: &String| line.split_whitespace().map(&mut field).collect();
            lines.items().iter().map(line).collect::<Result<Vec<Vec<_>>, _>>()
        };
        let header = optional(&self.header, &mut lines)?.unwrap_or_default();
        let footer = optional(&self.footer, &mut lines)?.unwrap_or_default();
        for name in self.numbers.keys() {
            let is_used = model.numbers.iter().any(|used| used.name == *name.get_ref());
            at(name, |name| require(is_used, &format!("`{name}` in `header` or `footer`")))?;
        }
        let sides = Field::SIDES.map(|(_, side)| header.concat().contains(&side));
        optional(&self.footer, |_| {
            require(!footer.concat().iter().any(|field| field.is_side()), "no size after the grid")
        })?;
        optional(&self.header, |_| {
            let starts_well = header.first().is_none_or(|line| !line.is_empty());
            require(starts_well, "a first line that is not empty; see `empty-line`")?;
            let is_size = matches!(sides, [true, true, false] | [false, false, _]);
            require(is_size, "both `height` and `width`, or `side`, or none")
        })?;
        let has_readings = model.places.is_empty() || self.places.is_some();
        at(&self.cases, |_| require(has_readings, "the key `places`, since there are places"))?;
        if sides == [false; 3] {
            for (key, range) in [(&self.height, &model.heights), (&self.width, &model.widths)] {
                let is_fixed = range.start() == range.end();
                at(key, |_| require(is_fixed, "one number, since no header gives the size"))?;
            }
            model.layout.fixed = Some((*model.heights.start(), *model.widths.start()));
        }
        (model.layout.header, model.layout.footer) = (header, footer);
        Ok(())
    }
}

/// Adds the number or the place that a name stands for to the model.
fn field(name: &str, values: Option<Values>, model: &mut Model) -> Result<Field, Expected> {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    match (Field::SIDES.iter().find(|(side, _)| *side == name), values) {
        (Some(&(_, side)), _) => Ok(side),
        (None, Some(values)) if is_plain => {
            model.numbers.push(Number { name: name.into(), values });
            Ok(Field::Number(model.numbers.len() - 1))
        }
        (None, None) if is_plain && name.starts_with("place") => {
            model.places.push(name.into());
            Ok(Field::Place(model.places.len() - 1))
        }
        _ => Err(format!(
            "`height`, `width`, `side`, a name that starts with `place`, or a plain name with a \
             line `numbers.NAME = [least, greatest]`, but found the unknown name `{name}`"
        )),
    }
}
