//! Three panels: each hand's walk, and a shortest route.

use super::oracle;
use anyhow::{Context, Result};
use maze_lab::{
    picture::{centre, Ink, Key, Panel, Picture, Point, Shape},
    way, Board, Place, STEPS,
};

/// A walk is drawn this far toward its hand, so that a way in and a way back both show.
pub const LEAN: f32 = 0.22;
const WIDTH: f32 = 0.08;
const MOVES_PER_ARROWHEAD: usize = 4;

pub fn draw(maze: &Board) -> Result<Picture> {
    let [left, right, shortest] = oracle::routes(maze).context(
        "a walker who follows the wall from S never gets to E; --search shows where it goes",
    )?;
    let panels = vec![
        panel(maze, "left hand", &left, -LEAN, Ink::Other),
        panel(maze, "right hand", &right, LEAN, Ink::Other),
        panel(maze, "shortest", &shortest, 0.0, Ink::Route),
    ];
    let key = vec![
        Key::disc(Ink::Start, "start"),
        Key::disc(Ink::Goal, "exit"),
        Key::arrow(Ink::Other, "walk along the wall"),
        Key::arrow(Ink::Route, "shortest route"),
    ];
    Ok(Picture { panels, key, notes: vec!["Counts include S, E and repeats.".into()] })
}

fn panel(maze: &Board, name: &str, route: &[Place], lean: f32, ink: Ink) -> Panel {
    let mut panel = Panel::of_board(format!("{name}: {}", route.len()), maze, None);
    for pair in route.windows(2) {
        panel.write(pair[0], ["^", ">", "v", "<"][way(pair[0], pair[1])], ink);
    }
    panel.shapes.push(lines(ink)(vec![track(route, lean)]));
    panel.shapes.push(arrows(ink)(arrowheads(route, lean).map(|(_, head)| head).collect()));
    panel.add_marks(maze, b'S', Ink::Start);
    panel.add_marks(maze, b'E', Ink::Goal);
    panel
}

/// Two points for each move, `lean` to the walker's right.
pub fn track(route: &[Place], lean: f32) -> Vec<Point> {
    let ends = |pair| [lean.abs(), 1.0 - lean.abs()].map(|along| point(pair, along, lean));
    route.windows(2).flat_map(ends).collect()
}

/// The arrowheads on a track, each with the number of its move.
pub fn arrowheads(route: &[Place], lean: f32) -> impl Iterator<Item = (usize, Vec<Point>)> + '_ {
    let moves = (1..).zip(route.windows(2)).skip(1).step_by(MOVES_PER_ARROWHEAD);
    moves.map(move |(number, pair)| (number, vec![point(pair, 0.5, lean), point(pair, 0.6, lean)]))
}

pub fn lines(ink: Ink) -> impl Fn(Vec<Vec<Point>>) -> Shape {
    move |lines| Shape::Lines(lines, WIDTH, ink)
}

pub fn arrows(ink: Ink) -> impl Fn(Vec<Vec<Point>>) -> Shape {
    move |lines| Shape::Arrows(lines, WIDTH, ink)
}

/// The point that is `along` the move between two squares, and `lean` to the right of it.
fn point(pair: &[Place], along: f32, lean: f32) -> Point {
    let ((down, across), (x, y)) = (STEPS[way(pair[0], pair[1])], centre(pair[0]));
    let (down, across) = (down as f32, across as f32);
    (x + across * along - down * lean, y + down * along + across * lean)
}
