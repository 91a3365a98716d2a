//! One line at the foot of a terminal that says what is going on, and for how long.

use super::printable;
use std::{
    collections::BTreeMap,
    io::{self, IsTerminal, Write},
    sync::{Mutex, MutexGuard, Once, PoisonError},
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

/// A line that wraps could not be written over.
const WIDTH: usize = 72;
const REDRAW: Duration = Duration::from_millis(100);
/// Work that is over sooner would only flicker.
const WORTH_SHOWING: Duration = Duration::from_millis(250);
const WORTH_TIMING: Duration = Duration::from_secs(2);

struct Task {
    message: String,
    started: Instant,
    thread: ThreadId,
    /// Whether it is shown only when nothing else says what is going on.
    is_fallback: bool,
}

pub(super) struct Line {
    /// By the order in which they began.
    tasks: BTreeMap<u64, Task>,
    drawn: String,
}

fn line() -> MutexGuard<'static, Line> {
    static LINE: Mutex<Line> = Mutex::new(Line { tasks: BTreeMap::new(), drawn: String::new() });
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Clears the line, which stays away for as long as the result is held.
pub(super) fn cleared() -> MutexGuard<'static, Line> {
    let mut line = line();
    line.draw(String::new());
    line
}

impl Line {
    /// The oldest task, and those that its thread began within it.
    fn text(&self) -> String {
        let mut tasks: Vec<_> =
            self.tasks.values().filter(|task| task.started.elapsed() > WORTH_SHOWING).collect();
        if tasks.iter().any(|task| !task.is_fallback) {
            tasks.retain(|task| !task.is_fallback);
        }
        let Some(&oldest) = tasks.first() else { return String::new() };
        let nested = tasks.iter().filter(|task| task.thread == oldest.thread);
        let messages: Vec<_> = nested.map(|task| task.message.as_str()).collect();
        let clock = match oldest.started.elapsed() {
            wait if wait < WORTH_TIMING => String::new(),
            wait => format!(" ({} s)", wait.as_secs()),
        };
        fitted(&printable(&messages.join(": ")), WIDTH - clock.len()) + &clock
    }

    fn draw(&mut self, text: String) {
        if text != self.drawn {
            let _ = io::stderr().write_all(format!("\r{:WIDTH$}\r{text}", "").as_bytes());
            self.drawn = text;
        }
    }
}

/// The start of `text` that is sure to fit: a character past ASCII may take two columns.
fn fitted(text: &str, columns: usize) -> String {
    let mut used = 0;
    let fits = |c: &char| {
        used += if c.is_ascii() { 1 } else { 2 };
        used <= columns
    };
    text.chars().take_while(fits).collect()
}

/// Work that is going on until this is dropped. It shows only at a terminal, and only if it lasts.
pub struct Progress(Option<u64>);

pub fn progress(message: impl Into<String>) -> Progress {
    begin(message.into(), false)
}

/// For a wait that its caller may have described better.
pub(crate) fn fallback_progress(message: String) -> Progress {
    begin(message, true)
}

fn begin(message: String, is_fallback: bool) -> Progress {
    static PAINTER: Once = Once::new();
    if !io::stderr().is_terminal() {
        return Progress(None);
    }
    PAINTER.call_once(|| {
        thread::spawn(|| loop {
            thread::sleep(REDRAW);
            let mut line = line();
            let text = line.text();
            line.draw(text);
        });
    });
    let task =
        Task { message, started: Instant::now(), thread: thread::current().id(), is_fallback };
    let mut line = line();
    let key = line.tasks.last_key_value().map_or(0, |(key, _)| key + 1);
    line.tasks.insert(key, task);
    Progress(Some(key))
}

impl Progress {
    pub fn set_message(&self, message: impl Into<String>) {
        let Some(key) = self.0 else { return };
        line().tasks.entry(key).and_modify(|task| task.message = message.into());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let Some(key) = self.0 else { return };
        let mut line = line();
        line.tasks.remove(&key);
        if line.text().is_empty() {
            line.draw(String::new());
        }
    }
}
