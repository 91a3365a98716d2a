//! Text as lines that can be matched against a layout quickly.

use crate::layout::Style;
use maze_lab::printable;

/// The lines of an input. The headings that get copied along with a sample are left out, and so
/// is what follows the heading of its output.
pub fn lines(clean: &[u8]) -> Vec<Line> {
    let text = String::from_utf8_lossy(clean).replace(['\t', '\u{a0}', '\u{3000}'], " ");
    let mut lines: Vec<_> = text.lines().take_while(|line| !is_heading(line, "output")).collect();
    let first = lines.iter_mut().find(|line| !line.trim().is_empty());
    if let Some(heading) = first.filter(|line| is_heading(line, "input")) {
        *heading = "";
    }
    lines.into_iter().map(Line::new).collect()
}

/// Such as `Sample Input 1` or `Output:`. The word alone could be a row of letters.
fn is_heading(line: &str, word: &str) -> bool {
    let line = line.trim();
    let starts_with = |start: &str| {
        line.get(..start.len()).is_some_and(|found| found.eq_ignore_ascii_case(start))
    };
    starts_with("sample ") && starts_with(&format!("sample {word}"))
        || starts_with(word) && &line[word.len()..] == ":"
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(' ').filter(|word| !word.is_empty())
}

/// `007` and `+7` are no numbers, since they would not be written back as they were.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let is_plain =
        |word: &str| word == "0" || !word.starts_with(['0', '+']) && !word.starts_with("-0");
    words(line).map(|word| word.parse().ok().filter(|_| is_plain(word))).collect()
}

pub struct Line {
    pub text: String,
    /// If every word is one.
    pub numbers: Option<Vec<i64>>,
    /// Whether it is all printable ASCII.
    pub is_plain: bool,
    words: usize,
    /// How many characters are not spaces.
    letters: usize,
}

impl Line {
    fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            numbers: numbers(text),
            is_plain: is_plain(text),
            words: words(text).count(),
            letters: text.bytes().filter(|&byte| byte != b' ').count(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.words == 0
    }

    pub fn indent(&self) -> usize {
        self.text.bytes().take_while(|&byte| byte == b' ').count()
    }

    /// What is left without a margin of spaces.
    pub fn past(&self, margin: usize) -> &str {
        self.text.get(margin..).unwrap_or_default()
    }

    /// Its numbers, or none if it has other words.
    pub fn values(&self) -> &[i64] {
        self.numbers.as_deref().unwrap_or_default()
    }

    /// Its words, with one space between them.
    pub fn tidied(&self) -> String {
        tidied(&self.text)
    }

    /// Its start, for a message.
    pub fn quoted(&self) -> String {
        let mut characters = self.text.trim().chars();
        let start: String = characters.by_ref().take(40).collect();
        let more = if characters.next().is_some() { "..." } else { "" };
        let remark = if self.is_plain { "" } else { ", which is not plain ASCII" };
        format!("\"{}{more}\"{remark}", printable(&start))
    }

    /// Whether it has the words of a tidy line.
    pub fn says(&self, tidy: &str) -> bool {
        self.letters <= tidy.len() && words(&self.text).eq(words(tidy))
    }

    /// How many cells it has as a row, if it can be one.
    pub fn width(&self, style: Style) -> Option<usize> {
        let (fits, width) = match style {
            Style::Characters => (self.words == 1, self.letters),
            Style::Numbers => (self.numbers.is_some(), self.words),
            Style::SpacedCharacters => (self.letters == self.words, self.words),
            Style::CharactersAndSpaces => (true, self.text.trim().len()),
        };
        (fits && self.is_plain).then_some(width)
    }

    /// Editors drop the spaces at the end of a line, so a row that may have some may be short.
    pub fn is_row(&self, style: Style, width: usize) -> bool {
        self.width(style).is_some_and(|found| {
            found == width || found < width && style == Style::CharactersAndSpaces
        })
    }

    /// The cells of a line that [`Line::is_row`].
    pub fn cells(&self, style: Style, margin: usize, width: usize) -> Vec<i64> {
        let codes = self.past(margin).bytes().map(i64::from);
        let space = i64::from(b' ');
        match style {
            Style::Numbers => self.values().into(),
            Style::CharactersAndSpaces => {
                codes.chain(std::iter::repeat(space)).take(width).collect()
            }
            _ => codes.filter(|&code| code != space).collect(),
        }
    }

    /// The column, from 1, at which a row's cell starts.
    pub fn column(&self, style: Style, margin: usize, cell: usize) -> usize {
        1 + match style {
            Style::Characters => self.indent() + cell,
            Style::CharactersAndSpaces => margin + cell,
            _ => {
                let bytes = self.text.as_bytes();
                let starts_word =
                    |&at: &usize| bytes[at] != b' ' && (at == 0 || bytes[at - 1] == b' ');
                (0..bytes.len()).filter(starts_word).nth(cell).unwrap_or(0)
            }
        }
    }
}

pub fn tidied(line: &str) -> String {
    words(line).collect::<Vec<_>>().join(" ")
}

pub fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| (b' '..=b'~').contains(&byte))
}
