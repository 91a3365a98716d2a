//! Finds the simplest shape that every sample has, by trying each that the first sample suggests.

use super::{doubts, refusal, Sample};
use crate::{
    case::Case,
    read::{Block, Misfit, WHOLE_GRID_WEIGHT},
    shape::{Field, Framing, Gap, Shape, Style},
    text::Line,
};
use anyhow::Result;

const MOST_HEADER_LINES: usize = 4;
const MOST_FOOTER_LINES: usize = 2;
/// On one line of a header or a footer.
const MOST_NUMBERS: usize = 8;
/// Anything smaller, with no size given, is more likely a list of numbers.
const LEAST_FIXED_SIDE: usize = 3;

/// The shape, with each number that is no side as a [`Field::Number`], and each sample's cases.
pub fn find(samples: &[Sample]) -> Result<(Shape, Vec<Vec<Case>>)> {
    let lines = &samples[0].lines;
    let text: Vec<_> = lines.iter().filter(|line| !line.is_blank()).collect();
    let Some(first) = text.first() else {
        return Err(refusal(samples[0].name, 1, "it is empty"));
    };
    let has_drawn_spaces =
        text.iter().any(|line| line.text.contains("# ") && line.text.trim_end().contains(" #"));
    let mut furthest: Option<(&str, Misfit)> = None;
    for mut shape in sized(&text).into_iter().chain(fixed(lines, &text)) {
        match fit(&shape, samples) {
            Ok(inputs) => {
                add_empty_lines(&mut shape, samples, &inputs);
                let cases = |(sample, blocks): (&Sample, &Vec<Block>)| {
                    blocks.iter().map(|block| shape.case(&sample.lines, block)).collect()
                };
                let cases = samples.iter().zip(&inputs).map(cases).collect();
                return Ok((shape, cases));
            }
            Err((name, misfit)) => {
                // Almost anything fits these for a while, so their misfits say little.
                let is_loose = shape.fixed.is_some() && first.numbers.is_some() && !misfit.is_doubt
                    || !shape.footer.is_empty()
                    || shape.style == Style::CharactersAndSpaces && !has_drawn_spaces;
                if furthest
                    .as_ref()
                    .is_none_or(|(_, best)| !is_loose && misfit.progress > best.progress)
                {
                    furthest = Some((name, misfit));
                }
            }
        }
    }
    let at = |line: &Line, reason: String| {
        let before = lines.iter().take_while(|&other| !std::ptr::eq(other, line)).count();
        refusal(samples[0].name, before + 1, &reason)
    };
    Err(match (doubts::first_of_list(&text).filter(|_| samples.len() == 1), furthest) {
        (Some(line), _) => at(line, format!("{} {}", line.quoted(), doubts::A_LIST)),
        (None, Some((name, misfit))) => refusal(name, misfit.line, &misfit.message),
        (None, None) => {
            let expected = "expected a size, or the first row of at least 3 x 3 cells";
            at(first, format!("{expected}, but found {}", first.quoted()))
        }
    })
}

/// Each sample's cases, or the name of the first that does not fit, and where.
fn fit<'a>(shape: &Shape, samples: &[Sample<'a>]) -> Result<Vec<Vec<Block>>, (&'a str, Misfit)> {
    let (mut inputs, mut progress) = (Vec::new(), 0);
    for sample in samples {
        let further = |misfit: Misfit| {
            (sample.name, Misfit { progress: progress + misfit.progress, ..misfit })
        };
        let blocks = shape.blocks(&sample.lines).map_err(further)?;
        progress += WHOLE_GRID_WEIGHT * blocks.iter().map(|block| block.rows.len()).sum::<usize>();
        inputs.push(blocks);
    }
    match doubts::about(shape, samples, &inputs) {
        Some((line, message)) => {
            // Rows that only agree with each other count for less than those that fit a size.
            let progress = progress / if shape.fixed.is_some() { WHOLE_GRID_WEIGHT } else { 1 };
            Err((samples[0].name, Misfit { line: line + 1, message, progress, is_doubt: true }))
        }
        None => Ok(inputs),
    }
}

/// A framing, and the lines that it leaves to the cases.
fn framings<'a>(text: &'a [&'a Line]) -> Vec<(Framing, &'a [&'a Line])> {
    let mut all = Vec::new();
    if let [rest @ .., last] = text {
        let is_word =
            last.is_plain && last.width(Style::Characters).is_some_and(|width| width <= 12);
        let ends = last
            .numbers
            .as_ref()
            .map_or(is_word, |numbers| numbers.iter().all(|&number| number <= 0));
        all.extend(ends.then(|| (Framing::Terminator(last.tidied()), rest)));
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

/// The shapes whose header gives the size, the simplest first.
fn sized(text: &[&Line]) -> Vec<Shape> {
    use Field::{Height, Side, Width};
    let mut all = Vec::new();
    let sizes: [&[&[Field]]; 2] = [&[&[Height, Width], &[Width, Height]], &[&[Side]]];
    for after in 0..=MOST_FOOTER_LINES {
        for (orders, before) in sizes
            .iter()
            .flat_map(|orders| (1..=MOST_HEADER_LINES).map(move |before| (orders, before)))
        {
            for (framing, text) in framings(text) {
                let last_lines = text.len().checked_sub(after).map(|start| &text[start..]);
                let Some((head, foot)) = lengths(text.get(..before)).zip(lengths(last_lines))
                else {
                    continue;
                };
                let starts = size_starts(&head, orders[0].len()).into_iter();
                for (start, sides) in
                    starts.flat_map(|start| orders.iter().map(move |sides| (start, sides)))
                {
                    let mut header = fields(&[&head[..], &foot].concat(), sides, start);
                    let footer = header.split_off(before);
                    all.extend(Style::ALL.map(|(_, style)| Shape {
                        framing: framing.clone(),
                        gap: Gap::Nowhere,
                        header: header.clone(),
                        footer: footer.clone(),
                        style,
                        fixed: None,
                    }));
                }
            }
        }
    }
    all
}

/// The shapes whose grids all have one size, the simplest first.
fn fixed(lines: &[Line], text: &[&Line]) -> Vec<Shape> {
    let mut all = Vec::new();
    for before in 0..=MOST_HEADER_LINES {
        for (framing, rest) in framings(text) {
            let Some((head, &first_row)) = lengths(rest.get(..before)).zip(rest.get(before)) else {
                continue;
            };
            for (_, style) in Style::ALL {
                let Some(width) = first_row.width(style) else { continue };
                let is_row = |line: &Line| !line.is_blank() && line.is_row(style, width);
                let from_first_row =
                    lines.iter().skip_while(|&line| !std::ptr::eq(line, first_row));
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
                all.extend((height.min(width) >= LEAST_FIXED_SIDE).then(|| Shape {
                    framing: framing.clone(),
                    gap: Gap::Nowhere,
                    header: fields(&head, &[], 0),
                    footer: Vec::new(),
                    style,
                    fixed: Some((height, width)),
                }));
            }
        }
    }
    all
}

/// Those that the samples have in the same place throughout. A stray one is only untidy.
fn add_empty_lines(shape: &mut Shape, samples: &[Sample], inputs: &[Vec<Block>]) {
    let is_double_spaced =
        |sample: &Sample| sample.lines.windows(2).all(|pair| pair.iter().any(Line::is_blank));
    let (mut first, mut later, mut last, mut rows) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (sample, blocks) in
        samples.iter().zip(inputs).filter(|(sample, _)| !is_double_spaced(sample))
    {
        let follows_blank = |line: usize| line > 0 && sample.lines[line - 1].is_blank();
        first.push(shape.framing == Framing::Counted && follows_blank(blocks[0].start));
        later.extend(blocks[1..].iter().map(|block| follows_blank(block.start)));
        let terminator = sample.lines.iter().rposition(|line| !line.is_blank());
        last.push(
            matches!(shape.framing, Framing::Terminator(_))
                && terminator.is_some_and(follows_blank),
        );
        rows.extend(blocks.iter().map(|block| follows_blank(block.rows[0])));
    }
    let always = |found: &[bool]| !found.is_empty() && !found.contains(&false);
    let gaps = [(Gap::Before, &first), (Gap::After, &last), (Gap::Between, &later)];
    let gap = gaps.into_iter().find(|(_, found)| always(found) && !later.contains(&false));
    shape.gap = gap.map_or(Gap::Nowhere, |(gap, _)| gap);
    if always(&rows) && !shape.header.is_empty() {
        shape.header.push(Vec::new());
    }
}
