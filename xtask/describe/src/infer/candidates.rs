//! The layouts that a sample's first and last lines suggest.

use crate::{
    layout::{Field, Framing, Gap, Layout, Style},
    text::Line,
};
use itertools::iproduct;

const MOST_HEADER_LINES: usize = 4;
const MOST_FOOTER_LINES: usize = 2;
/// On one line of a header or a footer.
const MOST_NUMBERS: usize = 8;
/// Anything smaller, with no size given, is more likely a list of numbers.
const LEAST_FIXED_SIDE: usize = 3;

/// The simplest first. `text` has those of the `lines` that are not blank, and at least one.
pub fn all(lines: &[Line], text: &[&Line]) -> Vec<Layout> {
    [sized(text), fixed(lines, text)].concat()
}

/// A framing, and the lines that it leaves to the cases.
fn framings<'a>(text: &'a [&'a Line]) -> Vec<(Framing, &'a [&'a Line])> {
    let mut all = Vec::new();
    if let [rest @ .., last] = text {
        let word = last.tidied();
        let is_word =
            last.is_plain && (word.len() == 1 || word.to_ascii_uppercase().starts_with("END"));
        let numbers = last.numbers.as_ref();
        let ends = numbers.map_or(is_word, |numbers| numbers.iter().all(|&number| number <= 0));
        all.extend(ends.then_some((Framing::Terminator(word), rest)));
    }
    if matches!(text[0].numbers.as_deref(), Some([_])) {
        all.push((Framing::Counted, &text[1..]));
    }
    all.extend([(Framing::Single, text), (Framing::Unmarked, text)]);
    all
}

/// How many numbers each line has, if they are all lines of a few numbers.
fn lengths(lines: Option<&[&Line]>) -> Option<Vec<usize>> {
    let length =
        |line: &&Line| Some(line.numbers.as_ref()?.len()).filter(|&length| length <= MOST_NUMBERS);
    lines?.iter().map(length).collect()
}

/// Lines of fields, with `sides` from the `start`-th on and numbers everywhere else.
fn fields(lengths: &[usize], sides: &[Field], start: usize) -> Vec<Vec<Field>> {
    let mut indices = 0..;
    let mut field = || match indices.next().unwrap_or_default() {
        index if index < start => Field::Number(index),
        index => {
            sides.get(index - start).copied().unwrap_or_else(|| Field::Number(index - sides.len()))
        }
    };
    lengths.iter().map(|&length| (0..length).map(|_| field()).collect()).collect()
}

/// Where among a header's numbers the sides may start: on its first line, or after one lone number.
/// Further down, any two numbers of a long list could pass for a size. Height and width share a
/// line, unless each has its own.
fn size_starts(lengths: &[usize], sides: usize) -> Vec<usize> {
    let in_line = |start: usize, rest: &[usize]| match rest {
        [1, 1, ..] => start..start + 1,
        [length, ..] => start..start + (length + 1).saturating_sub(sides),
        [] => 0..0,
    };
    let second = if lengths[0] == 1 { in_line(1, &lengths[1..]) } else { 0..0 };
    in_line(0, lengths).chain(second).collect()
}

/// The layouts whose header gives the size, the simplest first.
fn sized(text: &[&Line]) -> Vec<Layout> {
    use Field::{Height, Side, Width};
    let mut all = Vec::new();
    let sizes: [&[&[Field]]; 2] = [&[&[Height, Width], &[Width, Height]], &[&[Side]]];
    let shapes = iproduct!(0..=MOST_FOOTER_LINES, sizes, 1..=MOST_HEADER_LINES, framings(text));
    for (after, orders, before, (framing, text)) in shapes {
        let last_lines = text.len().checked_sub(after).map(|start| &text[start..]);
        let Some((head, foot)) = lengths(text.get(..before)).zip(lengths(last_lines)) else {
            continue;
        };
        let starts = size_starts(&head, orders[0].len());
        for (start, sides, (_, style)) in iproduct!(starts, orders, Style::ALL) {
            let mut header = fields(&[&head[..], &foot].concat(), sides, start);
            let (footer, framing) = (header.split_off(before), framing.clone());
            all.push(Layout { framing, gap: Gap::Nowhere, header, footer, style, fixed: None });
        }
    }
    all
}

/// The layouts whose grids all have one size, the simplest first.
fn fixed(lines: &[Line], text: &[&Line]) -> Vec<Layout> {
    let mut all = Vec::new();
    let shapes = iproduct!(0..=MOST_HEADER_LINES, framings(text), Style::ALL);
    for (before, (framing, rest), (_, style)) in shapes {
        let Some((head, &first_row)) = lengths(rest.get(..before)).zip(rest.get(before)) else {
            continue;
        };
        let Some(width) = first_row.width(style) else { continue };
        let is_row = |line: &Line| !line.is_blank() && line.is_row(style, width);
        let from_first_row = lines.iter().skip_while(|&line| !std::ptr::eq(line, first_row));
        let rows = rest[before..].iter().take_while(|line| is_row(line)).count();
        let unbroken = from_first_row.take_while(|line| is_row(line)).count().min(rows);
        let height = match (&framing, text[0].numbers.as_deref()) {
            (Framing::Counted, Some(&[count @ 1..=i64::MAX])) => {
                (rest.len() / count as usize).saturating_sub(before)
            }
            // An empty line ends a grid, unless it comes too soon for that.
            _ if unbroken >= LEAST_FIXED_SIDE && rows % unbroken == 0 => unbroken,
            _ => rows,
        };
        all.extend((height.min(width) >= LEAST_FIXED_SIDE).then(|| Layout {
            framing: framing.clone(),
            gap: Gap::Nowhere,
            header: fields(&head, &[], 0),
            footer: Vec::new(),
            style,
            fixed: Some((height, width)),
        }));
    }
    all
}
