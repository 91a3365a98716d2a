//! Matches lines against a shape. It forgives empty lines and blanks, and asks nothing of the rules.

use crate::{
    case::{Case, Grid},
    model::MOST_CELLS,
    shape::{Field, Framing, Shape, Style},
    text::Line,
    words::counted,
};
use maze_lab::Violation;

/// A shape that gets through whole grids is likelier than one that gets far into its first.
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

/// The first line that does not fit a shape.
pub struct Misfit {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
    /// The rows that did fit before it, with those of whole grids weighed more.
    pub progress: usize,
    /// Whether the lines do fit, but look like something else.
    pub is_doubt: bool,
}

impl From<Misfit> for Violation {
    fn from(misfit: Misfit) -> Self {
        Self { line: misfit.line, column: 1, rule: misfit.message }
    }
}

impl Shape {
    /// Finds the cases. This takes a step for each line, not for each cell.
    pub fn blocks(&self, lines: &[Line]) -> Result<Vec<Block>, Misfit> {
        let read = |has_blank_rows| {
            Cursor { shape: self, lines, next: 0, progress: 0, padding: 0, has_blank_rows }.input()
        };
        if self.style == Style::CharactersAndSpaces {
            read(true).or_else(|misfit| read(false).map_err(|_| misfit))
        } else {
            read(false)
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
    shape: &'a Shape,
    lines: &'a [Line],
    next: usize,
    progress: usize,
    /// The spaces that short rows lack. Memory must follow the text, not what a header claims.
    padding: usize,
    /// Whether an empty line within a grid is a row of spaces.
    has_blank_rows: bool,
}

impl<'a> Cursor<'a> {
    fn input(mut self) -> Result<Vec<Block>, Misfit> {
        let mut blocks = Vec::new();
        match &self.shape.framing {
            Framing::Single => blocks.push(self.block()?),
            Framing::Counted => {
                let expected = || "the number of cases".into();
                for _ in 0..self.numbers(|found| matches!(found, [1..=i64::MAX]), &expected)?[0] {
                    blocks.push(self.block()?);
                }
            }
            Framing::Unmarked => {
                while blocks.is_empty() || self.peek().is_some() {
                    blocks.push(self.block()?);
                }
            }
            Framing::Terminator(last) => {
                while blocks.is_empty() || self.peek().is_some_and(|line| !line.says(last)) {
                    blocks.push(self.block()?);
                }
                if self.peek().is_none() {
                    return Err(self.misfit(&format!("a case or the line \"{last}\"")));
                }
                self.next = self.next_text() + 1;
            }
        }
        if self.peek().is_some() {
            self.next = self.next_text();
            return Err(self.misfit("the end of the input"));
        }
        Ok(blocks)
    }

    fn block(&mut self) -> Result<Block, Misfit> {
        let (start, mut values) = (self.next_text(), Vec::new());
        let (mut height, mut width) = self.shape.fixed.unwrap_or_default();
        for fields in &self.shape.header {
            self.fields(fields, &mut values)?;
        }
        let mut at = 0;
        for &field in self.shape.header.iter().flatten() {
            let side = usize::try_from(values[at]).unwrap_or(usize::MAX);
            match field {
                Field::Height => height = side,
                Field::Width => width = side,
                Field::Side => (height, width) = (side, side),
                _ => {}
            }
            at += field.length();
        }
        let rows: Vec<_> = (0..height).map(|_| self.row(width)).collect::<Result<_, _>>()?;
        let margin = self.margin(&rows, width)?;
        for fields in &self.shape.footer {
            self.fields(fields, &mut values)?;
        }
        self.progress += (WHOLE_GRID_WEIGHT - 1) * height;
        Ok(Block { start, values, rows, width, margin })
    }

    fn fields(&mut self, fields: &[Field], values: &mut Vec<i64>) -> Result<(), Misfit> {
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
    ) -> Result<&'a [i64], Misfit> {
        self.next = self.next_text();
        let found = self.peek().and_then(|line| line.numbers.as_deref());
        let found = found.filter(|found| fits(found)).ok_or_else(|| self.misfit(&expected()))?;
        self.next += 1;
        Ok(found)
    }

    fn row(&mut self, width: usize) -> Result<usize, Misfit> {
        if !self.has_blank_rows {
            self.next = self.next_text();
        }
        let style = self.shape.style;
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
    fn margin(&mut self, rows: &[usize], width: usize) -> Result<usize, Misfit> {
        if self.shape.style != Style::CharactersAndSpaces {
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

    fn not_a_row(&self, width: usize) -> Misfit {
        self.misfit(&format!("a row of {}", counted(width, "cell")))
    }

    /// The next line that is not blank, or the end.
    fn next_text(&self) -> usize {
        self.next + self.lines[self.next..].iter().take_while(|line| line.is_blank()).count()
    }

    fn peek(&self) -> Option<&'a Line> {
        self.lines.get(self.next_text())
    }

    fn misfit(&self, expected: &str) -> Misfit {
        let found = self.lines.get(self.next).map_or("the end of the file".into(), Line::quoted);
        Misfit {
            line: (self.next + 1).min(self.lines.len()).max(1),
            message: format!("expected {expected}, but found {found}"),
            progress: self.progress,
            is_doubt: false,
        }
    }
}
