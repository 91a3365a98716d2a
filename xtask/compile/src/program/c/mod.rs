//! C and C++, with GCC or Clang.
//!
//! A file that compiles as it is gets compiled as it is. For any other, `search` finds a dialect
//! and the remedies that its errors call for, and `habits` says which of those a judge allows.

mod checks;
mod compiler;
mod diagnostic;
mod dialect;
mod habits;
mod library;
mod outline;
mod precompiled;
mod remedy;
mod review;
mod rewrite;
mod search;

pub use review::review;

use super::{BuildContext, Built, Program};
use crate::{judges::LARGE_STACK, Remark};
use anyhow::Result;
use compiler::{BuildPlan, Compiler};
use diagnostic::Diagnostic;
use dialect::Dialect;
use outline::Outline;
use remedy::Remedy;
use search::{search, CompileAttempt, Goal};
use std::sync::Arc;

pub fn build(context: &Arc<BuildContext>) -> Result<Built> {
    let (source, compiler) = (&context.source, Compiler::as_user(context));
    let mut attempt = search(&compiler, context.judge, Goal::Run)?;
    // What the judge would refuse is still built, so that its answers can be checked.
    if context.judge.is_some() && !attempt.compiled.is_final() {
        attempt = search(&compiler, None, Goal::Run)?;
    }
    // On a judge, `#include "queue"` does not find the executable of that name beside the file.
    let mut is_in_place = compiler.is_in_place;
    if is_in_place && !attempt.compiled.is_final() {
        let alone = search(&Compiler { is_in_place: false, ..compiler }, None, Goal::Run)?;
        if alone.compiled.is_success {
            (attempt, is_in_place) = (alone, false);
        }
    }
    let CompileAttempt { plan, compiled, diagnostics } = attempt;
    if !compiled.is_success {
        return Ok(Err(diagnostic::first_errors(&diagnostics, &compiled.messages)));
    }
    let mut program = Program::executable(compiled.executable(), None);
    program.warnings = diagnostic::warnings(&diagnostics);
    program.findings.extend(help_given(&plan).as_ref().map(Remark::in_full));
    program.has_no_status = plan.remedies.contains_key(&Remedy::VoidMain)
        || diagnostics.iter().any(Diagnostic::is_about_mains_status);
    if is_in_place || source.text.contains("linker") {
        let outline = Outline::of(&Compiler::as_judge(context), plan.dialect, false)?;
        program.neighbour = outline.neighbour(source);
        if outline.asks_for_stack() && context.judge.is_none_or(|judge| judge.facts().is_win32) {
            program.invocation.stack = LARGE_STACK;
        }
    }
    let context = context.clone();
    program.build_checked = Some(Box::new(move || {
        checks::build(&Compiler { is_in_place, ..Compiler::as_user(&context) }, &plan)
    }));
    Ok(Ok(program))
}

/// A finding that lists the remedies, if there are any.
fn help_given(plan: &BuildPlan) -> Option<Remark> {
    let all: Vec<_> = plan.remedies.keys().map(Remedy::description).collect();
    let is_refused = plan.remedies.keys().any(|remedy| *remedy != Remedy::WindowsFormats);
    let trouble = if is_refused { "refuses the file" } else { "would not run the file right" };
    let sentence = format!("this compiler {trouble} as it is; to test it, we {}", all.join(", "));
    let place = plan.remedies.values().flatten().min_by_key(|place| place.number).cloned();
    (!all.is_empty()).then_some(Remark { place, sentence })
}
