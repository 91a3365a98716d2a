//! Tells lists from grids. A small graph or array can be as regular as a grid of numbers.

use super::sample_case::SampleCase;
use crate::{
    layout::{Field, Framing, Layout, Style},
    text::Line,
};
use std::collections::BTreeSet;

/// A list's lines have at most this many numbers: two ends and a weight.
pub const LIST_WIDTH: usize = 3;

/// What a message says of its first line.
pub const A_LIST: &str = "starts a list, not a grid";

/// Whether what a layout reads as grids is more likely a list.
pub fn is_list(layout: &Layout, cases: &[SampleCase]) -> bool {
    let always =
        |sign: fn(&Layout, SampleCase) -> bool| cases.iter().all(|&case| sign(layout, case));
    let is_narrow = always(|_, case| case.width() <= LIST_WIDTH || case.height() == 1);
    let signs = [has_late_size, counts_its_lines, is_graph];
    always(is_array) || layout.style.is_spaced() && is_narrow && signs.into_iter().any(always)
}

/// The first line of a counted list of pairs or triples that fills the sample.
pub fn first_of_list<'a>(text: &[&'a Line]) -> Option<&'a Line> {
    // The count is on the first line, or after the number of cases.
    (1..text.len().min(3)).find_map(|start| {
        let (list, width) = (&text[start..], text[start].width(Style::Numbers)?);
        let is_list = (2..=LIST_WIDTH).contains(&width)
            && list.iter().all(|line| line.is_row(Style::Numbers, width))
            && is_count(text[start - 1], list.len());
        is_list.then_some(list[0])
    })
}

/// Whether a line gives a list's length, or one more, as a tree's first line does.
fn is_count(line: &Line, length: usize) -> bool {
    [length, length + 1].iter().any(|&count| line.values().contains(&(count as i64)))
}

/// `n m` and `m` edges look like a square of side `m`.
fn has_late_size(layout: &Layout, _: SampleCase) -> bool {
    let is_late = |line: &Vec<Field>| line.iter().position(|field| field.is_side()) > Some(0);
    layout.header.iter().any(is_late) || layout.fields().skip(1).any(|field| field == Field::Side)
}

/// Whether the first line counts the others, which are all alike, though the layout takes the first
/// for a row, or some of the others for a header or a footer.
fn counts_its_lines(layout: &Layout, case: SampleCase) -> bool {
    let Some(extra) = (layout.header.len() + layout.footer.len()).checked_sub(1) else {
        let rest = case.height() as i64 - 1;
        return case.height() > case.width() && case.first_row().values().contains(&rest);
    };
    let is_row = |index| case.lines[case.line_of_fields(index)].is_row(layout.style, case.width());
    extra > 0
        && (2..=LIST_WIDTH).contains(&case.width())
        && (1..=extra).all(is_row)
        && is_count(case.first_line(), extra + case.height())
}

/// Whether the first line starts `n m`, and each of `m` different rows joins two vertices.
fn is_graph(layout: &Layout, case: SampleCase) -> bool {
    let &[vertices, edges, ..] = case.first_line().values() else { return false };
    let edge = |row: &Line| match *row.values() {
        [from, to] | [from, to, 1..=i64::MAX] if from != to => Some([from, to]),
        _ => None,
    };
    let rows = || case.rows().skip(usize::from(layout.header.is_empty()));
    let Some(pairs) = rows().map(edge).collect::<Option<Vec<_>>>() else { return false };
    let ends: BTreeSet<_> = pairs.iter().flatten().collect();
    let are_from = |first| ends.iter().all(|&&end| first <= end && end - first < vertices);
    pairs.len() as i64 == edges
        && BTreeSet::from_iter(rows().map(Line::values)).len() == pairs.len()
        && ends.len() >= 3
        && (are_from(0) || are_from(1))
}

/// Whether a line of an array is taken for part of a header, or for a grid of one row.
fn is_array(layout: &Layout, case: SampleCase) -> bool {
    match &layout.header[..] {
        _ if !layout.footer.is_empty() => case.height() == 1 && case.first_row().numbers.is_some(),
        [first, _] if *first == [Field::Height] => {
            layout.framing != Framing::Counted && case.height() == 1
        }
        // The four numbers above a square of side 4 may well be two places in it.
        [first, _] if *first == [Field::Side] && case.width() == 4 => false,
        [_, items, ..] if items.len() > 2 => case.first_line().values() == [items.len() as i64],
        _ => false,
    }
}
