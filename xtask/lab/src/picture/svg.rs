//! A picture as SVG: where the panels, the key and the notes go on the page.

use super::{
    pen::{colour, Pen},
    printable, Ink, Key, Panel, Picture, Point,
};
use svg::{
    node::element::{Group, Rectangle, Text},
    Document, Node,
};

// In pixels.
const MARGIN: f32 = 16.0;
const LINE: f32 = 22.0;
const LETTER_HEIGHT: f32 = 14.0;
const LETTER_WIDTH: f32 = 8.5;
const SWATCH: f32 = 18.0;
/// The panels fill this much, as far as the bounds on a cell allow.
const ROOM: Point = (760.0, 760.0);
const SMALLEST_CELL: f32 = 24.0;
const LARGEST_CELL: f32 = 56.0;

impl Picture {
    /// The picture as an SVG document. It brings its own paper, so it reads on a dark page too.
    pub fn to_svg(&self) -> String {
        let mut page = Page { content: Group::new(), right: 0.0, bottom: MARGIN };
        page.add_panels(&self.panels);
        page.add_key(&self.key);
        for note in &self.notes {
            page.write(MARGIN, page.bottom, note, "normal");
            page.bottom += LINE;
        }
        let (width, height) = ((page.right + MARGIN).ceil(), (page.bottom + MARGIN / 2.0).ceil());
        let paper = sheet((0.5, 0.5), (width - 1.0, height - 1.0), colour(Ink::Paper));
        let document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "monospace")
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round")
            .add(paper.set("rx", 8).set("stroke", colour(Ink::Faint)))
            .add(page.content);
        format!("{document}\n")
    }
}

/// What has been drawn, and how far it reaches.
struct Page {
    content: Group,
    right: f32,
    bottom: f32,
}

impl Page {
    fn add_panels(&mut self, panels: &[Panel]) {
        let width: f32 = panels.iter().map(|panel| panel.size.0).sum();
        let height = panels.iter().map(|panel| panel.size.1).fold(0.0, f32::max);
        let cell = (ROOM.0 / width).min(ROOM.1 / height).clamp(SMALLEST_CELL, LARGEST_CELL).floor();
        for panel in panels {
            let (left, top) = (self.right + MARGIN, MARGIN + LINE);
            let size = (panel.size.0 * cell, panel.size.1 * cell);
            self.write(left, MARGIN - 4.0, &panel.caption, "bold");
            self.content.append(sheet((left, top), size, "#f6f7f9"));
            let pen = Pen { origin: (left, top), cell };
            panel.shapes.iter().for_each(|shape| pen.draw(shape, &mut self.content));
            self.right = self.right.max(left + size.0);
            self.bottom = self.bottom.max(top + size.1 + MARGIN);
        }
    }

    /// In rows that are no wider than the panels.
    fn add_key(&mut self, key: &[Key]) {
        let (edge, mut left) = (self.right, MARGIN);
        for Key(shape, meaning) in key {
            let indent = SWATCH + LETTER_WIDTH;
            if left > MARGIN && left + indent + text_width(meaning) > edge {
                (left, self.bottom) = (MARGIN, self.bottom + LINE);
            }
            Pen { origin: (left, self.bottom), cell: SWATCH }.draw(shape, &mut self.content);
            self.write(left + indent, self.bottom, meaning, "normal");
            left += indent + text_width(meaning) + MARGIN;
        }
        if !key.is_empty() {
            self.bottom += LINE;
        }
    }

    fn write(&mut self, left: f32, top: f32, text: &str, weight: &str) {
        let line = Text::new(printable(text)).set("x", left).set("y", top + LETTER_HEIGHT);
        let line = line.set("font-size", LETTER_HEIGHT).set("font-weight", weight);
        self.content.append(line.set("fill", colour(Ink::Plain)));
        self.right = self.right.max(left + text_width(text));
    }
}

/// Characters outside ASCII may be twice as wide.
fn text_width(text: &str) -> f32 {
    printable(text)
        .chars()
        .map(|c| if c.is_ascii() { LETTER_WIDTH } else { 2.0 * LETTER_WIDTH })
        .sum()
}

fn sheet((x, y): Point, (width, height): Point, fill: &str) -> Rectangle {
    let rectangle = Rectangle::new().set("x", x).set("y", y);
    rectangle.set("width", width).set("height", height).set("fill", fill)
}
