//! All that the workbench prints: colour only at a terminal, and users' text only as text.

use anstyle::{AnsiColor, Style};
pub use maze_printable::printable;
use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    path::Path,
    time::Duration,
};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Prints a line of results.
pub fn say(line: impl Display) {
    finish_write(writeln!(anstream::stdout(), "{line}"));
}

/// Prints bytes that are the command's product, exactly.
pub fn emit(bytes: &[u8]) {
    let mut stdout = io::stdout();
    finish_write(stdout.write_all(bytes).and_then(|()| stdout.flush()));
}

/// When the reader has gone the command carries on unheard, so its status is still true.
fn finish_write(result: io::Result<()>) {
    if let Some(error) = result.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        note(format_args!("error: cannot write the output: {error}"));
        std::process::exit(2);
    }
}

/// Prints a message to standard error.
pub fn note(message: impl Display) {
    for line in message.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

/// A line of progress, which shows only at a terminal and is gone once dropped.
pub struct Progress(());

pub fn progress(message: impl Into<String>) -> Progress {
    let progress = Progress(());
    progress.set_message(message);
    progress
}

impl Progress {
    pub fn set_message(&self, message: impl Into<String>) {
        // A line that wraps could not be written over.
        const WIDTH: usize = 72;
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{:WIDTH$.WIDTH$}\r", message.into());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.set_message("");
    }
}

/// A path, relative to the current folder if it is inside it.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let inside = path.strip_prefix(here).ok().filter(|rest| !rest.as_os_str().is_empty());
    printable(&inside.unwrap_or(path).to_string_lossy())
}

/// One word of a command line, safe to paste into a shell.
pub fn quoted(word: &str) -> String {
    printable(&shlex::try_quote(word).unwrap_or_default())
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
    for row in rows {
        let cell = |(column, cell): (usize, &String)| {
            let gap = " ".repeat(width(column).unwrap_or(0) - length(cell));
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
