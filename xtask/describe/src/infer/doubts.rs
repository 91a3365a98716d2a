//! Reasons not to believe a shape that fits. A list of edges can be as regular as a grid, and
//! inputs made from the wrong shape would all be illegal.

use super::Sample;
use crate::{
    read::Block,
    shape::{Field, Framing, Shape, Style},
    text::Line,
};
use std::collections::BTreeSet;

/// A list's lines have at most this many numbers: two ends and a weight.
const LIST_WIDTH: usize = 3;

/// A side of `times * n + plus` cells for a header's `n` is common, as where walls are drawn
/// between cells. Such a grid is not of a fixed size.
const SCALINGS: [(i64, i64); 5] = [(1, 1), (1, 2), (1, -1), (2, 1), (2, -1)];

pub const A_LIST: &str = "starts a list, not a grid";

/// A case, and the lines that it is among.
type Seen<'a> = (&'a Block, &'a [Line]);

/// A line of the first sample, counted from 0, and what is wrong with it.
pub fn about(shape: &Shape, samples: &[Sample], inputs: &[Vec<Block>]) -> Option<(usize, String)> {
    let seen = samples.iter().zip(inputs);
    let seen: Vec<Seen> = seen
        .flat_map(|(sample, blocks)| blocks.iter().map(|block| (block, &sample.lines[..])))
        .collect();
    let (block, lines) = seen[0];
    let doubt =
        |line: usize, reason: &str| Some((line, format!("{} {reason}", lines[line].quoted())));
    if is_list(shape, &seen)
        || seen.iter().all(|&case| takes_list_for_header(shape, case) || is_array(shape, case))
    {
        return doubt(block.rows[0], A_LIST);
    }
    if shape.fixed.is_some() && has_size(shape, &seen) {
        return doubt(
            block.rows[0],
            "starts a list, or a grid of another size than the numbers above it give",
        );
    }
    if shape.style == Style::CharactersAndSpaces && !has_spaces(shape, &seen) {
        let short = block
            .rows
            .iter()
            .find(|&&row| lines[row].past(block.margin).trim_end().len() < block.width);
        return match short {
            Some(&row) => doubt(row, &format!("is not a row of {} cells", block.width)),
            None => doubt(block.rows[0], A_LIST),
        };
    }
    if seen.iter().all(|&case| takes_tiles_for_header(shape, case)) {
        return doubt(block.start, "is the first row of a puzzle");
    }
    if let Some(index) = stray_row(shape, &seen) {
        return doubt(
            line_of_fields(seen[0], index),
            "is neither a few single numbers nor a row of the grid",
        );
    }
    let last = lines.iter().rposition(|line| !line.is_blank())?;
    let gives_no_size = shape.fixed.is_none() && lines[last].numbers.is_some();
    let could_be_row = lines[last].width(shape.style) == inputs[0].last().map(|block| block.width);
    if matches!(shape.framing, Framing::Terminator(_)) && could_be_row && !gives_no_size {
        return doubt(last, "is one row too many");
    }
    None
}

/// The first line of a list of pairs or triples that ends the sample and that its top counts. If no shape fits
/// the sample, this is the line to name.
pub fn first_of_list<'a>(text: &[&'a Line]) -> Option<&'a Line> {
    text.windows(2).take(2).enumerate().find_map(|(index, pair)| {
        let width =
            pair[1].width(Style::Numbers).filter(|width| (2..=LIST_WIDTH).contains(width))?;
        let alike = text[index + 1..].iter().take_while(|line| line.is_row(Style::Numbers, width));
        let (length, counts) = (alike.count(), pair[0].numbers.as_ref()?);
        let is_counted = [length, length + 1].iter().any(|&count| counts.contains(&(count as i64)));
        (is_counted && index + 1 + length == text.len()).then_some(pair[1])
    })
}

/// Whether a narrow grid is more likely a list of pairs or triples.
fn is_list(shape: &Shape, seen: &[Seen]) -> bool {
    let is_narrow = |(block, _): &Seen| block.width <= LIST_WIDTH || block.rows.len() == 1;
    if !shape.style.is_spaced() || !seen.iter().all(is_narrow) {
        return false;
    }
    // `n m` and `m` edges look like a square of side `m`.
    let has_late_size =
        shape.header.iter().any(|fields| fields.iter().position(|field| field.is_side()) > Some(0));
    // With no header, `n m start` looks like one more row.
    let counts_the_rest = |&(block, lines): &Seen| {
        let rest = block.rows.len() as i64 - 1;
        let first_row = lines[block.rows[0]].numbers.as_deref().unwrap_or_default();
        block.rows.len() > block.width && first_row.contains(&rest)
    };
    has_late_size
        || shape.header.is_empty() && seen.iter().all(counts_the_rest)
        || seen.iter().all(is_graph)
}

/// Whether a line of an array is taken for part of a header, or for a grid of one row.
fn is_array(shape: &Shape, (block, lines): Seen) -> bool {
    match &shape.header[..] {
        [_] if !shape.footer.is_empty() => {
            block.rows.len() == 1 && lines[block.rows[0]].numbers.is_some()
        }
        [first, _] if *first == [Field::Height] => {
            shape.framing != Framing::Counted && block.rows.len() == 1
        }
        [count, items, ..] if count.len() == 1 && items.len() > 2 => {
            block.values[0] == items.len() as i64
        }
        _ => false,
    }
}

/// Whether the first line counts the others, which are all alike, though some are taken for a
/// header or a footer. A tree's count is one more.
fn takes_list_for_header(shape: &Shape, case @ (block, lines): Seen) -> bool {
    let extra = (shape.header.len() + shape.footer.len()).saturating_sub(1);
    let count = (extra + block.rows.len()) as i64;
    let is_row = |index| lines[line_of_fields(case, index)].is_row(shape.style, block.width);
    let mut numbers = lines[block.start].numbers.iter().flatten();
    shape.style.is_spaced()
        && block.width > 1
        && extra > 0
        && (1..=extra).all(is_row)
        && numbers.any(|number| [count, count + 1].contains(number))
}

/// Whether the header and the rows are together a square of different tiles, such as `2 3 1` above
/// `4 5 6` and `7 8 0`.
fn takes_tiles_for_header(shape: &Shape, (block, lines): Seen) -> bool {
    let tiles = || {
        let rows = [block.start].into_iter().chain(block.rows.iter().copied());
        rows.flat_map(|row| lines[row].text.split_whitespace()).collect::<BTreeSet<_>>()
    };
    let is_square = block.width >= 3
        && block.values.len() == block.width
        && block.rows.len() + 1 == block.width;
    let is_small = |tile: &&str| {
        tile.parse().map_or(tile.len() == 1, |number: usize| number <= block.width.pow(2))
    };
    shape.header.len() == 1
        && is_square
        && tiles().into_iter().filter(is_small).count() == block.width.pow(2)
}

/// Whether the first line starts `n m`, and each of `m` rows joins a new pair of at least three vertices.
fn is_graph(&(block, lines): &Seen) -> bool {
    let first_row = lines[block.rows[0]].numbers.as_deref().unwrap_or_default();
    let (header, rows) = if block.values.is_empty() {
        (first_row, &block.rows[1..])
    } else {
        (&block.values[..], &block.rows[..])
    };
    let &[vertices, edges, ..] = header else { return false };
    let edge = |&row: &usize| match lines[row].numbers.as_deref()? {
        &[from, to] | &[from, to, 1..=i64::MAX] if from != to => Some([from.min(to), from.max(to)]),
        _ => None,
    };
    let Some(pairs) = rows.iter().map(edge).collect::<Option<BTreeSet<_>>>() else {
        return false;
    };
    let ends: BTreeSet<_> = pairs.iter().flatten().collect();
    let are_from = |first| ends.iter().all(|&&end| first <= end && end - first < vertices);
    pairs.len() as i64 == edges
        && rows.len() == pairs.len()
        && ends.len() >= 3
        && (are_from(0) || are_from(1))
}

/// Whether the numbers above a grid that seems fixed say something about its size.
fn has_size(shape: &Shape, seen: &[Seen]) -> bool {
    seen.iter().all(|(block, _)| {
        let (height, width) = (block.rows.len() as i64, block.width as i64);
        let gives = |side: i64, (times, plus): (i64, i64)| {
            (side - plus) % times == 0 && block.values.contains(&((side - plus) / times))
        };
        let is_tree =
            shape.style.is_spaced() && block.width <= LIST_WIDTH && gives(height, (1, -1));
        gives(height, (1, 0))
            || gives(width, (1, 0))
            || is_tree
            || SCALINGS.into_iter().any(|scaling| gives(height, scaling) && gives(width, scaling))
    })
}

/// Whether spaces really are cells. Any ragged text would fit if they were.
fn has_spaces(shape: &Shape, seen: &[Seen]) -> bool {
    let rows = || {
        seen.iter()
            .flat_map(|&(block, lines)| block.rows.iter().map(move |&row| (&lines[row], block)))
    };
    let is_words = |line: &Line| {
        line.text.trim() == line.tidied()
            && line.text.trim().contains(' ')
            && line
                .text
                .chars()
                .all(|letter| letter.is_ascii_alphanumeric() || " -.,".contains(letter))
    };
    let is_header = |line: &Line| is_words(line) && line.numbers.is_some();
    let has_lid = |&(block, lines): &Seen| {
        let ends = [0, block.rows.len() - 1].map(|end| &lines[block.rows[end]]);
        ends.iter().all(|end| end.is_row(Style::Characters, block.width) && end.numbers.is_none())
    };
    let has_gap = |(line, block): (&Line, &Block)| line.past(block.margin).trim_end().contains(' ');
    let is_full = |(line, block): (&Line, &Block)| line.past(block.margin).len() == block.width;
    let fills = |(line, block): (&Line, &Block)| line.past(block.margin).len() >= block.width;
    (rows().all(is_full) || rows().any(has_gap) && rows().any(fills))
        && !rows().all(|(line, _)| is_words(line))
        && !rows().any(|(line, _)| is_header(line))
        && (shape.fixed.is_none() || seen.iter().all(has_lid))
}

/// The index of a line of the header or the footer that is a row too many, or a list's.
fn stray_row(shape: &Shape, seen: &[Seen]) -> Option<usize> {
    let all = shape.header.iter().chain(&shape.footer);
    all.enumerate().position(|(index, fields)| {
        let is_after = index >= shape.header.len();
        let is_stray = |&(block, lines): &Seen| {
            let line = &lines[line_of_fields((block, lines), index)];
            let numbers = line.numbers.as_deref().unwrap_or_default();
            let longest = block.width.max(block.rows.len()) as i64;
            let may_be_places =
                numbers.len() == 4 && numbers.iter().all(|number| (0..=longest).contains(number));
            let has_digits =
                lines[block.rows[0]].text.contains(|letter: char| letter.is_ascii_digit());
            let is_row =
                has_digits && line.width(shape.style) == Some(block.width) && block.width >= 3;
            let is_list = numbers.len() >= 3
                && numbers.len() == block.rows.len()
                && shape.style == Style::Numbers;
            let counts_the_rest =
                is_after && index + 1 < shape.header.len() + shape.footer.len() && numbers == [1];
            (is_row || is_list) && !may_be_places || counts_the_rest
        };
        !fields.iter().any(|field| field.is_side()) && seen.iter().all(is_stray)
    })
}

/// Where a case has the `index`-th line of its header and its footer.
fn line_of_fields((block, lines): Seen, index: usize) -> usize {
    let after = block.rows[block.rows.len() - 1] + 1..lines.len();
    let mut around =
        (block.start..block.rows[0]).chain(after).filter(|&line| !lines[line].is_blank());
    around.nth(index).unwrap_or(block.start)
}
