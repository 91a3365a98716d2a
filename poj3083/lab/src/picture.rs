//! Three panels: each hand's walk, and a shortest route. A search adds the counts so far.

use super::oracle::{self, LEFT_HAND, RIGHT_HAND};
use anyhow::{ensure, Context, Result};
use maze_lab::{
    breadth_first, neighbours,
    picture::{beside, centre, Ink, Key, Panel, Picture, Point, Scene, SearchTrace, Shape},
    way, Board, Place, Searched,
};
use std::collections::{BTreeMap, BTreeSet};

/// A walk is drawn this far toward its hand, so that a way in and a way back both show.
const LEAN: f32 = 0.22;
const WIDTH: f32 = 0.06;
/// In milliseconds for a step.
const WALKING_PACE: usize = 220;

pub fn solution(maze: &Board) -> Result<Picture> {
    let why = "a walker who follows the wall from S never gets to E; --search shows where it goes";
    ensure!(oracle::counts(maze).is_some(), why);
    let routes = [
        ("left hand", walk(maze, LEFT_HAND), -LEAN, Ink::Other),
        ("right hand", walk(maze, RIGHT_HAND), LEAN, Ink::Other),
        ("shortest", searched(maze)?.path, 0.0, Ink::Route),
    ];
    let panels = routes.map(|(name, squares, lean, ink)| {
        let mut panel = panel(maze, name, &squares);
        for pair in squares.windows(2) {
            panel.write(pair[0], ["^", ">", "v", "<"][way(pair[0], pair[1])], ink);
        }
        panel.shapes.push(Shape::Arrows(arrows(&squares, lean).collect(), WIDTH, ink));
        add_doors(&mut panel, maze);
        panel
    });
    let key = vec![
        Key::disc(Ink::Start, "start"),
        Key::disc(Ink::Goal, "exit"),
        Key::arrow(Ink::Other, "walk along the wall"),
        Key::arrow(Ink::Route, "shortest route"),
    ];
    let notes = vec!["Counts include S, E and repeats.".into()];
    Ok(Picture { panels: panels.into(), key, notes })
}

pub fn search(maze: &Board) -> Result<Picture> {
    let [left, right] = [LEFT_HAND, RIGHT_HAND].map(|turns| walk(maze, turns));
    let walking = Scene::default().then(left.len().max(right.len()), WALKING_PACE);
    let searched = searched(maze)?;
    let mut shortest = panel(maze, "shortest", &searched.path);
    let search = SearchTrace::new(searched, 1, walking);
    search.draw(&mut shortest, maze, &Some);
    for (door, ink) in [(b'S', Ink::Start), (b'E', Ink::Goal)] {
        maze.find(door).into_iter().for_each(|place| shortest.add_frame(place, ink));
    }
    let panels = vec![
        walk_panel(maze, "left hand", &left, -LEAN, walking),
        walk_panel(maze, "right hand", &right, LEAN, walking),
        shortest,
    ];

    let mut key = vec![Key::arrow(Ink::Other, "walk along the wall")];
    key.extend(search.key());
    key.extend([Key::outline(Ink::Start, "start"), Key::outline(Ink::Goal, "exit")]);
    let about =
        "A number counts the squares so far, with S as 1. A walker counts a square each time.";
    let mut notes = vec![about.into(), search.ending()];
    if oracle::counts(maze).is_none() {
        notes.push("A walk that misses E is shown until it would repeat itself.".into());
    }
    Ok(Picture { panels, key, notes })
}

fn searched(maze: &Board) -> Result<Searched<Place>> {
    let (start, _) = oracle::start(maze).context("there is no S")?;
    let moves = |place| neighbours(place).into_iter().filter(|&next| maze.at(next) != b'#');
    Ok(breadth_first(start, moves, |place| maze.at(place) == b'E'))
}

/// The squares of a walk, until it gets to `E`, is stuck, or would go round again.
fn walk(maze: &Board, turns: [usize; 4]) -> Vec<Place> {
    let mut seen = BTreeSet::new();
    oracle::walk(maze, turns).take_while(|&state| seen.insert(state)).map(|state| state.0).collect()
}

fn panel(maze: &Board, name: &str, squares: &[Place]) -> Panel {
    let arrives = squares.last().is_some_and(|&last| maze.at(last) == b'E');
    let count = if arrives { squares.len().to_string() } else { "misses E".into() };
    Panel::of_board(format!("{name}: {count}"), maze, None)
}

fn add_doors(panel: &mut Panel, maze: &Board) {
    panel.add_marks(maze, b'S', Ink::Start);
    panel.add_marks(maze, b'E', Ink::Goal);
}

/// One for each move, `lean` to the walker's right.
fn arrows(squares: &[Place], lean: f32) -> impl Iterator<Item = Vec<Point>> + '_ {
    squares.windows(2).map(move |pair| {
        [0.2, 0.8].map(|ahead| beside(centre(pair[0]), way(pair[0], pair[1]), ahead, lean)).into()
    })
}

/// At a terminal a square lists its counts. In SVG the walker carries its count, and leaves arrows.
fn walk_panel(maze: &Board, name: &str, squares: &[Place], lean: f32, scene: Scene) -> Panel {
    let mut panel = panel(maze, name, squares);
    let moves = (1..).zip(arrows(squares, lean));
    panel.animate(scene, moves, |arrows| Shape::Arrows(arrows, WIDTH, Ink::Other));
    add_doors(&mut panel, maze);

    // Where several steps are shown at once, the walker is at the last of them.
    let counted = || squares.iter().copied().zip(1..).enumerate();
    let last = |steps: Vec<(Place, usize)>| steps[steps.len() - 1];
    let walker = |steps| Shape::Discs(vec![centre(last(steps).0)], 0.9, Ink::Other);
    let count = |steps| Shape::numbers(vec![last(steps)], Ink::Paper);
    panel.animate(scene.briefly(), counted(), walker);
    panel.animate(scene.briefly(), counted(), count);

    let mut counts = BTreeMap::<Place, Vec<String>>::new();
    for (_, (place, count)) in counted() {
        counts.entry(place).or_default().push(count.to_string());
    }
    panel.write_array(maze, &|place| Some((counts.get(&place)?.join(","), Ink::Other)));
    panel
}
