//! All that the workbench prints: colour only at a terminal, and users' text only as text.

mod shell;

pub use shell::{argument, for_powershell, program_name, quoted};

use anstyle::{AnsiColor, Style};
use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    sync::OnceLock,
    time::Duration,
};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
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

/// Prints a line of results.
pub fn say(line: impl Display) {
    let line = format!("{line}\n");
    write_results(|| anstream::stdout().write_all(line.as_bytes()));
}

/// Prints bytes that are the command's product, exactly.
pub fn emit(bytes: &[u8]) {
    let mut stdout = io::stdout();
    write_results(|| stdout.write_all(bytes).and_then(|()| stdout.flush()));
}

static WRITE_FAULT: OnceLock<String> = OnceLock::new();

/// Ignores EPIPE and keeps any other error for later, so that clean-up still runs.
fn write_results(mut write: impl FnMut() -> io::Result<()>) {
    with_progress_hidden(&mut || {
        if let Some(error) = write().err().filter(|it| it.kind() != io::ErrorKind::BrokenPipe) {
            WRITE_FAULT.get_or_init(|| format!("cannot write the output: {error}"));
        }
    });
}

/// Set by whatever draws progress. It calls the function that it is given with its lines cleared.
pub static HIDE_PROGRESS: OnceLock<fn(&mut dyn FnMut())> = OnceLock::new();

fn with_progress_hidden(write: &mut dyn FnMut()) {
    match HIDE_PROGRESS.get() {
        Some(hide) => hide(write),
        None => write(),
    }
}

/// Why some results were lost, if any were. Every command must ask before it ends.
pub fn could_not_write() -> Option<String> {
    WRITE_FAULT.get().cloned()
}

/// Prints a message to standard error.
pub fn note(message: impl Display) {
    with_progress_hidden(&mut || {
        for line in message.to_string().lines() {
            let _ = writeln!(io::stderr(), "{}", printable(line));
        }
    });
}

/// A path, relative to the current folder if it is inside it.
pub fn shown(path: &Path) -> String {
    printable(&relative(path).to_string_lossy())
}

fn relative(path: &Path) -> &Path {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).ok().filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path)
}

/// A line that someone's program wrote, cut to a readable length. Tabs stay tabs.
pub fn clipped(line: &str) -> String {
    const MOST: usize = 160;
    let cut = if line.chars().nth(MOST).is_some() { "..." } else { "" };
    let start: String = line.chars().take(MOST).collect();
    start.split('\t').map(printable).collect::<Vec<_>>().join("\t") + cut
}

/// The first `most` lines of a text, indented.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut lines: Vec<_> =
        text.lines().take(most).map(|line| format!("  {}", clipped(line))).collect();
    if let more @ 1.. = text.lines().count() - lines.len() {
        lines.push(format!("  ... and {more} more lines"));
    }
    lines.join("\n")
}

/// Prints aligned columns. The first `labels` of them are flush left, and the rest flush right.
pub fn table(labels: usize, rows: &[Vec<String>]) {
    let length = |cell: &str| anstream::adapter::strip_str(cell).to_string().chars().count();
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| length(cell)).max()
    };
    let widths: Vec<_> = (0..).map_while(width).collect();
    for row in rows {
        let cell = |(column, cell): (usize, &String)| {
            let gap = " ".repeat(widths[column] - length(cell));
            if column < labels {
                format!("{cell}{gap}")
            } else {
                format!("{gap}{cell}")
            }
        };
        say(row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end());
    }
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}
