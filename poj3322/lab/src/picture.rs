//! The board, with every place where the block rests on a shortest route.

use super::oracle::{self, Block};
use maze_lab::{
    picture::{centre, rectangle, Ink, Key, Panel, Picture, Point, Shape},
    Board, Place,
};

/// A short route on a small board is also shown roll by roll, at a terminal.
const MOST_FRAMES: usize = 24;
const LARGEST_FRAME: i32 = 12;
/// Three digits would not fit between two arrows.
const MOST_NUMBERS: usize = 99;

pub fn draw(board: &Board) -> Picture {
    let route = oracle::route(board).unwrap_or_default();
    let caption =
        route.len().checked_sub(1).map_or("Impossible".into(), |rolls| format!("rolls: {rolls}"));
    let mut panel = Panel::of_board(caption, board, Some(b'E'));
    route.iter().for_each(|&block| write_block(&mut panel, block, (0, 0)));
    panel.shapes.extend(route_shapes(&route));
    panel.add_marks(board, b'X', Ink::Start);
    panel.add_marks(board, b'O', Ink::Goal);
    let rolls: Vec<_> = route.windows(2).map(|pair| roll_name(pair[0], pair[1])).collect();
    if rolls.len() <= MOST_FRAMES && board.height().max(board.width()) <= LARGEST_FRAME {
        write_frames(&mut panel, board, route.iter().skip(1).zip(&rolls));
    }
    panel.write_below(rolls.chunks(10).map(|line| line.join(" ")));
    let key = vec![
        Key::disc(Ink::Start, "start"),
        Key::disc(Ink::Goal, "goal"),
        Key::area(Ink::Wall, "hole"),
        Key::area(Ink::Fragile, "fragile"),
        Key::arrow(Ink::Route, "roll"),
        Key::outline(Ink::Other, "where the block rests"),
    ];
    Picture { panels: vec![panel], key, notes: Vec::new() }
}

fn roll_name(from: Block, to: Block) -> &'static str {
    let way = (0..4).find(|&way| oracle::roll(from, way) == to).unwrap_or_default();
    ["up", "right", "down", "left"][way]
}

/// The block's outlines, each with the number of rolls so far, and an arrow from each to the next.
fn route_shapes(route: &[Block]) -> [Shape; 3] {
    let numbered = if route.len() <= MOST_NUMBERS + 1 { route } else { &[] };
    let numbers = numbered.iter().enumerate().skip(1);
    let numbers = numbers.map(|(rolls, block)| (middle(block), rolls.to_string()));
    [
        Shape::Lines(route.iter().map(outline).collect(), 0.045, Ink::Other),
        Shape::Arrows(route.windows(2).map(arrow).collect(), 0.06, Ink::Route),
        Shape::Labels(numbers.collect(), 0.32, Ink::Plain),
    ]
}

pub fn outline(&(a, b): &Block) -> Vec<Point> {
    let ((left, top), (right, bottom)) = (centre(a), centre(b));
    rectangle((left - 0.38, top - 0.38), (right + 0.38, bottom + 0.38))
}

fn middle(&(a, b): &Block) -> Point {
    ((a.1 + b.1 + 1) as f32 / 2.0, (a.0 + b.0 + 1) as f32 / 2.0)
}

/// From the first of two blocks to the second.
pub fn arrow(pair: &[Block]) -> Vec<Point> {
    let (from, to) = (middle(&pair[0]), middle(&pair[1]));
    let along = |share: f32| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
    vec![along(0.3), along(0.72)]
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
                b'O' => ("O", Ink::Goal),
                _ => (".", Ink::Faint),
            };
            panel.write((top + row, left + column), symbol, ink);
        }
        write_block(panel, block, (top, left));
    }
}
