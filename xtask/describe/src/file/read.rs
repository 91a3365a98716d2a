//! Reads the file, and makes sure that what it says can be done.

use super::{
    entry::{line_at, Entry},
    rules, Fault, FRAMINGS, VERSION,
};
use crate::{
    case::Reading,
    cells::Cells,
    generate,
    model::{Model, Number, Values, MOST_CELLS},
    shape::{Field, Framing, Gap, Shape, Style},
    text::{decode, is_plain, tidied},
    Description, SAMPLE_LIMIT,
};
use toml_edit::Document;

#[rustfmt::skip]
const KEYS: [&str; 16] = [
    "version", "cases", "most-cases", "empty-line", "header", "footer", "height", "width",
    "numbers", "places", "cells", "symbols", "ranges", "floor", "wall", "rules",
];
/// In a header and a footer together.
const MOST_FIELDS: usize = 100;

pub fn read(bytes: &[u8]) -> Result<Description, Fault> {
    if bytes.len() > SAMPLE_LIMIT {
        return Err((1, "expected a description, which is far shorter than 1 MB".into()));
    }
    let text = decode(bytes);
    let document = Document::parse(&text[..]).map_err(|error| {
        (
            line_at(&text, error.span()),
            format!("expected a description in TOML: {}", error.message()),
        )
    })?;
    let file = Entry::root(&text, document.as_item());
    let version = file.require("version")?;
    if version.count(1..=1_000_000)? > VERSION as usize {
        return Err(version.expected(&format!("{VERSION}, the latest that this workbench knows")));
    }
    file.allow_only(&KEYS)?;
    let mut model = outline(file)?;
    read_fields(file, &mut model)?;
    let lines = file.get("rules").map_or(Ok(Vec::new()), Entry::list)?;
    model.rules = lines.iter().map(|&line| rules::read(line, &model)).collect::<Result<_, _>>()?;
    let width = file.require("width")?;
    if model.is_square() && model.heights != model.widths {
        return Err(width.expected("the same as for `height`, since grids are square"));
    }
    let example = generate::example(&model).map_err(|breach| {
        let message = format!(
            "expected rules that can all be kept, but no grid was found that keeps this one along \
             with the rest: {}",
            breach.sentence
        );
        breach.rule.map_or(width, |index| lines[index]).fault(message)
    })?;
    Ok(Description { model, example })
}

/// All but the fields and the rules.
fn outline(file: Entry) -> Result<Model, Fault> {
    let framing = framing(file.require("cases")?)?;
    let most_cases = file.get("most-cases").map_or(Ok(2), |most| most.count(1..=1_000_000))?;
    let gap = file.get("empty-line").map_or(Ok(Gap::Nowhere), |gap| gap.choice(&Gap::ALL))?;
    let style = file.require("cells")?.choice(&Style::ALL)?;
    let sides = |key| file.require(key)?.range(|side| side.count(1..=SAMPLE_LIMIT));
    let (heights, widths) = (sides("height")?, sides("width")?);
    if heights.start().saturating_mul(*widths.start()) > MOST_CELLS {
        let expected = format!("a least width that keeps a grid within {MOST_CELLS} cells");
        return Err(file.require("width")?.expected(&expected));
    }
    let readings = file.get("places").map(|all| all.each(|one| one.choice(&Reading::ALL)));
    Ok(Model {
        most_cases: if framing == Framing::Single { 1 } else { most_cases },
        shape: Shape { framing, gap, header: Vec::new(), footer: Vec::new(), style, fixed: None },
        heights,
        widths,
        numbers: Vec::new(),
        places: Vec::new(),
        readings: readings.unwrap_or(Ok(vec![Reading::ALL[0].1]))?,
        cells: cells(file, style)?,
        rules: Vec::new(),
    })
}

fn framing(cases: Entry) -> Result<Framing, Fault> {
    if !cases.is_table() {
        let expected = "\"one\", \"counted\", \"until the end\" or { until = \"LINE\" }";
        return cases.choice(&FRAMINGS).map_err(|_| cases.expected(expected));
    }
    cases.allow_only(&["until"])?;
    let until = cases.require("until")?;
    let line = until.as_text().map(tidied).filter(|line| is_plain(line) && !line.is_empty());
    line.map(Framing::Terminator).ok_or_else(|| until.expected("one line of ASCII, in quotes"))
}

/// Any value that a cell of this style could hold.
pub fn value(entry: Entry, style: Style) -> Result<i64, Fault> {
    match (style, entry.as_text().map(str::as_bytes)) {
        (Style::Numbers, _) => entry.integer(),
        (Style::CharactersAndSpaces, Some(b" ")) => Ok(b' '.into()),
        (_, Some(b" ")) => {
            Err(entry.expected("no space, unless `cells` is \"characters and spaces\""))
        }
        (_, Some(&[byte])) if byte.is_ascii_graphic() => Ok(byte.into()),
        _ => Err(entry.expected("one ASCII character, in quotes")),
    }
}

/// A value that the cells do hold.
pub fn cell(entry: Entry, cells: &Cells, style: Style) -> Result<i64, Fault> {
    let found = Some(value(entry, style)?).filter(|&value| cells.admits(value));
    found.ok_or_else(|| entry.expected("a value in `symbols` or `ranges`"))
}

fn cells(file: Entry, style: Style) -> Result<Cells, Fault> {
    let mut cells = Cells::default();
    let ranges = file.get("ranges");
    if let Some(ranges) = ranges {
        cells.ranges = ranges.each(|range| match range.list()?.len() {
            2 => range.range(|end| value(end, style)),
            _ => Err(range.expected("[[least, greatest]], with both pairs of brackets")),
        })?;
    }
    if ranges.is_none() || file.get("symbols").is_some() {
        cells.symbols = file.require("symbols")?.each(|symbol| value(symbol, style))?;
        cells.symbols.sort_unstable();
    }
    let role = |key| file.get(key).map(|entry| cell(entry, &cells, style)).transpose();
    let (floor, wall) = (role("floor")?, role("wall")?);
    if floor.is_some() && floor == wall {
        return Err(file.require("wall")?.expected("another value than the floor's"));
    }
    Ok(Cells { floor, wall, ..cells })
}

/// The header, the footer, and the numbers and places that they name.
fn read_fields(file: Entry, model: &mut Model) -> Result<(), Fault> {
    let mut names = Vec::new();
    for key in ["header", "footer"] {
        let mut lines = Vec::new();
        for line in file.get(key).map_or(Ok(Vec::new()), Entry::list)? {
            let text = line
                .as_text()
                .ok_or_else(|| line.expected("names in quotes, such as \"height width\""))?;
            let mut fields = Vec::new();
            for name in text.split_whitespace() {
                if names.contains(&name) || names.len() == MOST_FIELDS {
                    return Err(
                        line.expected(&format!("at most {MOST_FIELDS} names, each only once"))
                    );
                }
                names.push(name);
                fields.push(field(file, line, name, model)?);
            }
            if key == "header" && lines.is_empty() && fields.is_empty() {
                return Err(line.expected("a first line that is not empty; see `empty-line`"));
            }
            lines.push(fields);
        }
        *(if key == "header" { &mut model.shape.header } else { &mut model.shape.footer }) = lines;
    }
    let numbers = file.get("numbers").map_or(Ok(Vec::new()), Entry::entries)?;
    if let Some(unused) =
        numbers.iter().find(|number| model.numbers.iter().all(|used| used.name != number.key))
    {
        return Err(unused
            .fault(format!("expected `{}` to be a number in `header` or `footer`", unused.key)));
    }
    if !model.places.is_empty() {
        file.require("places")?;
    }
    match Field::SIDES.map(|(_, side)| model.shape.has(side)) {
        [true, true, false] | [false, false, true] => {}
        [false, false, false] => {
            let side = |key| {
                let entry = file.require(key)?;
                let range = entry.range(|side| side.count(1..=SAMPLE_LIMIT))?;
                let is_fixed = range.start() == range.end();
                is_fixed
                    .then_some(*range.start())
                    .ok_or_else(|| entry.expected("one number, since no header gives the size"))
            };
            model.shape.fixed = Some((side("height")?, side("width")?));
        }
        _ => {
            return Err(file
                .require("header")?
                .expected("both `height` and `width`, or `side`, or none"))
        }
    }
    Ok(())
}

/// Adds the number or the place that a name stands for to the model.
fn field(file: Entry, line: Entry, name: &str, model: &mut Model) -> Result<Field, Fault> {
    if let Some(&(_, side)) = Field::SIDES.iter().find(|(side, _)| *side == name) {
        return (line.key == "header")
            .then_some(side)
            .ok_or_else(|| line.expected("no size after the grid"));
    }
    let is_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    match file.get("numbers").and_then(|numbers| numbers.get(name)) {
        Some(number) if is_name => {
            let values = if number.is_table() {
                number.allow_only(&["counts"])?;
                Values::Tally(rules::symbols(number.require("counts")?, model)?)
            } else {
                Values::Range(number.range(Entry::integer)?)
            };
            model.numbers.push(Number { name: name.into(), values });
            Ok(Field::Number(model.numbers.len() - 1))
        }
        None if is_name && name.starts_with("place") => {
            model.places.push(name.into());
            Ok(Field::Place(model.places.len() - 1))
        }
        _ => Err(line.fault(format!(
            "unknown name `{name}`; expected `height`, `width`, `side`, a name that starts with \
             `place`, or a plain name with a line `numbers.NAME = [least, greatest]`"
        ))),
    }
}
