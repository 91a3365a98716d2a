//! Finds a plan by which a program compiles.
//!
//! The likeliest dialect is tried, with the remedies that its errors call for. That nearly always
//! does. Only if it fails are the others tried, side by side and for their errors alone.

use super::{
    compiler::{Compiler, Plan, Product},
    diagnostic::{self, Diagnostic},
    dialect::{candidates, Dialect},
    habits::{pardon, Pardon},
    precompiled::Haste,
    remedy::{self, Remedy},
};
use crate::{
    cause::checks,
    judges::Judge,
    program::{
        recipe::Reply,
        workshop::{side_by_side, Role},
    },
};
use anyhow::{Context, Result};
use std::{sync::Arc, thread};

/// A renamed name could clash in its turn, so there must be an end.
const MOST_ROUNDS: usize = 12;

pub struct Search<'a> {
    pub compiler: &'a Compiler<'a>,
    /// Whose dialects and habits it keeps to. With none, any will do.
    pub judge: Option<Judge>,
    pub product: Product,
    /// Whether the program is to be run, so that its checked build will be wanted too.
    pub is_for_running: bool,
}

/// The plan that worked or, failing that, the one whose errors are the most useful.
pub struct Attempt {
    pub plan: Plan,
    pub reply: Arc<Reply>,
    pub said: Vec<Diagnostic>,
}

impl Search<'_> {
    pub fn run(&self) -> Result<Attempt> {
        let compiler = self.compiler;
        let dialects = candidates(compiler.workshop, self.judge, compiler.gcc);
        let (&likeliest, others) = dialects.split_first().context("the compiler is too old")?;
        // Only a judge that is named gets a build of its own.
        let is_named = self.judge == compiler.workshop.judge;
        let wants_32_bit = is_named && self.judge.is_some_and(|judge| judge.facts().runs_windows);
        let is_32_bit =
            wants_32_bit && compiler.bytes_in_long() > 4 && compiler.has_32_bit(likeliest)?;
        let plan = |dialect| self.first_plan(dialect, is_32_bit);

        let first = self.remedied(plan(likeliest), self.product, Haste::MakeHeader)?;
        let is_final = first.reply.is_success || first.reply.was_stopped;
        if is_final || compiler.has_own_standard() || diagnostic::is_of_linking(&first.said) {
            return Ok(first);
        }
        let tried =
            |&other: &Dialect| self.remedied(plan(other), Product::Nothing, Haste::UseHeader);
        let others = side_by_side(others, tried).into_iter().collect::<Result<Vec<_>>>()?;
        let rank = |one: &Attempt| {
            let errors = diagnostic::errors(&one.said).count();
            (!one.reply.is_success, errors > 0 && diagnostic::blame_the_standard(&one.said), errors)
        };
        let best =
            others.into_iter().fold(first, |best, other| std::cmp::min_by_key(best, other, rank));
        match best.reply.is_success && self.product == Product::Executable {
            true => self.remedied(best.plan, self.product, Haste::MakeHeader),
            false => Ok(best),
        }
    }

    fn first_plan(&self, dialect: Dialect, is_32_bit: bool) -> Plan {
        let is_clangs_cpp = self.compiler.is_cpp && self.compiler.gcc.is_none();
        let foreseen = remedy::foreseen(&self.compiler.workshop.source, is_clangs_cpp).into_iter();
        let allowed = foreseen.filter(|remedy| self.allows(remedy, dialect));
        Plan { dialect, remedies: allowed.map(|remedy| (remedy, None)).collect(), is_32_bit }
    }

    fn allows(&self, remedy: &Remedy, dialect: Dialect) -> bool {
        let pardon = self.judge.map(|judge| pardon(remedy, judge, dialect, self.compiler));
        !matches!(pardon, Some(Pardon::None(_)))
    }

    fn remedied(&self, mut plan: Plan, product: Product, haste: Haste) -> Result<Attempt> {
        let (source, mut rounds) = (&self.compiler.workshop.source, 1..MOST_ROUNDS);
        loop {
            let reply = self.compile(&plan, product, haste)?;
            let said = diagnostic::read(&reply.said, source);
            let mut added = remedy::called_for(&said, source, self.compiler.is_cpp);
            added.retain(|(remedy, _)| {
                !plan.remedies.contains_key(remedy) && self.allows(remedy, plan.dialect)
            });
            if reply.is_success || added.is_empty() || rounds.next().is_none() {
                return Ok(Attempt { plan, reply, said });
            }
            // Of the places that call for one remedy, the first is kept.
            plan.remedies.extend(added.into_iter().rev());
        }
    }

    fn compile(&self, plan: &Plan, product: Product, haste: Haste) -> Result<Arc<Reply>> {
        let is_solution = self.compiler.workshop.role == Role::Solution;
        thread::scope(|scope| {
            if self.is_for_running && is_solution && product == Product::Executable {
                // The workshop remembers the reply, for when it is asked again.
                scope.spawn(|| self.compiler.compile_with(plan, &checks::for_c()[0]));
            }
            self.compiler.compile(plan, product, haste)
        })
    }
}
