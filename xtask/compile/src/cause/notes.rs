//! Reads what a watcher wrote. Each line is a kind, a detail, a tab and a stack, from its innermost
//! call. In C and C++ a stack is addresses, and a tab and a message may follow it.
//!
//! | Kind | Detail | Meaning |
//! |---|---|---|
//! | `at` | How far it has read | It was here at one moment |
//! | `line` | The same | The same in Java or Python, with `FILE:LINE`s between tabs |
//! | `check` | The column, or 0 | A check of the compiler's failed |
//! | `access` | 0 | The address sanitizer made this report |
//! | `died` | How | It died here |
//! | `freopen` | `input` or `output` | It tried to replace that stream |

use super::{
    faults::{self, Fault},
    loops::CallStack,
    symbols,
};
use crate::{Source, SourceLine};
use maze_runner::process::Run;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

struct Note<'a> {
    kind: &'a str,
    detail: &'a str,
    frames: Vec<&'a str>,
    message: &'a str,
}

impl<'a> Note<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (head, rest) = line.split_once('\t')?;
        let (kind, detail) = head.split_once(' ')?;
        let (stack, message) = rest.split_once('\t').unwrap_or((rest, ""));
        let frames = match kind {
            "line" => rest.split('\t').collect(),
            _ => stack.split_whitespace().collect(),
        };
        Some(Self { kind, detail, frames, message })
    }
}

pub fn read(source: &Source, executable: &Path, run: &Run) -> (Vec<Fault>, Vec<CallStack>) {
    let (samples, others): (Vec<_>, Vec<_>) = (run.notes.lines().filter_map(Note::parse))
        .partition(|note| matches!(note.kind, "at" | "line"));
    let ran_out = run.ending.is_stopped() || run.errors.contains("java.lang.OutOfMemoryError");
    let samples = if ran_out { since_it_stuck(&samples) } else { &[] };

    let frames = samples.iter().chain(&others).flat_map(|note| note.frames.iter().copied());
    let (locations, addresses): (BTreeSet<_>, _) = frames.partition(|frame| frame.contains(':'));
    // Python's own library may lie below the source's folder.
    let own = |location| source.place(location).filter(|place| place.file == source.path);
    let mut places: BTreeMap<&str, Option<SourceLine>> =
        locations.into_iter().map(|location| (location, own(location))).collect();
    let named = symbols::locations(executable, &addresses);
    places.extend(addresses.into_iter().zip(named.iter().map(|location| source.place(location))));
    let stack = |note: &Note| -> CallStack {
        note.frames.iter().filter_map(|frame| places.get(frame)?.clone()).collect()
    };

    let fault = |note: &Note| match note.kind {
        "check" => Some(faults::of_check(stack(note), note.detail, note.message)),
        "access" => Some(faults::of_access(stack(note), note.message)),
        "died" => Some(faults::of_death(stack(note), note.detail, &run.errors)),
        "freopen" => Some(faults::of_freopen(stack(note), note.detail)),
        _ => None,
    };
    let samples = samples.iter().map(stack).filter(|stack| !stack.is_empty());
    (others.iter().filter_map(fault).collect(), samples.collect())
}

/// The later half of the samples since it last read any input. There are none if it did so lately,
/// for it may then be only slow, and anywhere.
fn since_it_stuck<'a, 'b>(samples: &'a [Note<'b>]) -> &'a [Note<'b>] {
    const FEWEST: usize = 6;
    let last = samples.last().map(|sample| sample.detail);
    let quiet = samples.iter().rev().take_while(|sample| Some(sample.detail) == last).count();
    let is_stuck = quiet >= FEWEST && 3 * quiet >= samples.len();
    &samples[samples.len() - if is_stuck { quiet / 2 } else { 0 }..]
}
