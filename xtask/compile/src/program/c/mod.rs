//! C and C++, with GCC or Clang.
//!
//! `search` finds a dialect and the remedies that a program needs, and `habits` says which of those
//! a judge forgives. `review` adds what this machine's compiler lets through and the judge's does not.

mod compiler;
mod diagnostic;
mod dialect;
mod habits;
mod include;
mod library;
mod outline;
mod precompiled;
mod prelude;
mod quirks;
mod remedy;
mod review;
mod rewrite;
mod search;

pub use include::include;
pub use review::review;

use super::{
    built::{Built, Program},
    checked::{executable_with_checks, CheckedBuild},
    stack,
    workshop::Workshop,
};
use crate::{cause::checks, judges::Judge};
use anyhow::Result;
use compiler::{Compiler, Plan, Product};
use diagnostic::Diagnostic;
use outline::Outline;
use quirks::Reading;
use remedy::Remedy;
use search::{Attempt, Search};
use std::sync::Arc;

pub fn build(workshop: &Arc<Workshop>) -> Result<Built> {
    let compiler = Compiler::as_user(workshop);
    let search = |judge| {
        Search { compiler: &compiler, judge, product: Product::Executable, is_for_running: true }
            .run()
    };
    let mut attempt = search(workshop.judge)?;
    // What the judge would refuse is still built, so that its answers can be checked.
    if workshop.judge.is_some() && !attempt.reply.is_success && !attempt.reply.was_stopped {
        attempt = search(None)?;
    }
    let Attempt { plan, reply, said } = attempt;
    if !reply.is_success {
        return Ok(Err(diagnostic::first_errors(
            &said,
            &workshop.source.in_users_terms(&reply.said),
        )));
    }
    let mut program = Program::executable(reply.executable(), None);
    program.suspicions = diagnostic::suspicions(&said);
    program.has_no_status = plan.remedies.contains_key(&Remedy::VoidMain)
        || said.iter().any(Diagnostic::is_of_mains_status);
    read_outline(&compiler, &plan, &mut program)?;
    let workshop = workshop.clone();
    program.checked = Some(CheckedBuild::new(checks::for_c().len(), move |way| {
        let reply = Compiler::as_user(&workshop).compile_with(&plan, &checks::for_c()[way])?;
        executable_with_checks(&reply)
    }));
    Ok(Ok(program))
}

/// Notes a neighbour that it includes, and grants a stack that it asks Visual C++ for.
fn read_outline(compiler: &Compiler, plan: &Plan, program: &mut Program) -> Result<()> {
    let (judge, source) = (compiler.workshop.judge, &compiler.workshop.source);
    let has_quotes =
        source.text.lines().filter_map(include).any(|one| one.is_quoted || one.name.is_empty());
    if has_quotes || source.mentions("linker") {
        let outline = Outline::of(compiler, plan, false)?;
        let reading = Reading::new(source, outline.tokens());
        program.findings.extend(reading.neighbour().map(|one| one.in_full()));
        if reading.asks_for_stack() && judge.is_none_or(|judge: Judge| judge.facts().runs_windows) {
            program.invocation.stack = stack::LARGE;
        }
    }
    Ok(())
}
