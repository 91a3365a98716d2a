//! Words the fault in a row, with its likely cause.

use super::{
    board::Board,
    legend::Legend,
    row::{cell, read_row},
};
use crate::{
    diagnostic::Escaped,
    grammar::{blanks, end_of_line, space::after_blanks, tokens::digits},
    input::messages::excerpt,
    Error, Fault, Input, Result, Size,
};
use alloc::{format, vec::Vec};
use nom::Parser;

pub(super) fn read_row_or_explain(
    board: &mut Board,
    input: &mut Input,
    legend: &Legend,
    is_plain: &[bool; 256],
) -> Result<()> {
    let (cells, marks) = (board.cells.len(), board.marks.len());
    read_row(board, input, legend, is_plain).map_err(|error| {
        board.cells.truncate(cells);
        board.marks.truncate(marks);
        // With no text left, the fault is not in a row.
        if input.rest().is_empty() {
            error
        } else {
            explain(board, input, legend)
        }
    })
}

#[cold]
fn explain(board: &Board, input: &Input, legend: &Legend) -> Error {
    let (Size { width, height }, mut text) = (board.size, input.rest());
    let rows = board.cells.len() / width;
    if cell(text, legend).is_err() && (digits, blanks, digits).parse(text).is_ok() {
        return input
            .error_at(text, format!("the height is {height}, but the rows end after {rows}"));
    }
    let mut marks: Vec<u8> = board.marks.iter().map(|mark| mark.0).collect();
    let mut count = 0;
    while let (true, Ok((rest, symbol))) = (count < width, cell(text, legend)) {
        if let Some(most) = legend.most(symbol) {
            if marks.iter().filter(|&&mark| mark == symbol).count() == most {
                let message =
                    format!("one {} too many: a grid has at most {most}", char::from(symbol));
                return input.error_at(after_blanks(text), message);
            }
            marks.push(symbol);
        }
        (text, count) = (rest, count + 1);
    }
    if count == 0 || end_of_line(text).is_err() {
        text = after_blanks(text);
        if cell(text, legend).is_err() {
            return match count == width {
                true => input.explain("the end of the row", Fault::at(text)),
                false => stranger(text, input, legend),
            };
        }
    }
    let mut rest = text;
    while let Ok((after, _)) = cell(rest, legend) {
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
