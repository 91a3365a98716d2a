//! Writes the file, with a comment beside each guess.

use super::{FRAMINGS, OPEN_CELLS, VERSION};
use crate::{
    case::{Corner, Reading},
    layout::{Field, Framing, Gap, Style},
    model::{Model, Values},
    rule::{Item, Position, Rule},
    words::name_of,
};
use itertools::Itertools;
use std::{fmt::Display, ops::RangeInclusive};

/// Where comments start, on lines that leave room.
const COMMENT_COLUMN: usize = 40;

pub fn write(model: &Model) -> String {
    let start = format!(
        "# A grid problem's input, guessed from its sample. Compare it with the statement.\n\
         version = {VERSION}\n"
    );
    let rules = model.rules.iter().map(|rule| {
        commented(&format!("    {{ {} }},", rule_entries(model, rule)), &model.sentence(rule))
    });
    let rules = format!(
        "# These hold in every case of the sample. Drop a line that the statement does not promise.\n\
         rules = [\n{}]\n",
        rules.collect::<String>()
    );
    [start, framing(model), header(model), cells(model), rules].join("\n")
}

fn commented(text: &str, comment: &str) -> String {
    format!("{text:COMMENT_COLUMN$} # {comment}\n")
}

fn line(key: &str, value: impl Display, comment: &str) -> String {
    commented(&format!("{key} = {value}"), comment)
}

/// All names are printable ASCII, for which Rust's quoting is also TOML's.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}

fn list(values: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", values.into_iter().join(", "))
}

/// A list of one needs no brackets.
fn one_or_list(values: Vec<String>) -> String {
    values.into_iter().exactly_one().unwrap_or_else(list)
}

fn bounds<T: Display>(range: &RangeInclusive<T>) -> String {
    format!("[{}, {}]", range.start(), range.end())
}

fn framing(model: &Model) -> String {
    let layout = &model.layout;
    let named = || quoted(name_of(&FRAMINGS, layout.framing.clone()));
    let (value, comment) = match &layout.framing {
        Framing::Single => return line("cases", named(), "An input is one case."),
        Framing::Counted => (named(), "The first line is the number of cases."),
        Framing::Unmarked => (named(), "Cases follow one another to the end of the file."),
        Framing::Terminator(last) => {
            (format!("{{ until = {last:?} }}"), "This line follows the last case.")
        }
    };
    let mut text = line("cases", value, comment);
    text += &line("most-cases", model.most_cases, "`stress` puts no more into one input.");
    if layout.gap != Gap::Nowhere {
        text += &line("empty-line", quoted(name_of(&Gap::ALL, layout.gap)), "As in the sample.");
    }
    text
}

fn header(model: &Model) -> String {
    let names = |line: &Vec<Field>| quoted(&line.iter().map(|&it| model.field_name(it)).join(" "));
    let (layout, mut text) = (&model.layout, String::new());
    let doubt =
        if model.rules.contains(&Rule::Square) { " Check the order of the sides." } else { "" };
    for (key, lines, comment) in [
        ("header", &layout.header, &format!("The lines before the grid.{doubt}")[..]),
        ("footer", &layout.footer, "The lines after the grid."),
    ] {
        if !lines.is_empty() {
            text += &line(key, list(lines.iter().map(names)), comment);
        }
    }
    for (key, range) in [("height", &model.heights), ("width", &model.widths)] {
        text += &match layout.fixed {
            Some(_) => line(key, range.start(), "No line gives it, so it never changes."),
            None => line(key, bounds(range), "Up to the sample's longest side."),
        };
    }
    for number in &model.numbers {
        let value = match &number.values {
            Values::Range(range) => bounds(range),
            Values::Tally(values) => format!("{{ counts = {} }}", symbols(model, values)),
        };
        text += &line(&format!("numbers.{}", number.name), value, &model.number_sentence(number));
    }
    if !model.places.is_empty() {
        let readings =
            model.readings.iter().map(|&reading| quoted(name_of(&Reading::ALL, reading)));
        let comment = match model.readings.len() {
            1 => "How a place's two numbers name a cell.",
            _ => "The sample allows each of these. Keep the right one.",
        };
        text += &line("places", one_or_list(readings.collect()), comment);
    }
    text
}

fn cells(model: &Model) -> String {
    let (cells, style) = (&model.cells, model.layout.style);
    let blanks = if style.is_spaced() { "Blanks stand" } else { "Nothing stands" };
    let comment = format!("{blanks} between the cells of a row.");
    let mut text = line("cells", quoted(name_of(&Style::ALL, style)), &comment);
    if !cells.symbols.is_empty() {
        let symbols = list(cells.symbols.iter().map(|&symbol| model.symbol(symbol)));
        text += &line("symbols", symbols, "Those in the sample.");
    }
    if !cells.ranges.is_empty() {
        let range = |range: &RangeInclusive<i64>| {
            bounds(&(model.symbol(*range.start())..=model.symbol(*range.end())))
        };
        let ranges = list(cells.ranges.iter().map(range));
        text += &line("ranges", ranges, "From the sample's least to its greatest.");
    }
    for (key, value, comment) in [
        ("floor", cells.floor, "What an empty cell seems to hold."),
        ("wall", cells.wall, "What seems to block the way."),
    ] {
        text.extend(value.map(|value| line(key, model.symbol(value), comment)));
    }
    text
}

fn symbols(model: &Model, values: &[i64]) -> String {
    one_or_list(values.iter().map(|&value| model.symbol(value)).collect())
}

fn rule_entries(model: &Model, rule: &Rule) -> String {
    let symbols = |values: &[i64]| symbols(model, values);
    let item = |&item: &Item| match item {
        Item::Symbol(symbol) => model.symbol(symbol),
        Item::Place(index) => quoted(&model.places[index]),
        Item::Corner(corner) => quoted(name_of(&Corner::ALL, corner)),
    };
    let items = |items: &[Item]| match items {
        [] => quoted(OPEN_CELLS),
        _ => one_or_list(items.iter().map(item).collect()),
    };
    match rule {
        Rule::Square => "square = true".into(),
        Rule::Count { symbols: counted, least, most } => {
            let bounds = match (*least, *most) {
                (least, None) => format!("at-least = {least}"),
                (least, Some(most)) if least == most => format!("exactly = {most}"),
                (0, Some(most)) => format!("at-most = {most}"),
                (least, Some(most)) => format!("at-least = {least}, at-most = {most}"),
            };
            format!("count = {}, {bounds}", symbols(counted))
        }
        Rule::AsMany(values) => format!("as-many = {}", symbols(values)),
        Rule::Border(values) => format!("edge = {}", symbols(values)),
        Rule::Holds(at, values) => format!("at = {}, holds = {}", item(at), symbols(values)),
        Rule::Avoids(at, values) => format!("at = {}, avoids = {}", item(at), symbols(values)),
        Rule::Position(position, of) => {
            format!("{} = {}", name_of(&Position::ALL, *position), items(of))
        }
        Rule::Connected { items: of, walls } => {
            format!("connected = {}, walls = {}", items(of), symbols(walls))
        }
        Rule::WalledIn { items: of, walls } => {
            format!("walled-in = {}, walls = {}", items(of), symbols(walls))
        }
        Rule::AtMost(number, bound) => {
            let (number, bound) = (&model.numbers[*number].name, model.field_name(*bound));
            format!("number = {number:?}, at-most = {bound:?}")
        }
    }
}
