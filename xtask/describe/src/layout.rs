//! How an input is written: what stands around the cases, and what stands around each grid.

use crate::case::Case;

#[derive(Clone)]
pub struct Layout {
    pub framing: Framing,
    pub gap: Gap,
    /// The lines before the grid. One without fields is an empty line.
    pub header: Vec<Vec<Field>>,
    /// The lines after the grid.
    pub footer: Vec<Vec<Field>>,
    pub style: Style,
    /// The height and the width, where no header gives them.
    pub fixed: Option<(usize, usize)>,
}

#[derive(Clone, PartialEq)]
pub enum Framing {
    Single,
    Counted,
    /// This line follows the last case.
    Terminator(String),
    Unmarked,
}

/// Where an input has empty lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Nowhere,
    Between,
    Before,
    After,
}

/// A number, or for a place two, on a line before or after the grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Height,
    Width,
    /// Of a square.
    Side,
    Number(usize),
    Place(usize),
}

/// How a row is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Characters,
    Numbers,
    SpacedCharacters,
    /// A space is a cell like any other.
    CharactersAndSpaces,
}

impl Gap {
    /// With their names in a file.
    pub const ALL: [(&'static str, Self); 4] = [
        ("nowhere", Self::Nowhere),
        ("between cases", Self::Between),
        ("before each case", Self::Before),
        ("after each case", Self::After),
    ];
}

impl Field {
    /// With their names in a file.
    pub const SIDES: [(&'static str, Self); 3] =
        [("height", Self::Height), ("width", Self::Width), ("side", Self::Side)];

    /// How many numbers it takes.
    pub fn length(self) -> usize {
        1 + usize::from(matches!(self, Self::Place(_)))
    }

    /// The number that stands in it; for a place, its first.
    pub fn of(self, case: &Case) -> i64 {
        match self {
            Self::Height | Self::Side => case.grid.height().into(),
            Self::Width => case.grid.width().into(),
            Self::Number(index) => case.numbers[index],
            Self::Place(index) => case.places[index][0],
        }
    }

    pub fn is_side(self) -> bool {
        matches!(self, Self::Height | Self::Width | Self::Side)
    }
}

impl Style {
    /// With their names in a file, in the order in which a sample is tried.
    pub const ALL: [(&'static str, Self); 4] = [
        ("characters", Self::Characters),
        ("numbers", Self::Numbers),
        ("spaced characters", Self::SpacedCharacters),
        ("characters and spaces", Self::CharactersAndSpaces),
    ];

    pub fn is_spaced(self) -> bool {
        matches!(self, Self::Numbers | Self::SpacedCharacters)
    }

    pub fn cell(self, value: i64) -> String {
        match self {
            Self::Numbers => value.to_string(),
            _ => char::from(value as u8).into(),
        }
    }

    fn row(self, cells: &[i64]) -> String {
        if self.is_spaced() {
            cells.iter().map(|&value| self.cell(value)).collect::<Vec<_>>().join(" ")
        } else {
            cells.iter().map(|&value| char::from(value as u8)).collect()
        }
    }
}

impl Layout {
    /// Those of the header, and then those of the footer.
    pub fn fields(&self) -> impl Iterator<Item = Field> + '_ {
        self.header.iter().chain(&self.footer).flatten().copied()
    }

    pub fn first_side(&self) -> Option<Field> {
        self.fields().find(|field| field.is_side())
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields().any(|other| other == field)
    }

    /// The lines of one case.
    pub fn text(&self, case: &Case) -> String {
        let header = self.header.iter().map(|fields| line_of(fields, case));
        let rows = case.grid.rows().iter().map(|row| self.style.row(row));
        let footer = self.footer.iter().map(|fields| line_of(fields, case));
        header.chain(rows).chain(footer).map(|line| line + "\n").collect()
    }

    /// A whole input, from the text of each case.
    pub fn write(&self, cases: impl Iterator<Item = String>) -> String {
        let cases: Vec<_> = cases.collect();
        let text = match self.gap {
            Gap::Nowhere => cases.concat(),
            Gap::Between => cases.join("\n"),
            Gap::Before => cases.iter().flat_map(|case| ["\n", case]).collect(),
            Gap::After => cases.iter().flat_map(|case| [case, "\n"]).collect(),
        };
        match &self.framing {
            Framing::Counted => format!("{}\n{text}", cases.len()),
            Framing::Terminator(line) => text + line + "\n",
            Framing::Single | Framing::Unmarked => text,
        }
    }

    /// Whether a reader would take the case's first line for the end of the input.
    pub fn hides(&self, case: &Case) -> bool {
        let Framing::Terminator(terminator) = &self.framing else { return false };
        let header = self.header.first().map(|fields| line_of(fields, case));
        *terminator == header.unwrap_or_else(|| self.style.row(&case.grid.rows()[0]))
    }
}

fn line_of(fields: &[Field], case: &Case) -> String {
    let text = |&field: &Field| match field {
        Field::Place(index) => format!("{} {}", case.places[index][0], case.places[index][1]),
        _ => field.of(case).to_string(),
    };
    fields.iter().map(text).collect::<Vec<_>>().join(" ")
}
