//! Shapes as SVG elements. The `svg` crate escapes the text.

use super::{motion, printable, Ink, Point, Shape};
use svg::{
    node::{
        element::{Group, Path},
        Blob, Text,
    },
    Node,
};

/// XML readers refuse an attribute of megabytes, so long lines and long lists of them are cut.
const MOST_POINTS: usize = 1_000;
const MOST_BYTES: usize = 50_000;

/// Draws in pixels what is given in cells.
pub struct Pen {
    pub origin: Point,
    pub cell: f32,
}

impl Pen {
    pub fn draw(&self, shape: &Shape) -> Group {
        let filled = |ink: &Ink| Group::new().set("fill", colour(*ink));
        let stroked = |width: &f32, ink: &Ink| {
            let group = Group::new().set("fill", "none").set("stroke", colour(*ink));
            group.set("stroke-width", rounded(width * self.cell))
        };
        // Smoothed edges would leave hairlines between neighbours.
        let crisp = |ink| filled(ink).set("shape-rendering", "crispEdges");
        match shape {
            Shape::Areas(polygons, ink) => self.paths(crisp(ink), polygons),
            Shape::Tints(polygons, ink) => self.paths(crisp(ink).set("opacity", 0.3), polygons),
            Shape::Lines(lines, width, ink) => {
                self.paths(stroked(width, ink), lines.iter().flat_map(|line| pieces(line)))
            }
            Shape::Arrows(lines, width, ink) => {
                let heads = lines.iter().filter_map(|line| arrowhead(line, 2.0 * width));
                self.paths(self.paths(stroked(width, ink), lines), heads)
            }
            // A line of no length is just its two round ends.
            Shape::Discs(points, diameter, ink) => {
                self.paths(stroked(diameter, ink), points.iter().map(|&point| [point; 2]))
            }
            Shape::Labels(labels, height, ink) => self.labels(filled(ink), labels, *height),
            Shape::Cued(cue, shape) => motion::cued(self.draw(shape), *cue),
        }
    }

    fn pixel(&self, (x, y): Point) -> Point {
        (rounded(self.origin.0 + x * self.cell), rounded(self.origin.1 + y * self.cell))
    }

    fn paths(
        &self,
        mut group: Group,
        lines: impl IntoIterator<Item = impl AsRef<[Point]>>,
    ) -> Group {
        let (mut lines, mut data) = (lines.into_iter().peekable(), String::new());
        while let Some(line) = lines.next() {
            for (index, &point) in line.as_ref().iter().enumerate() {
                let (command, (x, y)) = (if index == 0 { 'M' } else { 'L' }, self.pixel(point));
                data += &format!("{command}{x},{y}");
            }
            if data.len() > MOST_BYTES || lines.peek().is_none() {
                group.append(Path::new().set("d", std::mem::take(&mut data)));
            }
        }
        group
    }

    fn labels(&self, group: Group, labels: &[(Point, String)], height: f32) -> Group {
        let group = group.set("font-size", rounded(height * self.cell)).set("font-weight", "bold");
        // As an element of the `svg` crate, each label would take a kilobyte.
        labels.iter().fold(group.set("text-anchor", "middle"), |group, ((x, y), text)| {
            let ((x, y), text) = (self.pixel((*x, y + 0.36 * height)), Text::new(printable(text)));
            group.add(Blob::new(format!(r#"<text x="{x}" y="{y}">{text}</text>"#)))
        })
    }
}

fn rounded(pixels: f32) -> f32 {
    (pixels * 10.0).round() / 10.0
}

/// Parts of a line, each of which starts where the one before ends.
fn pieces(line: &[Point]) -> impl Iterator<Item = &[Point]> {
    let starts = (0..line.len().saturating_sub(1)).step_by(MOST_POINTS);
    starts.map(|start| &line[start..line.len().min(start + MOST_POINTS + 1)])
}

fn arrowhead(line: &[Point], size: f32) -> Option<[Point; 3]> {
    let &[from, tip] = line.last_chunk()?;
    let (x, y) = (tip.0 - from.0, tip.1 - from.1);
    let length = (x * x + y * y).sqrt().max(f32::EPSILON);
    let (x, y) = (x / length * size, y / length * size);
    Some([(tip.0 - x - y, tip.1 - y + x), tip, (tip.0 - x + y, tip.1 - y - x)])
}

pub fn colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Plain => "#1c2330",
        Ink::Paper => "#ffffff",
        Ink::Faint => "#d3d8e0",
        Ink::Wall => "#465164",
        Ink::Fragile => "#f7cf6e",
        Ink::Route => "#d1342a",
        Ink::Other => "#1f6fc4",
        Ink::Start => "#1a7f45",
        Ink::Goal => "#8a3fc9",
        Ink::Frontier => "#ff9130",
        Ink::Reached => "#b9d5f2",
    }
}
