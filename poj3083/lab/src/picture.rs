//! Three panels: each hand's walk, and a shortest route.

use super::oracle;
use anyhow::{Context, Result};
use maze_lab::{
    picture::{centre, ensure_drawable, Ink, Panel, Picture, Point, Shape},
    way, Board, Place, STEPS,
};

pub fn draw(maze: &Board) -> Result<Picture> {
    ensure_drawable(maze)?;
    let [left, right, shortest] =
        oracle::routes(maze).context("a walker who follows the wall from S never gets to E")?;
    let panels = vec![
        panel(maze, "left hand", &left, -0.2, Ink::Other),
        panel(maze, "right hand", &right, 0.2, Ink::Other),
        panel(maze, "shortest", &shortest, 0.0, Ink::Route),
    ];
    Ok(Picture { panels, notes: vec!["Counts include S, E and repeats.".into()] })
}

/// The line is drawn `lean` to the walker's right, so that a way in and a way back both show.
fn panel(maze: &Board, name: &str, route: &[Place], lean: f32, ink: Ink) -> Panel {
    let mut panel = Panel::of_board(format!("{name}: {}", route.len()), maze, None);
    let mut points: Vec<Point> = Vec::new();
    for pair in route.windows(2) {
        let way = way(pair[0], pair[1]);
        panel.write(pair[0], ["^", ">", "v", "<"][way], ink);
        let (down, across) = (STEPS[way].0 as f32, STEPS[way].1 as f32);
        let (x, y) = centre(pair[0]);
        let inset = lean.abs();
        points.extend(
            [inset, 1.0 - inset]
                .map(|along| (x + across * along - down * lean, y + down * along + across * lean)),
        );
    }
    panel.shapes.push(Shape::Lines(vec![points], 0.12, ink));
    panel.add_marks(maze, b"SE");
    panel
}
