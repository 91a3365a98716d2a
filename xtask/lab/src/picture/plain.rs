//! The pictures of a lab that draws none of its own: the case, with its answer below.

use super::{ensure_drawable, Panel, Picture};
use crate::grid::Board;
use anyhow::Result;

pub fn of_grid(grid: &Board, answer: &dyn Fn() -> String) -> Result<Picture> {
    ensure_drawable(grid)?;
    let caption = format!("{} wide, {} high", grid.width(), grid.height());
    let (mut panel, mut marks) = (Panel::of_board(caption, grid, None), grid.symbols());
    marks.retain(|symbol| !b"#.".contains(symbol));
    panel.add_marks(grid, &marks);
    Ok(Picture { panels: vec![panel], notes: notes("", &answer()) })
}

pub fn of_text(case: &str, answer: &str) -> Picture {
    Picture { panels: vec![Panel::new("Case:".into(), (0.0, 0.0))], notes: notes(case, answer) }
}

fn notes(case: &str, answer: &str) -> Vec<String> {
    case.lines().chain(["Answer:"]).chain(answer.lines()).map(String::from).collect()
}
