//! The textbook method's three counts of squares: along each walk, and outward from `S`.

use super::{
    oracle::{self, LEFT_HAND, RIGHT_HAND},
    picture::{self, LEAN},
};
use anyhow::{Context, Result};
use maze_lab::{
    picture::{centre, Ink, Key, Panel, Picture, Scene, SearchTrace, Shape},
    step, Board, Place,
};
use std::collections::{BTreeMap, BTreeSet};

/// In milliseconds for a step.
const WALKING_PACE: usize = 220;

pub fn draw(maze: &Board) -> Result<Picture> {
    let start = oracle::start(maze).context("there is no S")?;
    let [left, right] = [LEFT_HAND, RIGHT_HAND].map(|turns| walk(maze, turns));
    let walking = Scene::OPENING.then(left.len().max(right.len()), WALKING_PACE);
    let neighbours =
        |place| (0..4).map(|way| step(place, way)).filter(|&next| maze.at(next) != b'#').collect();
    let search =
        SearchTrace::new((start.0, 1), &neighbours, &|place| maze.at(place) == b'E', walking);

    let route: Vec<_> = search.route().into_iter().map(|(_, place)| place).collect();
    let mut shortest = Panel::of_board(caption("shortest", maze, &route), maze, None);
    search.draw(&mut shortest, maze, &Some);
    shortest.add_frame(start.0, Ink::Start);
    maze.find(b'E').into_iter().for_each(|exit| shortest.add_frame(exit, Ink::Goal));
    let panels = vec![
        walk_panel(maze, "left hand", &left, -LEAN, walking),
        walk_panel(maze, "right hand", &right, LEAN, walking),
        shortest,
    ];

    let mut key = vec![Key::arrow(Ink::Other, "walk along the wall")];
    key.extend(search.key());
    key.extend([Key::outline(Ink::Start, "start"), Key::outline(Ink::Goal, "exit")]);
    let mut notes = vec![
        "A number counts the squares so far, with S as 1. A walker counts a square each time."
            .into(),
        search.ending(),
    ];
    if !ends_on_exit(maze, &left) || !ends_on_exit(maze, &right) {
        notes.push("A walk that misses E is shown until it would repeat itself.".into());
    }
    Ok(Picture { panels, key, notes })
}

/// The squares of a walk, until it gets to `E`, is stuck, or would go round again.
fn walk(maze: &Board, turns: [usize; 4]) -> Vec<Place> {
    let mut seen = BTreeSet::new();
    oracle::walk(maze, turns).take_while(|&state| seen.insert(state)).map(|state| state.0).collect()
}

fn ends_on_exit(maze: &Board, squares: &[Place]) -> bool {
    squares.last().is_some_and(|&last| maze.at(last) == b'E')
}

fn caption(name: &str, maze: &Board, squares: &[Place]) -> String {
    if ends_on_exit(maze, squares) {
        format!("{name}: {}", squares.len())
    } else {
        format!("{name}: misses E")
    }
}

/// At a terminal a square lists its counts. In SVG the walker carries its count, and leaves a line.
fn walk_panel(maze: &Board, name: &str, squares: &[Place], lean: f32, scene: Scene) -> Panel {
    let mut panel = Panel::of_board(caption(name, maze, squares), maze, None);
    let track = picture::track(squares, lean);
    // Each move has two points, and is joined to the move before.
    let strides = (1..squares.len())
        .map(|step| (step, track[(2 * step).saturating_sub(3)..2 * step].to_vec()));
    panel.shapes.extend(scene.keep(strides, picture::lines(Ink::Other)));
    panel
        .shapes
        .extend(scene.keep(picture::arrowheads(squares, lean), picture::arrows(Ink::Other)));
    panel.add_marks(maze, b'S', Ink::Start);
    panel.add_marks(maze, b'E', Ink::Goal);

    // Where several steps are shown at once, the walker is at the last of them.
    let counted = || squares.iter().copied().zip(1..).enumerate();
    let last = |steps: Vec<(Place, usize)>| steps[steps.len() - 1];
    let walker = |steps| Shape::Discs(vec![centre(last(steps).0)], 0.9, Ink::Other);
    panel.shapes.extend(scene.flash(counted(), walker));
    panel
        .shapes
        .extend(scene.flash(counted(), |steps| Shape::numbers(vec![last(steps)], Ink::Paper)));

    let mut counts = BTreeMap::<Place, Vec<String>>::new();
    for (_, (place, count)) in counted() {
        counts.entry(place).or_default().push(count.to_string());
    }
    panel.write_array(maze, &|place| Some((counts.get(&place)?.join(","), Ink::Other)));
    panel
}
