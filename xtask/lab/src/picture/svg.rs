//! A picture as SVG. The `svg` crate escapes the text.

use super::{printable, Ink, Panel, Picture, Point, Shape};
use svg::{
    node::element::{path::Data, Group, Path, Rectangle, Text},
    Document, Node,
};

/// In pixels.
const CELL: f32 = 24.0;
const MARGIN: f32 = 16.0;
const LINE: f32 = 22.0;
const LETTER_WIDTH: f32 = 8.5;

impl Picture {
    /// The picture as an SVG document.
    pub fn to_svg(&self) -> String {
        let mut content = Group::new();
        let (mut left, mut bottom) = (MARGIN, MARGIN + LINE);
        for panel in &self.panels {
            content.append(line_of_text(left, MARGIN, &panel.caption).set("font-weight", "bold"));
            let place = format!("translate({left} {}) scale({CELL})", MARGIN + LINE);
            content.append(drawing(panel).set("transform", place));
            left += (panel.size.0 * CELL).max(text_width(&panel.caption)) + MARGIN;
            bottom = bottom.max(MARGIN + LINE + panel.size.1 * CELL);
        }
        for note in &self.notes {
            content.append(line_of_text(MARGIN, bottom + 8.0, note));
            (left, bottom) = (left.max(text_width(note) + 2.0 * MARGIN), bottom + LINE);
        }
        let (width, height) = (left.ceil(), (bottom + MARGIN).ceil());
        let document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "monospace")
            .add(block((0.0, 0.0), (width, height), "white"))
            .add(content);
        format!("{document}\n")
    }
}

/// Characters outside ASCII may be twice as wide.
fn text_width(text: &str) -> f32 {
    printable(text)
        .chars()
        .map(|c| if c.is_ascii() { LETTER_WIDTH } else { 2.0 * LETTER_WIDTH })
        .sum()
}

fn line_of_text(left: f32, top: f32, text: &str) -> Text {
    Text::new(printable(text))
        .set("x", left)
        .set("y", top + 14.0)
        .set("font-size", 14)
        .set("fill", colour(Ink::Plain))
}

fn drawing(panel: &Panel) -> Group {
    let mut group = Group::new().set("stroke-linecap", "round").set("stroke-linejoin", "round");
    group.append(block((0.0, 0.0), panel.size, "#f4f5f7"));
    for shape in &panel.shapes {
        match shape {
            Shape::Block(from, to, ink) => group.append(block(*from, *to, colour(*ink))),
            Shape::Area(polygons, ink) => {
                group.append(path(polygons).set("fill", colour(*ink)).set("opacity", 0.4))
            }
            Shape::Lines(lines, width, ink) => group.append(stroked(lines, *width, *ink)),
            Shape::Arrow(points, width, ink) => {
                group.append(stroked(
                    &[points.clone(), arrowhead(points, 2.2 * width)],
                    *width,
                    *ink,
                ));
            }
            // Fonts are not drawn well at sizes below a pixel, so a label undoes the scale.
            Shape::Label((x, y), text, size, ink) => group.append(
                Text::new(printable(text))
                    .set("transform", format!("translate({x} {y}) scale({})", 1.0 / CELL))
                    .set("y", (0.36 * size * CELL).round())
                    .set("font-size", (size * CELL).round())
                    .set("text-anchor", "middle")
                    .set("fill", colour(*ink)),
            ),
        }
    }
    group
}

fn block(from: Point, to: Point, fill: &str) -> Rectangle {
    let rectangle = Rectangle::new().set("x", from.0).set("y", from.1).set("fill", fill);
    // Smoothed edges would leave hairlines between neighbours.
    let rectangle = rectangle.set("shape-rendering", "crispEdges");
    rectangle.set("width", to.0 - from.0).set("height", to.1 - from.1)
}

fn path(lines: &[Vec<Point>]) -> Path {
    let extend = |data: Data, (index, &(x, y)): (usize, &Point)| {
        let point = ((x * 100.0).round() / 100.0, (y * 100.0).round() / 100.0);
        if index == 0 {
            data.move_to(point)
        } else {
            data.line_to(point)
        }
    };
    Path::new()
        .set("d", lines.iter().flat_map(|line| line.iter().enumerate()).fold(Data::new(), extend))
}

fn stroked(lines: &[Vec<Point>], width: f32, ink: Ink) -> Path {
    path(lines).set("fill", "none").set("stroke", colour(ink)).set("stroke-width", width)
}

fn arrowhead(points: &[Point], size: f32) -> Vec<Point> {
    let &[.., from, tip] = points else { return Vec::new() };
    let length = (tip.0 - from.0).hypot(tip.1 - from.1).max(f32::EPSILON);
    let (x, y) = ((tip.0 - from.0) / length * size, (tip.1 - from.1) / length * size);
    vec![(tip.0 - x - y, tip.1 - y + x), tip, (tip.0 - x + y, tip.1 - y - x)]
}

fn colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Plain => "#1c2330",
        Ink::Faint => "#c3c9d4",
        Ink::Wall => "#3b4556",
        Ink::Fragile => "#f3cd7a",
        Ink::Route => "#d6362b",
        Ink::Other => "#2379c9",
        Ink::Landmark => "#8fdc9f",
    }
}
