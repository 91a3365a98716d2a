//! What a picture is made of in SVG.

use super::motion::Cue;
use crate::grid::{Place, STEPS};

/// What a mark stands for, which decides its colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    /// Text.
    Plain,
    /// Whatever must stand out on a strong colour.
    Paper,
    /// Floor, and whatever else is background.
    Faint,
    /// A wall or a hole.
    Wall,
    /// Floor that does not bear every pose.
    Fragile,
    /// The answer.
    Route,
    /// An area that is the answer, pale enough to write on.
    Highlight,
    /// What is drawn beside the answer.
    Other,
    /// Where a route begins.
    Start,
    /// Where it must end.
    Goal,
    /// What a search has just found.
    Frontier,
    /// What it found before.
    Reached,
}

/// In cells from a panel's top left corner: across, then down.
pub type Point = (f32, f32);

/// The middle of a cell.
pub fn centre((row, column): Place) -> Point {
    (column as f32 + 0.5, row as f32 + 0.5)
}

/// The point that is `ahead` of another in one of the [`STEPS`], and `aside` to the right of that.
pub fn beside((x, y): Point, way: usize, ahead: f32, aside: f32) -> Point {
    let (down, across) = (STEPS[way].0 as f32, STEPS[way].1 as f32);
    (x + across * ahead - down * aside, y + down * ahead + across * aside)
}

/// The closed outline between two opposite corners.
pub fn rectangle(from: Point, to: Point) -> Vec<Point> {
    vec![from, (to.0, from.1), to, (from.0, to.1), from]
}

/// The outline of a square in the middle of a cell.
pub fn square(place: Place, side: f32) -> Vec<Point> {
    let ((x, y), half) = (centre(place), side / 2.0);
    rectangle((x - half, y - half), (x + half, y + half))
}

/// Any number of things that look alike. They share their SVG elements, which keeps a picture of
/// a long route small.
pub enum Shape {
    /// Filled polygons.
    Areas(Vec<Vec<Point>>, Ink),
    /// Lines through points, and their width.
    Lines(Vec<Vec<Point>>, f32, Ink),
    /// Lines that end in an arrowhead, and their width.
    Arrows(Vec<Vec<Point>>, f32, Ink),
    /// Filled circles, and their diameter.
    Discs(Vec<Point>, f32, Ink),
    /// Centred texts, and their height.
    Labels(Vec<(Point, String)>, f32, Ink),
    /// A shape that appears while the picture moves. [`Panel::animate`](super::Panel::animate) makes these.
    Cued(Cue, Box<Shape>),
}

impl Shape {
    /// A number in each of these cells, as large as fits.
    pub fn numbers(numbers: Vec<(Place, usize)>, ink: Ink) -> Self {
        let label = |(place, number): (Place, usize)| (centre(place), number.to_string());
        let labels: Vec<_> = numbers.into_iter().map(label).collect();
        let digits = labels.iter().map(|label| label.1.len()).max().unwrap_or(1);
        Self::Labels(labels, (1.2 / digits as f32).min(0.5), ink)
    }
}

/// An example of a shape, one cell large, and what it means.
pub struct Key(pub(super) Shape, pub(super) &'static str);

impl Key {
    /// Explains [`Shape::Areas`].
    pub fn area(ink: Ink, meaning: &'static str) -> Self {
        Self(Shape::Areas(vec![rectangle((0.1, 0.1), (0.9, 0.9))], ink), meaning)
    }

    /// Explains [`Shape::Lines`] that go round something.
    pub fn outline(ink: Ink, meaning: &'static str) -> Self {
        Self(Shape::Lines(vec![rectangle((0.1, 0.1), (0.9, 0.9))], 0.12, ink), meaning)
    }

    /// Explains [`Shape::Arrows`].
    pub fn arrow(ink: Ink, meaning: &'static str) -> Self {
        Self(Shape::Arrows(vec![vec![(0.05, 0.5), (0.95, 0.5)]], 0.12, ink), meaning)
    }

    /// Explains [`Shape::Discs`].
    pub fn disc(ink: Ink, meaning: &'static str) -> Self {
        Self(Shape::Discs(vec![(0.5, 0.5)], 0.85, ink), meaning)
    }
}
