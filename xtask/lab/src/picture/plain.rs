//! The pictures of a lab that draws none of its own: the case, with its answer below.

use super::{Ink, Panel, Picture};
use crate::grid::Board;
use anyhow::{ensure, Result};

/// For a case that is no grid, and for an answer.
const LINE_LIMIT: usize = 10_000;

/// A picture does not know its case's place in the input, so a numbered answer is the first.
const ANSWER: &str = "Answer to this case alone:";

/// The grid, with a disc on each symbol but `#` and `.`.
pub fn of_grid(grid: &Board, answer: &dyn Fn() -> String) -> Result<Picture> {
    let caption = format!("{} wide, {} high", grid.width(), grid.height());
    let mut panel = Panel::of_board(caption, grid, None);
    for mark in grid.symbols().into_iter().filter(|symbol| !b"#.".contains(symbol)) {
        panel.add_marks(grid, mark, Ink::Other);
    }
    Ok(Picture { panels: vec![panel], key: Vec::new(), notes: notes(ANSWER, &answer())? })
}

/// The case's own text.
pub fn of_text(case: &str, answer: &dyn Fn() -> String) -> Result<Picture> {
    let notes = [notes("Case:", case)?, notes(ANSWER, &answer())?].concat();
    Ok(Picture { panels: Vec::new(), key: Vec::new(), notes })
}

fn notes(heading: &str, text: &str) -> Result<Vec<String>> {
    let count = text.lines().count();
    ensure!(count <= LINE_LIMIT, "it takes {count} lines, but a picture's limit is {LINE_LIMIT}");
    Ok([heading].into_iter().chain(text.lines()).map(String::from).collect())
}
