//! The board, with every place where the block rests on a shortest route.

use super::oracle::{self, Block};
use anyhow::Result;
use maze_lab::{
    picture::{centre, ensure_drawable, Ink, Panel, Picture, Point, Shape},
    Board, Place,
};

/// A short route on a small board is also shown roll by roll, at a terminal.
const MOST_FRAMES: usize = 24;
const LARGEST_FRAME: i32 = 12;

pub fn draw(board: &Board) -> Result<Picture> {
    ensure_drawable(board)?;
    let route = oracle::route(board).unwrap_or_default();
    let caption =
        route.len().checked_sub(1).map_or("Impossible".into(), |rolls| format!("rolls: {rolls}"));
    let mut panel = Panel::of_board(caption, board, Some(b'E'));
    for &(a, b) in &route {
        write_block(&mut panel, (a, b), (0, 0));
        let ((left, top), (right, bottom)) = (centre(a), centre(b));
        let (left, top, right, bottom) = (left - 0.4, top - 0.4, right + 0.4, bottom + 0.4);
        let outline = vec![(left, top), (right, top), (right, bottom), (left, bottom)];
        panel.shapes.push(Shape::Area(vec![outline], Ink::Other));
    }
    let middle =
        |&(a, b): &Block| -> Point { ((a.1 + b.1 + 1) as f32 / 2.0, (a.0 + b.0 + 1) as f32 / 2.0) };
    let mut rolls = Vec::new();
    for pair in route.windows(2) {
        let (from, to) = (middle(&pair[0]), middle(&pair[1]));
        let along =
            |share: f32| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
        panel.shapes.push(Shape::Arrow(vec![along(0.15), along(0.8)], 0.07, Ink::Route));
        let way = (0..4).find(|&way| oracle::roll(pair[0], way) == pair[1]).unwrap_or_default();
        rolls.push(["up", "right", "down", "left"][way]);
    }
    panel.add_marks(board, b"XO");
    if rolls.len() <= MOST_FRAMES && board.height().max(board.width()) <= LARGEST_FRAME {
        write_frames(&mut panel, board, route.iter().skip(1).zip(&rolls));
    }
    let notes = rolls.chunks(10).map(|line| line.join(" ")).collect();
    Ok(Picture { panels: vec![panel], notes })
}

/// `@` is upright, `=` lies across and `|` lies down.
fn write_block(panel: &mut Panel, (a, b): Block, (top, left): Place) {
    let symbol = match (a.0 == b.0, a.1 == b.1) {
        (true, true) => "@",
        (true, false) => "=",
        (false, _) => "|",
    };
    for (row, column) in [a, b] {
        panel.write((top + row, left + column), symbol, Ink::Route);
    }
}

fn write_frames<'a>(
    panel: &mut Panel,
    board: &Board,
    rolls: impl Iterator<Item = (&'a Block, &'a &'a str)>,
) {
    let (height, width) = (board.height() + 2, (board.width() + 2).max(9));
    for (index, (&block, name)) in (0..).zip(rolls) {
        let (top, left) = ((1 + index / (80 / width)) * height, index % (80 / width) * width);
        panel.write((top - 1, left), &format!("{} {name}", index + 1), Ink::Plain);
        for (row, column) in board.places() {
            let (symbol, ink) = match board.at((row, column)) {
                b'#' => ("#", Ink::Wall),
                b'E' => ("E", Ink::Fragile),
                b'O' => ("O", Ink::Landmark),
                _ => (".", Ink::Faint),
            };
            panel.write((top + row, left + column), symbol, ink);
        }
        write_block(panel, block, (top, left));
    }
}
