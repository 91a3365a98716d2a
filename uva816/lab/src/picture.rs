//! The crossings with their signs, and the route between them.

use super::{maze::Maze, oracle};
use maze_lab::{
    picture::{Ink, Panel, Picture, Point, Shape},
    step, way, Place, STEPS,
};
use std::collections::HashSet;

/// The room for a crossing: at a terminal in characters, and in SVG in cells.
const COLUMNS: i32 = 11;
const ROWS: i32 = 4;
const PITCH: f32 = 4.0;

pub fn draw(maze: &Maze) -> Picture {
    let (signs, route) = (oracle::signs(maze), oracle::route(maze));
    let places = || maze.lines.iter().map(|line| line.place).chain([maze.entrance, maze.goal]);
    let (top, left) = places().fold(maze.goal, |a, b| (a.0.min(b.0), a.1.min(b.1)));
    let (bottom, right) = places().fold(maze.goal, |a, b| (a.0.max(b.0), a.1.max(b.1)));
    let size = ((right - left + 1) as f32 * PITCH, (bottom - top + 1) as f32 * PITCH);
    let mut sheet = Sheet { panel: Panel::new(maze.name.clone(), size), origin: (top, left) };
    for place in (top..=bottom).flat_map(|row| (left..=right).map(move |column| (row, column))) {
        sheet.crossing(place, place == maze.entrance || place == maze.goal);
        for sign in (0..4).filter_map(|heading| signs.get(&(place, heading))) {
            let (row, column) = sheet.corner(place);
            let slot = sign.heading as i32;
            sheet.panel.write(
                (row + 1 + slot / 2, column + 5 * (slot % 2)),
                &sign.to_string(),
                Ink::Other,
            );
            sign.exits().for_each(|exit| sheet.turn(place, sign.heading, exit));
        }
    }
    let moves = || {
        route.iter().flat_map(|route| route.windows(2)).map(|pair| (pair[0], way(pair[0], pair[1])))
    };
    let all_moves: HashSet<_> = moves().collect();
    for ((from, way), number) in moves().zip(1..) {
        sheet.travel(from, way, number, all_moves.contains(&(step(from, way), (way + 2) % 4)));
    }
    let ((row, column), heading, goal) =
        (maze.entrance, super::maze::HEADINGS[maze.heading], maze.goal);
    let mut notes =
        vec![format!("From ({row},{column}) heading {heading}, to ({},{}):", goal.0, goal.1)];
    notes.extend(oracle::printed(maze, route.as_deref()).lines().skip(1).map(String::from));
    Picture { panels: vec![sheet.panel], notes }
}

struct Sheet {
    panel: Panel,
    origin: Place,
}

impl Sheet {
    /// Where a crossing's text starts.
    fn corner(&self, (row, column): Place) -> Place {
        ((row - self.origin.0) * ROWS, (column - self.origin.1) * COLUMNS)
    }

    /// The point that is `ahead` of a crossing on `heading`, and `aside` to the right of that.
    fn point(&self, (row, column): Place, heading: usize, ahead: f32, aside: f32) -> Point {
        let (down, across) = (STEPS[heading].0 as f32, STEPS[heading].1 as f32);
        let middle = |index: i32| (index as f32 + 0.5) * PITCH;
        let (x, y) = (middle(column - self.origin.1), middle(row - self.origin.0));
        (x + across * ahead - down * aside, y + down * ahead + across * aside)
    }

    fn crossing(&mut self, place: Place, is_end: bool) {
        let (label, ink) =
            (format!("{},{}", place.0, place.1), if is_end { Ink::Landmark } else { Ink::Faint });
        self.panel.write(self.corner(place), &label, if is_end { ink } else { Ink::Plain });
        let (x, y) = self.point(place, 0, 0.0, 0.0);
        self.panel.shapes.push(Shape::Block((x - 0.55, y - 0.55), (x + 0.55, y + 0.55), ink));
        let size = if label.len() > 3 { 0.26 } else { 0.45 };
        self.panel.shapes.push(Shape::Label((x, y), label, size, Ink::Plain));
    }

    /// A sign's arrow stands where the walker comes in.
    fn turn(&mut self, place: Place, heading: usize, exit: usize) {
        let (ahead, aside) =
            [(-0.65, 0.0), (-1.1, 0.4), (0.0, 0.0), (-1.1, -0.4)][(exit + 4 - heading) % 4];
        let points = [(-1.4, 0.0), (-1.1, 0.0), (ahead, aside)];
        let points = points.map(|(ahead, aside)| self.point(place, heading, ahead, aside));
        self.panel.shapes.push(Shape::Arrow(points.into(), 0.055, Ink::Other));
    }

    /// One move of the route. It keeps right, so that a move back shows too.
    fn travel(&mut self, from: Place, way: usize, number: usize, both_ways: bool) {
        let points = [0.9, PITCH - 0.9].map(|ahead| self.point(from, way, ahead, 0.68));
        self.panel.shapes.push(Shape::Arrow(points.into(), 0.09, Ink::Route));
        let beside = self.point(from, way, PITCH / 2.0, 1.08);
        self.panel.shapes.push(Shape::Label(beside, number.to_string(), 0.45, Ink::Route));
        let upper_left = from.min(step(from, way));
        let (row, column) = self.corner(upper_left);
        if way.is_multiple_of(2) {
            self.panel.write(
                (row + ROWS - 1, column + way as i32 / 2),
                ["^", "v"][way / 2],
                Ink::Route,
            );
        } else {
            let label = format!("{},{} ", upper_left.0, upper_left.1).len() as i32;
            let tail = if way == 3 || both_ways { "<" } else { "-" };
            let head = if way == 1 || both_ways { ">" } else { "-" };
            let arrow = format!("{tail}{}{head}", "-".repeat((COLUMNS - label - 3) as usize));
            self.panel.write((row, column + label), &arrow, Ink::Route);
        }
    }
}
