//! Finds the simplest layout that every sample has, by trying each that the first sample suggests.

use super::{candidates, doubts, lists, refusal, Sample};
use crate::{
    case::Case,
    layout::{Framing, Gap, Layout, Style},
    read::{Block, Bounds, LayoutError, LayoutErrorKind, WHOLE_GRID_WEIGHT},
    text::Line,
};
use anyhow::Result;

/// The layout, with each number that is no side as a plain number, and each sample's cases.
pub fn find(samples: &[Sample]) -> Result<(Layout, Vec<Vec<Case>>)> {
    let lines = &samples[0].lines;
    let text: Vec<_> = lines.iter().filter(|line| !line.is_blank()).collect();
    let Some(first) = text.first() else {
        return Err(refusal(samples[0].name, 1, "it is empty"));
    };
    let has_drawn_spaces =
        text.iter().any(|line| line.text.contains("# ") && line.text.trim_end().contains(" #"));
    let mut furthest: Option<(&str, LayoutError)> = None;
    for mut layout in candidates::all(lines, &text) {
        match fit(&layout, samples) {
            Ok(inputs) => {
                add_empty_lines(&mut layout, samples, &inputs);
                let cases = |(sample, blocks): (&Sample, &Vec<Block>)| {
                    blocks.iter().map(|block| layout.case(&sample.lines, block)).collect()
                };
                let cases = samples.iter().zip(&inputs).map(cases).collect();
                return Ok((layout, cases));
            }
            Err((name, error)) => {
                // Almost anything fits these for a while, so their errors say little.
                let is_loose = layout.fixed.is_some()
                    && first.numbers.is_some()
                    && error.kind != LayoutErrorKind::Doubt
                    || !layout.footer.is_empty()
                    || layout.style == Style::CharactersAndSpaces && !has_drawn_spaces;
                let best = furthest.as_ref().map(|(_, best)| best.progress);
                if best.is_none_or(|best| !is_loose && error.progress > best) {
                    furthest = Some((name, error));
                }
            }
        }
    }
    let at = |line: &Line, reason: String| {
        let before = lines.iter().take_while(|&other| !std::ptr::eq(other, line)).count();
        refusal(samples[0].name, before + 1, &reason)
    };
    Err(match (lists::first_of_list(&text).filter(|_| samples.len() == 1), furthest) {
        (Some(line), _) => at(line, format!("{} {}", line.quoted(), lists::A_LIST)),
        (None, Some((name, error))) => refusal(name, error.line, &error.message),
        (None, None) => {
            let expected = "expected a size, or the first row of at least 3 x 3 cells";
            at(first, format!("{expected}, but found {}", first.quoted()))
        }
    })
}

/// Each sample's cases, or the name of the first that does not fit, and where.
fn fit<'a>(
    layout: &Layout,
    samples: &[Sample<'a>],
) -> Result<Vec<Vec<Block>>, (&'a str, LayoutError)> {
    let (mut inputs, mut progress) = (Vec::new(), 0);
    for sample in samples {
        let further = |error: LayoutError| {
            (sample.name, LayoutError { progress: progress + error.progress, ..error })
        };
        let blocks = layout.blocks(&sample.lines, Bounds::NONE).map_err(further)?;
        progress += WHOLE_GRID_WEIGHT * blocks.iter().map(|block| block.rows.len()).sum::<usize>();
        inputs.push(blocks);
    }
    match doubts::about(layout, samples, &inputs) {
        Some((line, message)) => {
            // Rows that only agree with each other count for less than those that fit a size.
            let progress = progress / if layout.fixed.is_some() { WHOLE_GRID_WEIGHT } else { 1 };
            let kind = LayoutErrorKind::Doubt;
            Err((samples[0].name, LayoutError { line: line + 1, message, progress, kind }))
        }
        None => Ok(inputs),
    }
}

/// Those that the samples have in the same place throughout. A stray one is only untidy.
fn add_empty_lines(layout: &mut Layout, samples: &[Sample], inputs: &[Vec<Block>]) {
    let is_double_spaced =
        |sample: &Sample| sample.lines.windows(2).all(|pair| pair.iter().any(Line::is_blank));
    let (mut first, mut later, mut last, mut rows) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (sample, blocks) in
        samples.iter().zip(inputs).filter(|(sample, _)| !is_double_spaced(sample))
    {
        let follows_blank = |line: usize| line > 0 && sample.lines[line - 1].is_blank();
        first.push(layout.framing == Framing::Counted && follows_blank(blocks[0].start));
        later.extend(blocks[1..].iter().map(|block| follows_blank(block.start)));
        let terminator = sample.lines.iter().rposition(|line| !line.is_blank());
        let has_terminator = matches!(layout.framing, Framing::Terminator(_));
        last.push(has_terminator && terminator.is_some_and(follows_blank));
        rows.extend(blocks.iter().map(|block| follows_blank(block.rows[0])));
    }
    let always = |found: &[bool]| !found.is_empty() && !found.contains(&false);
    let gaps = [(Gap::Before, &first), (Gap::After, &last), (Gap::Between, &later)];
    let gap = gaps.into_iter().find(|(_, found)| always(found) && !later.contains(&false));
    layout.gap = gap.map_or(Gap::Nowhere, |(gap, _)| gap);
    if always(&rows) && !layout.header.is_empty() {
        layout.header.push(Vec::new());
    }
}
