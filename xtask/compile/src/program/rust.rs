//! Rust, in the newest edition or else the one before.

use super::{
    built::{Built, Program},
    recipe::{executable, Reach, Reply, FILES_READ},
    review::{Objection, Review},
    workshop::{has_flag, Workshop},
};
use crate::judges::{Judge, Language};
use anyhow::Result;
use std::sync::Arc;

pub fn build(workshop: &Workshop) -> Result<Built> {
    let first = compile(workshop, "2024", &workshop.flags)?;
    let is_final = first.is_success || first.was_stopped;
    let last = if is_final { first.clone() } else { compile(workshop, "2021", &workshop.flags)? };
    if !last.is_success {
        // A compiler that lacks the newest edition complains of that, and not of the program.
        let names_a_line = first.said.contains(&workshop.source.copy_name);
        return Ok(Err(if names_a_line { &first.said } else { &last.said }.clone()));
    }
    let findings = workshop.copies.neighbour.iter().map(Objection::in_full).collect();
    Ok(Ok(Program { findings, ..Program::executable(last.executable(), None) }))
}

pub fn review(workshop: &Workshop, judge: Judge, review: &mut Review) -> Result<()> {
    review.refusals.extend(workshop.copies.neighbour.clone());
    for offer in judge.offers(Language::Rust) {
        let said = &compile(workshop, offer.version, &workshop.machine_flags)?.said;
        let error = said.lines().find_map(|line| line.strip_prefix("error")?.split_once(": "));
        let location = said.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
        if let (Some((_, message)), Some(location)) = (error, location) {
            let reason = format!("as Rust {}: {message}", offer.version);
            review.refusals.push(Objection::new(workshop.source.place(location), &reason));
        }
    }
    Ok(())
}

fn compile(workshop: &Workshop, edition: &str, flags: &[String]) -> Result<Arc<Reply>> {
    // Warnings are left out so that they cannot bury the errors.
    let ours = ["-Copt-level=3", "-Awarnings", "--crate-name=solution"];
    let mut recipe = workshop.recipe(&ours, flags, Reach::Listed);
    recipe.add((!has_flag(flags, &["--edition"])).then(|| format!("--edition={edition}")));
    recipe.add([
        &format!("--emit=link={},dep-info={FILES_READ}", executable()),
        &workshop.copies.main,
    ]);
    workshop.run(&recipe)
}
