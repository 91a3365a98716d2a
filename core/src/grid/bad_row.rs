//! Words the fault in a row, with its likely cause.

use super::{board::Board, legend::Legend};
use crate::{
    diagnostic::Escaped,
    grammar::{blanks, end_of_line, space::skip, tokens::digits},
    input::messages::excerpt,
    Error, Fault, Input, Size,
};
use alloc::{format, vec::Vec};
use nom::Parser;

/// What follows the cell that `text` starts with, and its symbol.
fn cell<'a>(text: &'a [u8], legend: &Legend) -> Option<(&'a [u8], u8)> {
    let (&byte, rest) = skip(text, false).split_first()?;
    Some((rest, legend.symbol(byte)?))
}

/// A better error than `error` for the row that follows so many `rows` of the board.
#[cold]
pub(super) fn explain(
    error: Error,
    board: &Board,
    rows: usize,
    input: &Input,
    legend: &Legend,
) -> Error {
    let (Size { width, height }, mut text) = (board.size, input.rest());
    // With no text left, the fault is not in a row.
    if text.is_empty() {
        return error;
    }
    if cell(text, legend).is_none() && (digits, blanks, digits).parse(text).is_ok() {
        return input
            .error_at(text, format!("the height is {height}, but the rows end after {rows}"));
    }
    let mut marks: Vec<u8> =
        board.marks.iter().filter(|mark| mark.1.row < rows).map(|mark| mark.0).collect();
    let mut count = 0;
    while let (true, Some((rest, symbol))) = (count < width, cell(text, legend)) {
        if let Some(most) = legend.most(symbol) {
            if marks.iter().filter(|&&mark| mark == symbol).count() == most {
                let message =
                    format!("one {} too many: a grid has at most {most}", char::from(symbol));
                return input.error_at(skip(text, false), message);
            }
            marks.push(symbol);
        }
        (text, count) = (rest, count + 1);
    }
    if count == 0 || end_of_line(text).is_err() {
        text = skip(text, false);
        if cell(text, legend).is_none() {
            return match count == width {
                true => input.explain("the end of the row", Fault::at(text)),
                false => stranger(text, input, legend),
            };
        }
    }
    let mut rest = text;
    while let Some((after, _)) = cell(rest, legend) {
        (rest, count) = (after, count + 1);
    }
    let hint =
        if rows == 0 && count == height { " (are the width and height swapped?)" } else { "" };
    let plural = if count == 1 { "" } else { "s" };
    input.error_at(
        text,
        format!("this row has {count} cell{plural}, but the width is {width}{hint}"),
    )
}

fn stranger(text: &[u8], input: &Input, legend: &Legend) -> Error {
    let found = excerpt(text, 1);
    let zero_for_o = found == b"0" && legend.symbol(b'O').is_some();
    let hint = if zero_for_o { " (the digit zero, not the letter O)" } else { "" };
    let (symbols, found) = (legend.symbols, Escaped(found));
    input.error_at(text, format!("expected one of \"{symbols}\", found \"{found}\"{hint}"))
}
