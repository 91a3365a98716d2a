//! A picture for a terminal.

use super::{printable, Ink, Panel, Picture};
use anstyle::{AnsiColor, Style};

const PAGE_WIDTH: usize = 100;
const GAP: usize = 3;

type Line = Vec<(char, Ink)>;

impl Picture {
    /// The picture as text with ANSI colours, which the caller strips for a pipe.
    pub fn to_text(&self) -> String {
        let blocks: Vec<_> =
            self.panels.iter().filter(|panel| !panel.characters.is_empty()).map(lines).collect();
        let width = blocks.iter().flatten().map(Vec::len).max().unwrap_or(0) + GAP;
        let mut text = String::new();
        let abreast = if width * blocks.len() <= PAGE_WIDTH + GAP { blocks.len() } else { 1 };
        for band in blocks.chunks(abreast.max(1)) {
            for row in 0..band.iter().map(Vec::len).max().unwrap_or(0) {
                let mut line = Line::new();
                for (index, block) in band.iter().enumerate() {
                    line.resize(index * width, (' ', Ink::Plain));
                    line.extend(block.get(row).into_iter().flatten());
                }
                text += &coloured(&line);
            }
            text.push('\n');
        }
        text.extend(self.notes.iter().map(|note| printable(note) + "\n"));
        text
    }
}

fn lines(panel: &Panel) -> Vec<Line> {
    let caption =
        printable(&panel.caption).chars().map(|character| (character, Ink::Plain)).collect();
    std::iter::once(caption).chain(panel.characters.iter().cloned()).collect()
}

fn coloured(line: &[(char, Ink)]) -> String {
    let length =
        line.iter().rposition(|&(character, _)| character != ' ').map_or(0, |last| last + 1);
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
        Ink::Fragile => AnsiColor::Yellow.on_default(),
        Ink::Route => AnsiColor::Red.on_default().bold(),
        Ink::Other => AnsiColor::Cyan.on_default(),
        Ink::Start => AnsiColor::Green.on_default().bold(),
        Ink::Goal => AnsiColor::Magenta.on_default().bold(),
    }
}
