//! A picture for a terminal.

use super::{panel, printable, Ink, Panel, Picture};
use anstyle::{AnsiColor, Style};

const PAGE_WIDTH: usize = 100;
const GAP: usize = 3;

type Line = Vec<(char, Ink)>;

impl Picture {
    /// The picture as text with ANSI colours, which the caller strips for a pipe.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for row in panel::rows(&self.panels, |panel| !panel.characters.is_empty()) {
            let mut band = Vec::new();
            for block in row.into_iter().map(lines) {
                if !band.is_empty() && width(&band) + GAP + width(&block) > PAGE_WIDTH {
                    text += &paragraph(&std::mem::take(&mut band));
                }
                add_beside(&mut band, block);
            }
            text += &paragraph(&band);
        }
        text.extend(self.notes.iter().map(|note| printable(note) + "\n"));
        text
    }
}

fn lines(panel: &Panel) -> Vec<Line> {
    let caption = printable(&panel.caption).chars().map(|it| (it, Ink::Plain)).collect();
    [&[caption], &panel.characters[..]].concat()
}

fn width(block: &[Line]) -> usize {
    block.iter().map(Vec::len).max().unwrap_or(0)
}

fn add_beside(band: &mut Vec<Line>, block: Vec<Line>) {
    let left = if band.is_empty() { 0 } else { width(band) + GAP };
    band.resize(band.len().max(block.len()), Line::new());
    for (line, more) in band.iter_mut().zip(block) {
        line.resize(left, (' ', Ink::Plain));
        line.extend(more);
    }
}

fn paragraph(band: &[Line]) -> String {
    band.iter().map(|line| coloured(line)).collect::<String>() + "\n"
}

fn coloured(line: &[(char, Ink)]) -> String {
    let length = line.iter().rposition(|cell| cell.0 != ' ').map_or(0, |last| last + 1);
    let run = |run: &[(char, Ink)]| {
        let (style, text) = (style(run[0].1), run.iter().map(|cell| cell.0).collect::<String>());
        format!("{style}{text}{style:#}")
    };
    line[..length].chunk_by(|a, b| a.1 == b.1).map(run).collect::<String>() + "\n"
}

fn style(ink: Ink) -> Style {
    match ink {
        Ink::Plain | Ink::Paper | Ink::Wall => Style::new(),
        Ink::Faint => Style::new().dimmed(),
        Ink::Fragile | Ink::Frontier => AnsiColor::Yellow.on_default(),
        Ink::Route | Ink::Highlight => AnsiColor::Red.on_default().bold(),
        Ink::Other | Ink::Reached => AnsiColor::Cyan.on_default(),
        Ink::Start => AnsiColor::Green.on_default().bold(),
        Ink::Goal => AnsiColor::Magenta.on_default().bold(),
    }
}
