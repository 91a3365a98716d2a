//! Matches lines against a layout. It forgives empty lines and blanks, and asks nothing of the rules.

use crate::{
    case::{Case, Grid},
    layout::{Field, Framing, Layout, Style},
    model::MOST_CELLS,
    text::{self, Line},
    words::counted,
};
use maze_core::{clean_text, Source};
use maze_lab::{require, Size, Violation};

// In bytes.
const FIRST_PIECE: usize = 1 << 20;
const MOST_BYTES: usize = 256 << 20;

/// A layout that gets through whole grids is likelier than one that gets far into its first.
pub const WHOLE_GRID_WEIGHT: usize = 3;

/// Where a case stands among the lines, which are counted from 0.
pub struct Block {
    pub start: usize,
    /// The numbers of its header and its footer.
    pub values: Vec<i64>,
    pub rows: Vec<usize>,
    pub width: usize,
    /// Where spaces are cells, how many before each row are only indentation.
    pub margin: usize,
}

/// The first line that does not fit a layout.
pub struct LayoutError {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
    /// The rows that did fit before it, with those of whole grids weighed more.
    pub progress: usize,
    pub kind: LayoutErrorKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LayoutErrorKind {
    WrongLine,
    /// More lines may fit.
    TooFewLines,
    /// The lines do fit, but look like something else.
    Doubt,
}

/// How much of an input to read.
#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    /// Why the case with this number may not have this size.
    pub size_fault: &'a dyn Fn(usize, Size) -> Option<String>,
    /// What follows this case is not looked at.
    pub last_case: Option<usize>,
}

impl Bounds<'_> {
    pub const NONE: Self = Self { size_fault: &|_, _| None, last_case: None };
}

/// Reads in growing pieces, so that an input that is wrong near its start is refused at once.
pub fn from_source(
    layout: &Layout,
    source: &mut dyn Source,
    bounds: Bounds,
) -> Result<(Vec<Line>, Vec<Block>), Violation> {
    let (mut saved, mut buffer, is_typed) = (Vec::new(), vec![0; 1 << 14], source.is_interactive());
    let mut next_look = FIRST_PIECE;
    loop {
        let length = source.read(&mut buffer)?;
        saved.extend(&buffer[..length]);
        require(saved.len() <= MOST_BYTES, (1, 1), "the input is larger than 256 MB")?;
        let has_ended = length == 0;
        if !(has_ended || is_typed || saved.len() >= next_look) {
            continue;
        }
        next_look *= 8;
        let mut clean = clean_text(&saved);
        // A line that is cut short may yet fit, unless it is no text.
        if !has_ended && !clean.contains(&0) {
            clean.truncate(clean.iter().rposition(|&byte| byte == b'\n').unwrap_or(0));
        }
        let lines = text::lines(&clean);
        let shows_its_end = is_typed && layout.framing != Framing::Unmarked;
        match layout.blocks(&lines, bounds) {
            Ok(blocks) if has_ended || shows_its_end || bounds.last_case == Some(blocks.len()) => {
                return Ok((lines, blocks));
            }
            Err(error) if has_ended || !is_typed && error.kind == LayoutErrorKind::WrongLine => {
                return Err(Violation { line: error.line, column: 1, rule: error.message });
            }
            _ => {}
        }
    }
}

impl Layout {
    /// Finds the cases. This takes a step for each line, not for each cell.
    pub fn blocks(&self, lines: &[Line], bounds: Bounds) -> Result<Vec<Block>, LayoutError> {
        let read = |has_blank_rows| {
            let (next, progress, padding) = (0, 0, 0);
            Cursor { layout: self, lines, bounds, next, progress, padding, has_blank_rows }.input()
        };
        match read(self.style == Style::CharactersAndSpaces) {
            Err(first) if self.style == Style::CharactersAndSpaces => {
                let is_open = |other: &LayoutError| other.kind == LayoutErrorKind::TooFewLines;
                let kind =
                    |other: LayoutError| if is_open(&other) { other.kind } else { first.kind };
                read(false).map_err(kind).map_err(|kind| LayoutError { kind, ..first })
            }
            blocks => blocks,
        }
    }

    pub fn case(&self, lines: &[Line], block: &Block) -> Case {
        let cells = |&row: &usize| lines[row].cells(self.style, block.margin, block.width);
        let rows: Vec<_> = block.rows.iter().map(cells).collect();
        let grid = Grid::new(rows.len(), block.width, |at| rows[at.0 as usize][at.1 as usize]);
        let mut case = Case { grid, numbers: Vec::new(), places: Vec::new() };
        let mut values = &block.values[..];
        for field in self.fields() {
            match field {
                Field::Number(_) => case.numbers.push(values[0]),
                Field::Place(_) => case.places.push([values[0], values[1]]),
                _ => {}
            }
            values = &values[field.length()..];
        }
        case
    }
}

struct Cursor<'a> {
    layout: &'a Layout,
    lines: &'a [Line],
    bounds: Bounds<'a>,
    next: usize,
    progress: usize,
    /// The spaces that short rows lack. Memory must follow the text, not what a header claims.
    padding: usize,
    /// Whether an empty line within a grid is a row of spaces.
    has_blank_rows: bool,
}

impl<'a> Cursor<'a> {
    fn input(mut self) -> Result<Vec<Block>, LayoutError> {
        let (framing, mut blocks) = (&self.layout.framing, Vec::new());
        let is_count = |found: &[i64]| matches!(found, [1..=i64::MAX]);
        let count = match framing {
            Framing::Counted => {
                self.numbers(is_count, &|| "the number of cases".into())?[0] as usize
            }
            _ => 1,
        };
        let starts_a_case = |line: &Line| match framing {
            Framing::Terminator(last) => !line.says(last),
            _ => *framing == Framing::Unmarked,
        };
        while blocks.len() < count || self.peek().is_some_and(starts_a_case) {
            blocks.push(self.block(blocks.len() + 1)?);
            if self.bounds.last_case == Some(blocks.len()) {
                return Ok(blocks);
            }
        }
        if let Framing::Terminator(last) = framing {
            self.next = self.next_text();
            self.peek().ok_or_else(|| self.error(&format!("a case or the line \"{last}\"")))?;
            self.next += 1;
        }
        if self.peek().is_some() {
            self.next = self.next_text();
            return Err(self.error("the end of the input"));
        }
        Ok(blocks)
    }

    fn block(&mut self, number: usize) -> Result<Block, LayoutError> {
        let (start, mut values) = (self.next_text(), Vec::new());
        let (mut height, mut width) = self.layout.fixed.unwrap_or_default();
        for fields in &self.layout.header {
            self.fields(fields, &mut values)?;
        }
        let mut at = 0;
        for &field in self.layout.header.iter().flatten() {
            let side = usize::try_from(values[at]).unwrap_or(usize::MAX);
            match field {
                Field::Height => height = side,
                Field::Width => width = side,
                Field::Side => (height, width) = (side, side),
                _ => {}
            }
            at += field.length();
        }
        if let Some(message) = (self.bounds.size_fault)(number, (height, width)) {
            let kind = LayoutErrorKind::WrongLine;
            return Err(LayoutError { line: start + 1, message, progress: 0, kind });
        }
        let rows: Vec<_> = (0..height).map(|_| self.row(width)).collect::<Result<_, _>>()?;
        let margin = self.margin(&rows, width)?;
        for fields in &self.layout.footer {
            self.fields(fields, &mut values)?;
        }
        self.progress += (WHOLE_GRID_WEIGHT - 1) * height;
        Ok(Block { start, values, rows, width, margin })
    }

    fn fields(&mut self, fields: &[Field], values: &mut Vec<i64>) -> Result<(), LayoutError> {
        if fields.is_empty() {
            self.next += usize::from(self.lines.get(self.next).is_some_and(Line::is_blank));
            return Ok(());
        }
        let each_number =
            || fields.iter().flat_map(|field| (0..field.length()).map(move |_| field));
        let length = each_number().count();
        let fits = |found: &[i64]| {
            found.len() == length
                && each_number().zip(found).all(|(field, &value)| !field.is_side() || value > 0)
        };
        let expected = || {
            let has_size = fields.iter().any(|field| field.is_side());
            let size = if has_size { " that gives a grid's size" } else { "" };
            format!("a line of {}{size}", counted(length, "number"))
        };
        values.extend(self.numbers(fits, &expected)?);
        Ok(())
    }

    fn numbers(
        &mut self,
        fits: impl Fn(&[i64]) -> bool,
        expected: &dyn Fn() -> String,
    ) -> Result<&'a [i64], LayoutError> {
        self.next = self.next_text();
        let found = self.peek().and_then(|line| line.numbers.as_deref());
        let found = found.filter(|found| fits(found)).ok_or_else(|| self.error(&expected()))?;
        self.next += 1;
        Ok(found)
    }

    fn row(&mut self, width: usize) -> Result<usize, LayoutError> {
        if !self.has_blank_rows {
            self.next = self.next_text();
        }
        let style = self.layout.style;
        let line = self.lines.get(self.next).filter(|line| line.is_row(style, width));
        let lacks = line.map_or(0, |line| width.saturating_sub(line.text.len()));
        self.padding = self.padding.saturating_add(lacks);
        if line.is_none() || self.padding > MOST_CELLS {
            return Err(self.not_a_row(width));
        }
        (self.next, self.progress) = (self.next + 1, self.progress + 1);
        Ok(self.next - 1)
    }

    /// What the longest row has too much, if every row can spare it.
    fn margin(&mut self, rows: &[usize], width: usize) -> Result<usize, LayoutError> {
        if self.layout.style != Style::CharactersAndSpaces {
            return Ok(0);
        }
        let lines = self.lines;
        let excess = |row: usize| lines[row].text.trim_end().len().saturating_sub(width);
        let rows = || rows.iter().copied().filter(|&row| !lines[row].is_blank());
        let spare = rows().map(|row| lines[row].indent()).min().unwrap_or(0);
        if let Some(row) = rows().find(|&row| excess(row) > spare) {
            self.next = row;
            return Err(self.not_a_row(width));
        }
        Ok(rows().map(excess).max().unwrap_or(0))
    }

    fn not_a_row(&self, width: usize) -> LayoutError {
        self.error(&format!("a row of {}", counted(width, "cell")))
    }

    /// The next line that is not blank, or the end.
    fn next_text(&self) -> usize {
        self.next + self.lines[self.next..].iter().take_while(|line| line.is_blank()).count()
    }

    fn peek(&self) -> Option<&'a Line> {
        self.lines.get(self.next_text())
    }

    fn error(&self, expected: &str) -> LayoutError {
        let found = self.lines.get(self.next).map_or("the end of the file".into(), Line::quoted);
        let has_ended = self.next >= self.lines.len();
        LayoutError {
            line: (self.next + 1).min(self.lines.len()).max(1),
            message: format!("expected {expected}, but found {found}"),
            progress: self.progress,
            kind: if has_ended { LayoutErrorKind::TooFewLines } else { LayoutErrorKind::WrongLine },
        }
    }
}
