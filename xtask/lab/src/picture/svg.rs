//! A picture as SVG: where the panels, the key and the notes go on the page.

use super::{
    motion, panel,
    pen::{colour, Pen},
    printable, Cue, Ink, Key, Panel, Picture, Point, Shape,
};
use std::collections::BTreeSet;
use svg::{
    node::element::{Group, Rectangle, Text},
    Document, Node,
};

// In pixels.
const MARGIN: f32 = 16.0;
const LINE: f32 = 22.0;
const LETTER_HEIGHT: f32 = 14.0;
const LETTER_WIDTH: f32 = 8.5;
const INDEX_HEIGHT: f32 = 10.0;
const SWATCH: f32 = 18.0;
/// The panels fill this much, as far as the bounds on a cell allow.
const ROOM: Point = (760.0, 760.0);
const SMALLEST_CELL: f32 = 24.0;
const LARGEST_CELL: f32 = 56.0;
/// A row of panels that overflows the room may be this many times as wide as it is high.
const WIDEST_ROW: f32 = 6.0;

impl Picture {
    /// The picture as an SVG document. It has its own background, so it is legible on a dark page too.
    pub fn to_svg(&self) -> String {
        let mut page = Page { bottom: MARGIN, ..Page::default() };
        for row in panel::rows(&self.panels, |panel| !panel.shapes.is_empty()) {
            page.add_row(&row);
        }
        page.add_key(&self.key);
        for note in &self.notes {
            page.write(MARGIN, page.bottom, note, "normal");
            page.bottom += LINE;
        }
        let (width, height) = ((page.right + MARGIN).ceil(), (page.bottom + MARGIN / 2.0).ceil());
        let paper = sheet((0.5, 0.5), (width - 1.0, height - 1.0), colour(Ink::Paper));
        let mut document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "monospace")
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round")
            .add(paper.set("rx", 8).set("stroke", colour(Ink::Faint)))
            .add(page.content);
        if let Some(style_sheet) = motion::style_sheet(&page.cues) {
            document.append(style_sheet);
        }
        format!("{document}\n")
    }
}

/// What has been drawn, and how far it reaches.
#[derive(Default)]
struct Page {
    content: Group,
    cues: BTreeSet<Cue>,
    right: f32,
    bottom: f32,
}

impl Page {
    /// Side by side at one scale, unless they are so long that they are better stacked.
    fn add_row(&mut self, panels: &[&Panel]) {
        let width: f32 = panels.iter().map(|panel| panel.size.0).sum();
        let height = panels.iter().map(|panel| panel.size.1).fold(0.0, f32::max);
        if panels.len() > 1 && width * SMALLEST_CELL > ROOM.0 && width > WIDEST_ROW * height {
            return panels.iter().for_each(|panel| self.add_row(&[panel]));
        }
        let cell = (ROOM.0 / width).min(ROOM.1 / height).clamp(SMALLEST_CELL, LARGEST_CELL).floor();
        // An array's indices stand above it and to its left.
        let indices = if panels.iter().any(|it| it.origin.is_some()) { INDEX_HEIGHT } else { 0.0 };
        let (mut left, caption_top, top) =
            (MARGIN, self.bottom - 4.0, self.bottom + LINE + indices);
        for panel in panels {
            left += indices;
            self.write(left, caption_top, &panel.caption, "bold");
            self.add_panel(panel, &Pen { origin: (left, top), cell });
            left += (panel.size.0 * cell).max(text_width(&panel.caption));
            self.right = self.right.max(left);
            left += MARGIN;
        }
        self.bottom = top + height * cell + MARGIN;
    }

    fn add_panel(&mut self, panel: &Panel, pen: &Pen) {
        let size = (panel.size.0 * pen.cell, panel.size.1 * pen.cell);
        self.content.append(sheet(pen.origin, size, "#f6f7f9"));
        for shape in panel.shapes.iter().chain(&panel.indices(INDEX_HEIGHT / pen.cell)) {
            self.content.append(pen.draw(shape));
            if let Shape::Cued(cue, _) = shape {
                self.cues.insert(*cue);
            }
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
            self.content.append(Pen { origin: (left, self.bottom), cell: SWATCH }.draw(shape));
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
    let letters = |character: char| if character.is_ascii() { 1.0 } else { 2.0 };
    LETTER_WIDTH * printable(text).chars().map(letters).sum::<f32>()
}

fn sheet((x, y): Point, (width, height): Point, fill: &str) -> Rectangle {
    let rectangle = Rectangle::new().set("x", x).set("y", y);
    rectangle.set("width", width).set("height", height).set("fill", fill)
}
