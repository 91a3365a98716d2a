//! The crossings with their signs, and the route between them. In SVG each has its own panel; at a
//! terminal they share one.

use super::{
    maze::{Maze, HEADINGS},
    oracle::{self, Signs},
};
use anyhow::{ensure, Result};
use maze_lab::{
    pairs,
    picture::{beside, centre, Ink, Key, Panel, Picture, Point, Shape},
    step, way, Place,
};
use std::collections::BTreeSet;

/// The room for a crossing: at a terminal in characters, and in SVG in cells.
const COLUMNS: i32 = 11;
const ROWS: i32 = 4;
const PITCH: f32 = 4.0;
/// A crossing takes far more room than a grid's cell.
const CROSSING_LIMIT: i32 = 10_000;

/// The crossing that is left, and the heading.
type Move = (Place, usize);

pub fn draw(maze: &Maze) -> Result<Picture> {
    let map = Map::of(maze)?;
    let (signs, route) = (oracle::signs(maze), oracle::route(maze));
    let moves: Vec<_> = route.windows(2).map(|pair| (pair[0], way(pair[0], pair[1]))).collect();

    let mut with_signs = map.panel(maze.name.clone(), map.sign_shapes(&signs).into());
    map.write_signs(&mut with_signs, &signs);
    map.write_route(&mut with_signs, &moves);
    let mut panels = vec![with_signs];
    let mut key = key();
    if !route.is_empty() {
        let arrows = moves.iter().map(|&made| map.arrow(made));
        let numbers = moves.iter().zip(1..).map(|(&made, number)| map.number(made, number));
        let shapes = vec![
            Shape::Arrows(arrows.collect(), 0.09, Ink::Route),
            Shape::Labels(numbers.collect(), 0.45, Ink::Route),
        ];
        panels.push(map.panel(format!("moves: {}", moves.len()), shapes));
        key.push(Key::arrow(Ink::Route, "move"));
    }
    Ok(Picture { panels, key, notes: notes(maze) })
}

/// What the panel of signs shows.
pub fn key() -> Vec<Key> {
    vec![
        Key::disc(Ink::Start, "entrance"),
        Key::disc(Ink::Goal, "goal"),
        Key::arrow(Ink::Other, "turns allowed on arrival"),
    ]
}

/// The question and its answer.
pub fn notes(maze: &Maze) -> Vec<String> {
    let (from, heading, to) = (label(maze.entrance), HEADINGS[maze.heading], label(maze.goal));
    let answer = oracle::printed(maze, &oracle::route(maze));
    let question = format!("From ({from}) heading {heading}, to ({to}):");
    [question].into_iter().chain(answer.lines().skip(1).map(String::from)).collect()
}

/// The smallest rectangle of crossings that holds a maze.
pub struct Map<'a> {
    pub maze: &'a Maze,
    pub origin: Place,
    pub height: i32,
    pub width: i32,
}

impl<'a> Map<'a> {
    /// Refuses a maze that is too large to draw.
    pub fn of(maze: &'a Maze) -> Result<Self> {
        let places = maze.lines.iter().map(|line| line.place).chain([maze.entrance]);
        let map = places.fold(Self { maze, origin: maze.goal, height: 1, width: 1 }, Self::with);
        let (count, limit) = (map.height * map.width, CROSSING_LIMIT);
        ensure!(count <= limit, "it spans {count} crossings, but a picture's limit is {limit}");
        Ok(map)
    }

    /// Grown to hold one more crossing.
    pub fn with(self, (row, column): Place) -> Self {
        let (top, left) = (self.origin.0.min(row), self.origin.1.min(column));
        let height = (self.origin.0 + self.height).max(row + 1) - top;
        let width = (self.origin.1 + self.width).max(column + 1) - left;
        Self { origin: (top, left), height, width, ..self }
    }

    fn crossings(&self) -> impl Iterator<Item = Place> {
        let (top, left) = self.origin;
        pairs(top..top + self.height, left..left + self.width).into_iter()
    }

    /// Where a crossing is in an array of them.
    pub fn cell(&self, (row, column): Place) -> Place {
        (row - self.origin.0, column - self.origin.1)
    }

    /// The point that is `ahead` of a crossing on `heading`, and `aside` to the right of that.
    pub fn point(&self, place: Place, heading: usize, ahead: f32, aside: f32) -> Point {
        let (x, y) = centre(self.cell(place));
        beside((x * PITCH, y * PITCH), heading, ahead, aside)
    }

    /// The crossings, drawn over `shapes`.
    pub fn panel(&self, caption: String, shapes: Vec<Shape>) -> Panel {
        let mut panel =
            Panel::new(caption, (self.width as f32 * PITCH, self.height as f32 * PITCH));
        let middle = |place| self.point(place, 0, 0.0, 0.0);
        let labelled = |place| (middle(place), label(place));
        let (entrance, goal) = (self.maze.entrance, self.maze.goal);
        let longest = self.crossings().map(|place| label(place).len()).max().unwrap_or(1);
        let height = 1.3 / longest as f32;
        let others = || self.crossings().filter(|&place| place != entrance && place != goal);
        panel.shapes = shapes;
        panel.shapes.extend([
            Shape::Discs(others().map(middle).collect(), 1.1, Ink::Faint),
            Shape::Labels(others().map(labelled).collect(), height, Ink::Plain),
            // The goal has a ring, which shows even where it is the entrance too.
            Shape::Discs(vec![middle(goal)], 1.44, Ink::Goal),
            Shape::Discs(vec![middle(goal)], 1.24, Ink::Paper),
            Shape::Discs(vec![middle(goal)], 1.1, Ink::Goal),
            Shape::Discs(vec![middle(entrance)], 1.1, Ink::Start),
            Shape::Labels(vec![labelled(entrance), labelled(goal)], height, Ink::Paper),
        ]);
        panel
    }

    /// A sign's arrows stand where the walker comes in, within a circle round their crossing.
    pub fn sign_shapes(&self, signs: &Signs) -> [Shape; 3] {
        let mut arrows = Vec::new();
        for (&(place, heading), sign) in signs {
            for exit in sign.exits() {
                let tip = match (exit + 4 - heading) % 4 {
                    0 => (-0.72, 0.0),
                    1 => (-1.25, 0.5),
                    _ => (-1.25, -0.5),
                };
                let points = [(-1.7, 0.0), (-1.25, 0.0), tip];
                arrows.push(points.map(|(x, y)| self.point(place, heading, x, y)).to_vec());
            }
        }
        let middles: Vec<_> =
            self.crossings().map(|place| self.point(place, 0, 0.0, 0.0)).collect();
        [
            Shape::Discs(middles.clone(), PITCH - 0.16, Ink::Faint),
            Shape::Discs(middles, PITCH - 0.24, Ink::Paper),
            Shape::Arrows(arrows, 0.07, Ink::Other),
        ]
    }

    /// It keeps right, to leave room for a move back.
    pub fn arrow(&self, (from, way): Move) -> Vec<Point> {
        [0.85, PITCH - 0.85].map(|ahead| self.point(from, way, ahead, 0.2)).into()
    }

    /// A number beside a move's arrow.
    pub fn number(&self, (from, way): Move, number: usize) -> (Point, String) {
        (self.point(from, way, PITCH / 2.0, 0.72), number.to_string())
    }

    /// Where a crossing's text starts.
    fn corner(&self, place: Place) -> Place {
        (self.cell(place).0 * ROWS, self.cell(place).1 * COLUMNS)
    }

    fn write_signs(&self, panel: &mut Panel, signs: &Signs) {
        let ends = [(self.maze.goal, Ink::Goal), (self.maze.entrance, Ink::Start)];
        for (place, ink) in self.crossings().map(|place| (place, Ink::Plain)).chain(ends) {
            panel.write(self.corner(place), &label(place), ink);
        }
        for (&(place, heading), sign) in signs {
            let ((row, column), slot) = (self.corner(place), heading as i32);
            let at = (row + 1 + slot / 2, column + 5 * (slot % 2));
            panel.write(at, &sign.to_string(), Ink::Other);
        }
    }

    fn write_route(&self, panel: &mut Panel, moves: &[Move]) {
        let made = BTreeSet::from_iter(moves);
        for &(from, way) in moves {
            let upper_left = from.min(step(from, way));
            let (row, column) = self.corner(upper_left);
            if way.is_multiple_of(2) {
                let place = (row + ROWS - 1, column + way as i32 / 2);
                panel.write(place, ["^", "v"][way / 2], Ink::Route);
            } else {
                let indent = label(upper_left).len() as i32 + 1;
                let both_ways = made.contains(&(step(from, way), (way + 2) % 4));
                let tail = if way == 3 || both_ways { "<" } else { "-" };
                let head = if way == 1 || both_ways { ">" } else { "-" };
                let arrow = format!("{tail}{}{head}", "-".repeat((COLUMNS - indent - 3) as usize));
                panel.write((row, column + indent), &arrow, Ink::Route);
            }
        }
    }
}

fn label((row, column): Place) -> String {
    format!("{row},{column}")
}
