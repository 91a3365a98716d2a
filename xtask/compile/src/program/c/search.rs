//! Finds a plan by which a program compiles.
//!
//! The likeliest dialect is tried, with the remedies that its errors call for. Only if that fails
//! are the others tried, for their errors alone.

use super::{
    checks,
    diagnostic::{self, is_link_failure},
    dialect::candidates,
    habits::{is_error_there, tolerance, Tolerance},
    precompiled, remedy, BuildPlan, Compiler, Diagnostic, Outline, Remedy,
};
use crate::{
    program::{
        context::{has_flag, side_by_side},
        Compilation,
    },
    Judge,
};
use anyhow::Result;
use std::{cmp::min_by_key, sync::Arc, thread};

/// A renamed name could clash in its turn, so there must be an end.
const MOST_ROUNDS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Only the errors and warnings.
    Check,
    /// The linker's errors too.
    Link,
    /// An executable to run, whose checked build will be wanted as well.
    Run,
}

pub struct CompileAttempt {
    pub plan: BuildPlan,
    pub compiled: Arc<Compilation>,
    /// What only the judge's version of GCC would refuse counts as an error.
    pub diagnostics: Vec<Diagnostic>,
}

impl CompileAttempt {
    fn is_taken(&self) -> bool {
        self.compiled.is_success && diagnostic::errors(&self.diagnostics).next().is_none()
    }
}

/// The plan that works or, failing that, the one whose errors are the most useful. It keeps to
/// the dialects and the habits of `judge`.
pub fn search(compiler: &Compiler, judge: Option<Judge>, goal: Goal) -> Result<CompileAttempt> {
    let dialects = candidates(compiler, judge)?;
    // Only a judge that is named gets a build of its own.
    let is_win32 = judge == compiler.context.judge && judge.is_some_and(|it| it.facts().is_win32);
    let is_32_bit = is_win32 && compiler.bits_in_long() > 32 && has_32_bit(compiler)?;
    let attempt = |dialect, goal| {
        let plan = BuildPlan { dialect, remedies: Default::default(), is_32_bit };
        with_remedies(compiler, judge, plan, goal)
    };
    let rank = |one: &CompileAttempt| {
        let errors = diagnostic::errors(&one.diagnostics).count();
        let is_wrong_standard = errors > 0 && diagnostic::is_wrong_standard(&one.diagnostics);
        (!one.compiled.is_success, is_wrong_standard, errors, one.plan.remedies.len())
    };
    let mut best = attempt(dialects[0], goal)?;
    // A guess at a newer standard must not cause a clash of names that the usual one lacks.
    let has_clash = best.plan.remedies.keys().any(|it| matches!(it, Remedy::RenameFromStd(_)));
    let usual = dialects[1..].iter().find(|it| it.is_usual() && dialects[0].year() > it.year());
    if let Some(&usual) = usual.filter(|_| has_clash) {
        best = min_by_key(best, attempt(usual, goal)?, rank);
    }
    precompiled::request(compiler, &compiler.options(&best.plan, &[]));
    let is_last = has_flag(&compiler.flags, &["-std=", "--std", "-ansi"])
        || best.compiled.was_stopped
        || is_link_failure(&best.diagnostics);
    if best.is_taken() || is_last {
        return Ok(best);
    }
    // A review runs beside the tests, so it gains nothing from more threads.
    for batch in dialects[1..].chunks(if goal == Goal::Run { 3 } else { 1 }) {
        for other in side_by_side(batch, |&dialect| attempt(dialect, Goal::Check)) {
            best = min_by_key(best, other?, rank);
        }
        if best.is_taken() {
            precompiled::request(compiler, &compiler.options(&best.plan, &[]));
            return with_remedies(compiler, judge, best.plan, goal);
        }
    }
    Ok(best)
}

fn with_remedies(
    compiler: &Compiler,
    judge: Option<Judge>,
    mut plan: BuildPlan,
    goal: Goal,
) -> Result<CompileAttempt> {
    let (source, dialect) = (&compiler.context.source, plan.dialect);
    let allows = |remedy: &Remedy| {
        let tolerance = judge.map(|judge| tolerance(remedy, judge, dialect, compiler));
        !matches!(tolerance, Some(Tolerance::Refused))
    };
    // This is the one remedy that no error calls for.
    if !cfg!(windows) && source.text.contains("I64") && allows(&Remedy::WindowsFormats) {
        let line = Outline::of(compiler, dialect, false)?.windows_format();
        plan.remedies.extend(line.map(|line| (Remedy::WindowsFormats, Some(source.line(line)))));
    }
    let mut rounds = 1..MOST_ROUNDS;
    loop {
        let compiled = thread::scope(|scope| {
            if goal == Goal::Run && !compiler.context.is_helper {
                // The context keeps the result for when it is asked again.
                scope.spawn(|| checks::compile(compiler, &plan, checks::option_sets(compiler)[0]));
            }
            match goal {
                // The usual build has mostly been made already.
                Goal::Check if !dialect.is_usual() => compiler.check(&plan),
                _ => compiler.build(&plan),
            }
        })?;
        let mut diagnostics = diagnostic::read(&compiled.messages, source);
        let mut added = remedy::called_for(&diagnostics, compiler);
        added.retain(|(remedy, _)| !plan.remedies.contains_key(remedy) && allows(remedy));
        if compiled.is_success || added.is_empty() || rounds.next().is_none() {
            for one in diagnostics.iter_mut().filter(|_| judge.is_some() && compiled.is_success) {
                one.is_error = one.place.is_some() && is_error_there(one, dialect, compiler.is_cpp);
            }
            return Ok(CompileAttempt { plan, compiled, diagnostics });
        }
        // Of the lines that call for one remedy, the first is kept.
        plan.remedies.extend(added.into_iter().rev());
    }
}

/// Whether this machine can both build and run a 32-bit program.
fn has_32_bit(compiler: &Compiler) -> Result<bool> {
    const PROBE: &str = "#include <errno.h>\n#ifdef __cplusplus\n#include <new>\n#endif\n\
        int main(void) { return sizeof(long) != 4; }\n";
    let compiled = compiler.compile_ours(true, PROBE, &[])?;
    Ok(compiled.is_success && checks::starts(&compiled)?)
}
