//! Python, whose syntax is checked before the first run.

use super::{
    built::{Built, Program},
    recipe::{Reach, Reply, PRODUCTS, SUPPLIED},
    review::{Objection, Review},
    workshop::Workshop,
};
use crate::{
    judges::{Judge, Language},
    source::Place,
};
use anyhow::Result;
use std::{ffi::OsString, fs, process::Command, sync::Arc};

const CHECK: &str = include_str!("check.py");
const LAUNCH: &str = include_str!("launch.py");
/// The name under which `CHECK` completes `LAUNCH`.
const LAUNCHER: &str = "maze_launch.py";

pub fn build(workshop: &Workshop) -> Result<Built> {
    let reply = check(workshop)?;
    if !reply.is_success {
        return Ok(Err(reply.said.clone()));
    }
    // `py -3` is an option of the launcher's, which the interpreter would refuse.
    let flags = workshop.flags.iter().filter(|flag| !flag.starts_with("-3"));
    let mut command = Command::new(path_of(fs::read(reply.folder.join("interpreter"))?));
    // -B keeps __pycache__ out of the user's folder.
    command.arg("-B").args(flags).arg(reply.folder.join(LAUNCHER));
    let findings = neighbour(workshop, &reply).iter().map(Objection::in_full).collect();
    Ok(Ok(Program { findings, ..Program::running(&command) }))
}

pub fn review(workshop: &Workshop, judge: Judge, review: &mut Review) -> Result<()> {
    let reply = check(workshop)?;
    review.refusals.extend(neighbour(workshop, &reply));
    if judge.offers(Language::Python).all(|offer| offer.version == "3.5") {
        let lacking = |kind| {
            let (place, what) = first_note(workshop, &reply, kind)?;
            Some(Objection::new(place, &format!("Python 3.5 has no {what}")))
        };
        review.refusals.extend(lacking("syntax"));
        // It fails only if that line is reached.
        review.doubts.extend(lacking("library"));
    }
    Ok(())
}

fn check(workshop: &Workshop) -> Result<Arc<Reply>> {
    let mut recipe = workshop.recipe(&[], &workshop.tool.options, Reach::Unknown);
    let (script, launcher) = (format!("{SUPPLIED}/check.py"), format!("{SUPPLIED}/{LAUNCHER}"));
    recipe.add([&script, &workshop.copies.main, &launcher, PRODUCTS]);
    recipe.add([&workshop.source.path]);
    recipe.files.extend([(script.into(), CHECK.into()), (launcher.into(), LAUNCH.into())]);
    workshop.run(&recipe)
}

fn neighbour(workshop: &Workshop, reply: &Reply) -> Option<Objection> {
    first_note(workshop, reply, "neighbour").map(|(place, name)| Objection::neighbour(place, name))
}

/// Reads the check's lines of `KIND LINE WHAT`.
fn first_note<'a>(workshop: &Workshop, reply: &'a Reply, kind: &str) -> Option<(Place, &'a str)> {
    reply.said.lines().find_map(|note| {
        let (line, what) = note.strip_prefix(kind)?.trim_start().split_once(' ')?;
        Some((workshop.source.line(line.parse().ok()?), what))
    })
}

#[cfg(unix)]
fn path_of(bytes: Vec<u8>) -> OsString {
    std::os::unix::ffi::OsStringExt::from_vec(bytes)
}

#[cfg(windows)]
fn path_of(bytes: Vec<u8>) -> OsString {
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    std::os::windows::ffi::OsStringExt::from_wide(&units)
}
