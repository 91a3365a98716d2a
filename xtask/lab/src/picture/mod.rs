//! A case with its solution, described once and drawn as text or as SVG.

mod panel;
mod pen;
pub(crate) mod plain;
mod shape;
mod svg;
mod text;

pub use panel::Panel;
pub use shape::{centre, rectangle, Ink, Key, Point, Shape};

/// The longest side of a grid that is drawn, and the longest that any of the statements allows.
/// Past it a picture fits no screen, and soon takes more memory than it is worth.
pub const SIDE_LIMIT: usize = 500;
pub(crate) const SIDE_LIMIT_IN_WORDS: &str = "a picture's limit is 500";

/// A case with its solution.
pub struct Picture {
    /// Side by side, where they fit.
    pub panels: Vec<Panel>,
    /// What the colours mean, in SVG.
    pub key: Vec<Key>,
    /// Lines below all else.
    pub notes: Vec<String>,
}

/// Users' text, with whatever a terminal or an XML reader would act on written as an escape.
pub fn printable(text: &str) -> String {
    let acts = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars()
        .map(|c| if acts(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}
