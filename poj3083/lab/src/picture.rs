//! Three panels: each hand's walk, and a shortest route.

use super::oracle;
use anyhow::{Context, Result};
use maze_lab::{
    picture::{centre, Ink, Key, Panel, Picture, Point, Shape},
    way, Board, Place, STEPS,
};

/// A walk is drawn this far toward its hand, so that a way in and a way back both show.
const LEAN: f32 = 0.22;
const WIDTH: f32 = 0.08;
const MOVES_PER_ARROWHEAD: usize = 4;

pub fn draw(maze: &Board) -> Result<Picture> {
    let [left, right, shortest] =
        oracle::routes(maze).context("a walker who follows the wall from S never gets to E")?;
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

/// The line is drawn `lean` to the walker's right.
fn panel(maze: &Board, name: &str, route: &[Place], lean: f32, ink: Ink) -> Panel {
    let mut panel = Panel::of_board(format!("{name}: {}", route.len()), maze, None);
    let (mut line, mut arrowheads) = (Vec::new(), Vec::new());
    for (index, pair) in route.windows(2).enumerate() {
        let way = way(pair[0], pair[1]);
        panel.write(pair[0], ["^", ">", "v", "<"][way], ink);
        let (down, across, (x, y)) = (STEPS[way].0 as f32, STEPS[way].1 as f32, centre(pair[0]));
        let point = |along: f32| -> Point {
            (x + across * along - down * lean, y + down * along + across * lean)
        };
        line.extend([point(lean.abs()), point(1.0 - lean.abs())]);
        if index % MOVES_PER_ARROWHEAD == 1 {
            arrowheads.push(vec![point(0.5), point(0.6)]);
        }
    }
    panel.shapes.push(Shape::Lines(vec![line], WIDTH, ink));
    panel.shapes.push(Shape::Arrows(arrowheads, WIDTH, ink));
    panel.add_marks(maze, b'S', Ink::Start);
    panel.add_marks(maze, b'E', Ink::Goal);
    panel
}
