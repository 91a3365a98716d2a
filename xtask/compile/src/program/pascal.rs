//! Pascal, in Free Pascal's own dialect or else in Delphi's.

use super::{
    built::{Built, Program},
    checked::{executable_with_checks, CheckedBuild},
    recipe::{executable, Reach, Recipe, PRODUCTS},
    review::{Objection, Review},
    workshop::Workshop,
};
use crate::{cause::checks, source::Place};
use anyhow::Result;
use maze_runner::terminal::clipped;
use std::sync::Arc;

const OWN_DIALECT: &str = "-Mfpc";

pub fn build(workshop: &Arc<Workshop>) -> Result<Built> {
    let mut first_errors = None;
    for dialect in [OWN_DIALECT, "-Mdelphi"] {
        let mut recipe = recipe(workshop, dialect, &workshop.flags);
        let reply = workshop.run(&recipe)?;
        if reply.is_success {
            let mut program = Program::executable(reply.executable(), None);
            program.suspicions = suspicions(workshop, &reply.said).take(3).collect();
            program.findings.extend(workshop.copies.neighbour.iter().map(Objection::in_full));
            recipe.add(checks::PASCAL);
            let workshop = workshop.clone();
            let build = move |_| executable_with_checks(&*workshop.run(&recipe)?);
            program.checked = Some(CheckedBuild::new(1, build));
            return Ok(Ok(program));
        }
        first_errors.get_or_insert(reply.said.clone());
        if reply.was_stopped {
            break;
        }
    }
    Ok(Err(first_errors.unwrap_or_default()))
}

pub fn review(workshop: &Workshop, review: &mut Review) -> Result<()> {
    review.refusals.extend(workshop.copies.neighbour.clone());
    let reply = workshop.run(&recipe(workshop, OWN_DIALECT, &workshop.machine_flags))?;
    let mut errors =
        ["Error", "Fatal"].into_iter().flat_map(|kind| read(workshop, &reply.said, kind));
    review.refusals.extend(errors.next().map(|(place, message)| {
        Objection::new(place, &format!("{message}; it may need {{$mode delphi}}"))
    }));
    Ok(())
}

fn recipe(workshop: &Workshop, dialect: &str, flags: &[String]) -> Recipe {
    // It does not list the units and settings that it reads, and is quick without a cache.
    let ours = [dialect, "-O2", "-Sgic", "-dONLINE_JUDGE", "-l-", "-v0ew"];
    let mut recipe = workshop.recipe(&ours, flags, Reach::Unknown);
    recipe.add([&format!("-FE{PRODUCTS}"), &format!("-o{}", executable()), &workshop.copies.main]);
    recipe
}

/// Reads the lines such as `a.pas(2,22) Warning: ...` that are of one `kind`.
fn read<'a>(
    workshop: &'a Workshop,
    said: &'a str,
    kind: &'a str,
) -> impl Iterator<Item = (Place, &'a str)> {
    said.lines().filter_map(move |line| {
        let (location, message) = line.split_once(&format!(") {kind}: "))?;
        let (file, position) = location.rsplit_once('(')?;
        let place = workshop.source.place(&format!("{file}:{}", position.split(',').next()?))?;
        Some((place, message))
    })
}

/// "Does not seem to be initialized" is a guess, which `fillchar` or a branch is enough to upset.
fn suspicions<'a>(workshop: &'a Workshop, said: &'a str) -> impl Iterator<Item = String> + 'a {
    let is_telling = |message: &str| {
        let signs = ["is not initialized", "result does not seem to be set", "ange check"];
        signs.iter().any(|sign| message.contains(sign))
    };
    let telling = read(workshop, said, "Warning").filter(move |(_, message)| is_telling(message));
    telling.map(|(place, message)| place.saying(&format!("warning: {}", clipped(message))))
}
