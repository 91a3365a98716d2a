//! Lines at the foot of a terminal that say what is going on, and for how long.

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use maze_runner::terminal::{printable, HIDE_PROGRESS};
use std::{sync::LazyLock, time::Duration};

const REDRAW: Duration = Duration::from_millis(250);

static LINES: LazyLock<MultiProgress> = LazyLock::new(|| {
    HIDE_PROGRESS.get_or_init(|| |write| LINES.suspend(write));
    MultiProgress::new()
});

/// Work that is going on until this is dropped. It shows only at a terminal.
pub struct Progress(ProgressBar);

pub fn progress(message: impl AsRef<str>) -> Progress {
    let style = ProgressStyle::with_template("{elapsed:>3} {wide_msg}").expect("a valid template");
    let line = LINES.add(ProgressBar::no_length().with_style(style));
    if !line.is_hidden() {
        line.enable_steady_tick(REDRAW);
    }
    let progress = Progress(line);
    progress.set_message(message);
    progress
}

impl Progress {
    pub fn set_message(&self, message: impl AsRef<str>) {
        self.0.set_message(printable(message.as_ref()));
    }
}
