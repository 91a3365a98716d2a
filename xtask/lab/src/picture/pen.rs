//! Shapes as SVG elements. The `svg` crate escapes the text.

use super::{printable, Ink, Point, Shape};
use itertools::Itertools;
use svg::node::{
    element::{Group, Path},
    Blob, Text,
};

/// XML readers refuse an attribute of megabytes, so a long list of lines is cut into several paths.
const LINES_IN_A_PATH: usize = 1_000;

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
        match shape {
            // Smoothed edges would leave hairlines between neighbours.
            Shape::Areas(polygons, ink) => {
                self.paths(filled(ink).set("shape-rendering", "crispEdges"), polygons)
            }
            Shape::Lines(lines, width, ink) => self.paths(stroked(width, ink), lines),
            Shape::Arrows(lines, width, ink) => {
                let heads = lines.iter().filter_map(|line| arrowhead(line, 2.0 * width));
                self.paths(self.paths(stroked(width, ink), lines), heads)
            }
            // A line of no length is just its two round ends.
            Shape::Discs(points, diameter, ink) => {
                self.paths(stroked(diameter, ink), points.iter().map(|&point| [point; 2]))
            }
            Shape::Labels(labels, height, ink) => self.labels(filled(ink), labels, *height),
            Shape::Cued(cue, shape) if cue.until.is_some() => {
                self.draw(shape).set("class", cue.class()).set("visibility", "hidden")
            }
            Shape::Cued(cue, shape) => self.draw(shape).set("class", cue.class()),
        }
    }

    fn pixel(&self, (x, y): Point) -> Point {
        (rounded(self.origin.0 + x * self.cell), rounded(self.origin.1 + y * self.cell))
    }

    fn paths(&self, group: Group, lines: impl IntoIterator<Item: AsRef<[Point]>>) -> Group {
        let data = lines.into_iter().map(|line| {
            let pixels = line.as_ref().iter().map(|&point| self.pixel(point));
            format!("M{}", pixels.format_with("L", |(x, y), put| put(&format_args!("{x},{y}"))))
        });
        let paths = data.chunks(LINES_IN_A_PATH);
        paths
            .into_iter()
            .map(|data| Path::new().set("d", String::from_iter(data)))
            .fold(group, Group::add)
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
        Ink::Highlight => "#f1c2bf",
        Ink::Other => "#1f6fc4",
        Ink::Start => "#1a7f45",
        Ink::Goal => "#8a3fc9",
        Ink::Frontier => "#ff9130",
        Ink::Reached => "#b9d5f2",
    }
}
