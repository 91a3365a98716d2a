//! Reasons to reject a layout that fits. Inputs made from a wrong one would all be illegal.

use super::{
    lists::{is_list, A_LIST, LIST_WIDTH},
    sample_case::SampleCase,
    Sample,
};
use crate::{
    layout::{Framing, Layout, Style},
    read::Block,
    text::Line,
};
use std::collections::BTreeSet;

/// A side of `times * n + plus` cells for a header's `n` is common, as where walls are drawn
/// between cells. Such a grid is not of a fixed size.
const SCALINGS: [(i64, i64); 5] = [(1, 1), (1, 2), (1, -1), (2, 1), (2, -1)];

/// A line of the first sample, counted from 0, and what is wrong with it.
pub fn about(
    layout: &Layout,
    samples: &[Sample],
    inputs: &[Vec<Block>],
) -> Option<(usize, String)> {
    let mut cases = Vec::new();
    for (sample, blocks) in samples.iter().zip(inputs) {
        cases.extend(blocks.iter().map(|block| SampleCase { block, lines: &sample.lines }));
    }
    let SampleCase { block, lines } = cases[0];
    let always =
        |sign: fn(&Layout, SampleCase) -> bool| cases.iter().all(|&case| sign(layout, case));
    let has_stray_row =
        |&index: &usize| cases.iter().all(|&case| is_stray_row(layout, case, index));
    let last = lines.iter().rposition(|line| !line.is_blank())?;
    let (line, reason) = if is_list(layout, &cases) {
        (block.rows[0], A_LIST)
    } else if layout.fixed.is_some() && always(has_size) {
        (block.rows[0], "starts a list, or a grid of another size than the numbers above it give")
    } else if layout.style == Style::CharactersAndSpaces && !has_spaces(layout, &cases) {
        let is_short = |&row: &usize| lines[row].past(block.margin).trim_end().len() < block.width;
        let short = block.rows.iter().copied().find(is_short);
        short.map_or((block.rows[0], A_LIST), |row| (row, "is too short for a row"))
    } else if always(takes_tiles_for_header) {
        (block.start, "is the first row of a puzzle")
    } else if let Some(index) = (0..layout.header.len() + layout.footer.len()).find(has_stray_row) {
        (cases[0].line_of_fields(index), "is neither a few single numbers nor a row of the grid")
    } else if takes_row_for_terminator(layout, &lines[last], inputs[0].last()?.width) {
        (last, "is one row too many")
    } else {
        return None;
    };
    Some((line, format!("{} {reason}", lines[line].quoted())))
}

/// Whether the numbers above a grid that seems fixed say something about its size.
fn has_size(layout: &Layout, case: SampleCase) -> bool {
    let (height, width) = (case.height() as i64, case.width() as i64);
    let gives = |side: i64, (times, plus): (i64, i64)| {
        (side - plus) % times == 0 && case.block.values.contains(&((side - plus) / times))
    };
    let is_tree = layout.style.is_spaced() && case.width() <= LIST_WIDTH && gives(height, (1, -1));
    gives(height, (1, 0))
        || gives(width, (1, 0))
        || is_tree
        || SCALINGS.into_iter().any(|scaling| gives(height, scaling) && gives(width, scaling))
}

/// Whether spaces really are cells. Any ragged text would fit if they were.
fn has_spaces(layout: &Layout, cases: &[SampleCase]) -> bool {
    let lines = || cases.iter().flat_map(|case| case.rows());
    let mut rows = Vec::new();
    for case in cases {
        rows.extend(case.rows().map(|line| (line.past(case.block.margin), case.width())));
    }
    let are_full = rows.iter().all(|&(row, width)| row.len() == width);
    let has_gaps = rows.iter().any(|(row, _)| row.trim_end().contains(' '));
    let shows_width = rows.iter().any(|&(row, width)| row.len() >= width);
    // With no size to check, only a solid top and bottom show that this is a picture.
    let has_solid_ends = |case: &SampleCase| {
        let is_solid =
            |row: &Line| row.is_row(Style::Characters, case.width()) && row.numbers.is_none();
        is_solid(case.first_row()) && case.rows().next_back().is_some_and(is_solid)
    };
    // One line is no list of words, if it is exactly as long as the header says.
    let is_one_full_row = are_full && rows.len() == 1;
    (are_full || has_gaps && shows_width)
        && (is_one_full_row || !lines().all(is_words))
        && !lines().any(|line| is_words(line) && line.numbers.is_some())
        && (layout.fixed.is_none() || cases.iter().all(has_solid_ends))
}

/// Whether a line is several words or numbers, with single spaces between them.
fn is_words(line: &Line) -> bool {
    let text = line.text.trim();
    text.contains(' ')
        && text == line.tidied()
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || " -.,".contains(letter))
}

/// Whether the header and the rows are together a square of different tiles, such as `2 3 1` above
/// `4 5 6` and `7 8 0`.
fn takes_tiles_for_header(layout: &Layout, case: SampleCase) -> bool {
    let side = case.width();
    if layout.header.len() != 1 || side < 3 || case.height() + 1 != side {
        return false;
    }
    let rows = case.rows().chain([case.first_line()]);
    let tiles: Vec<_> = rows.flat_map(|row| row.text.split_whitespace()).collect();
    let is_tile =
        |tile: &&str| tile.parse().map_or(tile.len() == 1, |number: usize| number <= side * side);
    tiles.len() == side * side
        && tiles.iter().all(is_tile)
        && BTreeSet::from_iter(&tiles).len() == tiles.len()
}

/// Whether the `index`-th line of the header and the footer is a row too many, a number for each
/// row, or the count of a list of one.
fn is_stray_row(layout: &Layout, case: SampleCase, index: usize) -> bool {
    if layout.header.get(index).is_some_and(|fields| fields.iter().any(|field| field.is_side())) {
        return false;
    }
    let line = &case.lines[case.line_of_fields(index)];
    let (numbers, longest) = (line.values(), case.width().max(case.height()) as i64);
    let may_be_places = numbers.len() == 4 && numbers.iter().all(|at| (0..=longest).contains(at));
    let has_digits = case.first_row().text.contains(|letter: char| letter.is_ascii_digit());
    let is_row = has_digits && case.width() >= 3 && line.width(layout.style) == Some(case.width());
    let is_column =
        layout.style == Style::Numbers && case.height() >= 3 && numbers.len() == case.height();
    let is_count = index == layout.header.len() && layout.footer.len() > 1 && numbers == [1];
    (is_row || is_column) && !may_be_places || is_count
}

fn takes_row_for_terminator(layout: &Layout, last: &Line, width: usize) -> bool {
    let is_no_size = layout.fixed.is_none() && last.numbers.is_some();
    matches!(layout.framing, Framing::Terminator(_))
        && last.width(layout.style) == Some(width)
        && !is_no_size
}
