//! Writes a file without some of its pieces.

use super::pieces::{Piece, PieceKind};
use crate::syntax::text::{edited, with_comma, with_comments, Edits};
use std::ops::Range;

/// The source with spaces in place of what is not `kept`, so that nothing else moves.
pub fn blanked(source: &str, pieces: &[Piece], kept: &[bool]) -> Vec<u8> {
    let mut text = source.as_bytes().to_vec();
    for (piece, _) in pieces.iter().zip(kept).filter(|(_, &is_kept)| !is_kept) {
        let bytes = text[with_comma(source, &piece.bytes)].iter_mut();
        bytes.filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    text
}

/// The source with only what is `kept`, and the comments that go with that.
pub fn cut(source: &str, pieces: &[Piece], kept: &[bool]) -> String {
    let mut edits = Edits::new();
    for (id, piece) in pieces.iter().enumerate() {
        if !kept[id] {
            edits.push((with_comments(source, with_comma(source, &piece.bytes)), String::new()));
        } else if let PieceKind::List(brackets) = &piece.kind {
            let children = pieces.iter().zip(kept).filter(|(child, _)| child.parent == Some(id));
            let (left, gone): (Vec<_>, Vec<_>) = children.partition(|(_, &is_kept)| is_kept);
            if !gone.is_empty() {
                edits.extend(closed_up(
                    source,
                    brackets,
                    &left[0].0.bytes,
                    &left[left.len() - 1].0.bytes,
                ));
            }
        }
    }
    edited(source, edits)
}

/// Removes the braces round a lone import, or the comma that is left at the end of a line's list.
fn closed_up(
    source: &str,
    brackets: &Range<usize>,
    first: &Range<usize>,
    last: &Range<usize>,
) -> Edits {
    let is_import = source[brackets.clone()].starts_with('{');
    let cuts = if is_import && first == last && !source[first.clone()].starts_with("self") {
        vec![brackets.start..first.start, last.end..brackets.end]
    } else if source[brackets.clone()].contains('\n') {
        Vec::new()
    } else {
        Vec::from_iter(Some(last.end..brackets.end - 1))
    };
    cuts.into_iter().map(|bytes| (bytes, String::new())).collect()
}
